"""A few rounds cannot measure a rate, so these ask only what must hold for every seed."""

from itertools import pairwise
from math import dist
from random import Random
from types import SimpleNamespace

import pytest

from tagbox.board import POINTS, Colour, Hole
from tagbox.config import Config
from tagbox.games.tags.rules import scoring
from tagbox.sim.table import MARBLES, Table
from tests.sim.slips import ClumsyHands
from tests.soak.clumsy import BEYOND_SENSORS, Box, Findings, figures, soak
from tests.soak.clumsy_hands import FASTEST_MM_PER_S, Grip
from tests.soak.clumsy_judge import ALERTED, SILENT


@pytest.mark.parametrize(
    "box",
    [
        Box(0, spares=(Colour.BLUE,), kelvin=25, left_in=20),
        Box(1, reader=False, weak=Colour.WHITE, loss=0.25, kelvin=-25),
    ],
    ids=str,
)
def test_a_graded_box_is_never_silently_wrong(box):
    found = soak(box, pours=2, rounds=3)
    grave = ("trouble", SILENT, "wrong boards", "wrong weak boards")
    assert [failure for failure in found.failures if failure[0] in grave] == []
    assert found.tally["rounds"] == 3


def test_a_uniform_box_errs_only_where_no_sensor_could_tell():
    found = soak(Box(0, graded=False), pours=0, rounds=4)
    assert found.tally["rounds"] == 4
    assert found.kinds(SILENT).keys() <= BEYOND_SENSORS, found.failures


@pytest.mark.parametrize("graded", [True, False])
def test_the_family_catches_a_box_that_miscounts_and_tells_how(monkeypatch, graded):
    monkeypatch.setattr(scoring, "POINTS", {colour: POINTS[colour] + 1 for colour in Colour})
    found = soak(Box(7, graded), pours=0, rounds=1)
    [story] = [story for what, _, story in found.failures if what in (SILENT, ALERTED)]
    assert story.startswith("box 7 ")
    assert "carry off" in story


@pytest.mark.parametrize(("wrong", "met"), [(5, True), (6, False)])
def test_a_figure_is_held_to_its_target(wrong, met):
    found = Findings(failures=[("wrong weak boards", "dealt", "")] * wrong)
    found.tally["weak boards"] = 1000
    assert [each[-1] for each in figures(found, True) if "weak" in each[0]] == [met]


def test_a_fiddled_marble_never_jumps_and_ends_in_its_own_hole():
    rig, step = SimpleNamespace(now=0.0), 0.01
    rig.table = Table(Config(), lambda: rig.now)
    rig.hands = ClumsyHands(rig.table)
    rig.hands.put(Hole.C2, marble := MARBLES[0])
    story, places, random = [], [], Random(0)
    for _ in range(60):
        for seconds in Grip(rig, random, marble, Hole.C2, story).fiddle():
            path, steps = rig.table.moving[marble].path, int(seconds / step) + 1
            places += [path(seconds * n / steps) for n in range(steps + 1)]
            rig.now += seconds
        assert (rig.table.seated, rig.table.moving) == ({Hole.C2: marble}, {})
    assert max(dist(*pair) for pair in pairwise(places)) < 2 * FASTEST_MM_PER_S * step
    assert min(z for _, _, z in places) > -1e-9
    motions = {line.split()[0] for line in story}
    assert motions >= {"turn", "tilt", "hop", "slide", "hover", "carry", "set"}
