"""A box reads a marble alike in a cold room and in a hot one."""

from math import dist
from random import Random
from statistics import mean

import pytest

from tagbox.board import HOLES
from tagbox.sim.chips.hall import HallChip
from tagbox.sim.table import MARBLES
from tests.sensing.rig import Rig


def strengths(kelvin):
    """Of a full board, through the real driver, which sets up sensors that are already warm."""
    rig = Rig()
    rig.table.warm_to(kelvin)
    grid = rig.table.grid()

    def scan():
        for _ in range(2):
            rig.clock.sleep(0.01)
            samples = [grid.read(hole) for hole in HOLES]
        return [sample[0] for sample in samples]

    empty = scan()
    for hole, marble in zip(HOLES, MARBLES, strict=True):
        rig.table.put(hole, marble)
    return list(map(dist, empty, scan()))


@pytest.mark.parametrize("kelvin", [-25, 25])
def test_the_sensors_make_up_for_what_ferrite_loses(kelvin):
    shares = [warm / usual for warm, usual in zip(strengths(kelvin), strengths(0), strict=True)]
    assert mean(shares) == pytest.approx(1, abs=0.02)


def test_a_sensors_own_gain_drifts_and_that_of_z_most():
    def drifts(seed):
        chip = HallChip(lambda: 0.0, Random(seed))
        gains = []
        for chip.warmth in (0, 100):
            pairs = zip(chip.output((1, 1, 1)), chip.output((0, 0, 0)), strict=True)
            gains.append([one - zero for one, zero in pairs])
        x, _, z = (hot / usual - 1 for usual, hot in zip(*gains, strict=True))
        return abs(x), abs(z - x)

    own, z_against_x = map(max, zip(*map(drifts, range(200)), strict=True))
    assert (own, z_against_x) == pytest.approx((0.05, 0.15), rel=0.05)
