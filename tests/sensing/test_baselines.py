from itertools import count
from math import dist

import pytest

from tagbox.board import HOLES, Hole
from tagbox.sensing import Calibrated, Fields, Pace, Placed, Surveyed
from tests.sensing.rig import Rig, surveyed


def uncalibrated(**options):
    rig = Rig("grid", **options)
    rig.order(baselines={})
    return rig


@pytest.mark.parametrize("seed", range(5))
def test_calibration_finds_each_sensors_offset(seed):
    rig = uncalibrated(seed=seed, pace=Pace.IDLE)
    rig.order(calibration=7)
    _, done = rig.run(1)
    assert (done.calibration, done.occupied) == (7, frozenset())
    assert max(dist(done.baselines[h], rig.table.baselines()[h]) for h in HOLES) < 0.06
    assert rig.run(2) == []


def test_new_baselines_are_in_force_before_the_orders_carry_them():
    rig = uncalibrated(pace=Pace.LIVE)
    rig.order(calibration=1)
    rig.run(1)
    rig.order(pace=Pace.LIVE)
    assert max(rig.run(0.2)[-1].strengths.values()) < 0.15


@pytest.mark.parametrize("known", [True, False])
def test_calibration_refuses_a_board_with_marbles_on_it(known):
    rig = Rig("grid") if known else uncalibrated()
    rig.fill([Hole.B2, Hole.E1])
    rig.order(calibration=1)
    before = rig.orders["grid"].baselines
    assert rig.run(1)[-1] == Calibrated(before, 1, frozenset({Hole.B2, Hole.E1}))


@pytest.mark.parametrize(("high_byte", "refused"), [(1, set()), (2, {Hole.C3})])
def test_calibration_tells_a_torn_reading_from_a_passing_magnet(high_byte, refused):
    rig, reads = uncalibrated(), count()

    def jolt(result):
        return [(result[0] + high_byte * (next(reads) == 4)) % 256, *result[1:]]

    rig.tamper(Hole.C3, jolt)
    rig.order(calibration=1)
    assert rig.run(1)[-1].occupied == refused


def test_a_replaced_sensor_can_be_calibrated_though_it_looks_occupied():
    rig = Rig("grid")
    x, y, z = rig.table.baselines()[Hole.A1]
    rig.order(baselines=rig.table.baselines() | {Hole.A1: (x + 1.6, y, z)})
    assert rig.run(0.5) == [Surveyed(frozenset({Hole.A1}))]
    rig.order(calibration=1)
    assert not rig.run(1)[0].occupied


def test_a_dead_sensor_does_not_stop_the_rest_being_calibrated():
    rig = uncalibrated()
    rig.table.kill_sensor(Hole.D2)
    rig.order(calibration=1)
    assert set(rig.run(3)[-1].baselines) == set(HOLES) - {Hole.D2}


def test_a_box_never_calibrated_sees_marbles_and_not_offsets():
    rig = uncalibrated(pace=Pace.LIVE)
    rig.set_field(Hole.A1, 1.73, raw=True)
    news = rig.run(0.5)
    assert Surveyed(frozenset()) in news
    assert all(max(m.strengths.values()) < 1.9 for m in news if isinstance(m, Fields))
    rig.fill([Hole.C3])
    assert Placed(Hole.C3) in rig.run(0.35)


def test_an_idle_box_has_nothing_to_store():
    assert surveyed(pace=Pace.IDLE).run(300) == []
    assert uncalibrated(pace=Pace.IDLE).run(100) == [Surveyed(frozenset())]


def test_an_empty_board_that_drifts_is_followed():
    rig = surveyed(pace=Pace.IDLE)
    rig.set_field(Hole.C1, 0.5)
    (drifted,) = rig.run(150)
    assert drifted.calibration == 0
    moved = dist(drifted.baselines[Hole.C1], rig.table.baselines()[Hole.C1])
    assert moved == pytest.approx(0.5, abs=0.05)


def test_drift_is_not_followed_while_a_marble_is_seated():
    rig = surveyed([Hole.E4], pace=Pace.IDLE)
    rig.set_field(Hole.C1, 0.5)
    assert rig.run(150) == []
