"""A marble arrives and leaves as a step, so a field that grew slowly is never a move."""

from math import hypot

import pytest

from tagbox.board import Colour, Hole
from tagbox.sensing import Lifted, Pace, Placed, Strayed
from tagbox.sensing.moment import minus, plus
from tagbox.sim.hands import Hands, after, together
from tagbox.sim.table import EARTH
from tests.sensing.rig import surveyed

HOLE = Hole.B2


def moves(news):
    return [each for each in news if isinstance(each, Lifted | Placed)]


@pytest.mark.parametrize("graded", [True, False])
@pytest.mark.parametrize("pace", [Pace.RACE, Pace.WATCH])
@pytest.mark.parametrize(("strength", "seconds"), [(2, 15), (-3, 12)])
def test_a_field_that_creeps_up_is_named_and_fills_no_hole(graded, pace, strength, seconds):
    rig = surveyed(graded=graded, pace=pace)
    hands = Hands(rig.table)
    news = rig.perform(hands.creep(HOLE, strength, seconds)) + rig.run(2)
    assert moves(news) == []
    assert any(isinstance(each, Strayed) and HOLE in each.holes for each in news)
    hands.end_creep()
    assert moves(rig.run(2)) == []


@pytest.mark.parametrize("seed", range(3))
def test_a_fist_does_not_make_the_box_lose_track_of_it(seed):
    rig = surveyed(graded=True, seed=seed, pace=Pace.RACE)
    hands = Hands(rig.table)
    fist = after(2, hands.hover(HOLE, rig.table.marbles[:4], 1.5, height=8))
    assert moves(rig.perform(together(hands.creep(HOLE, 2, 15), fist)) + rig.run(1)) == []


@pytest.mark.parametrize("colour", Colour)
def test_a_marble_that_comes_and_goes_meanwhile_keeps_its_colour(colour):
    rig = surveyed(graded=True, pace=Pace.RACE)
    hands = Hands(rig.table)

    def visit():
        hands.put(HOLE, hands.pick(colour))
        yield 3
        hands.lift(HOLE)

    news = rig.perform(together(hands.creep(HOLE, 2, 15), after(9, visit())))
    assert moves(news) == [Placed(HOLE, colour=colour), Lifted(HOLE)]


def test_a_field_that_slowly_cancels_a_marbles_does_not_take_it():
    rig = surveyed(graded=True, pace=Pace.RACE)
    chip, marble = rig.table.sensors[HOLE], (1.2, 0.0, 0.0)
    field = plus(EARTH, marble)
    chip.feel(field)
    assert [type(move) for move in moves(rig.run(2))] == [Placed]
    for _ in range(40):
        chip.feel(field := minus(field, (0.03, 0.0, 0.0)))
        assert moves(rig.run(0.25)) == []
    assert hypot(*minus(field, EARTH)) < 0.01
    chip.feel(minus(field, marble))
    assert moves(rig.run(0.036)) == [Lifted(HOLE)]
