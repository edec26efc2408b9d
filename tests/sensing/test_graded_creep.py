"""A wide field that grows slowly is no marble's, and hides none."""

from math import dist

import pytest

from tagbox.board import HOLES, Colour, Hole
from tagbox.sensing import Lifted, Pace, Placed, Strayed, Told
from tagbox.sim.hands import after, together
from tagbox.sim.motion import above
from tests.sensing.rig import surveyed
from tests.sim.slips import ClumsyHands

HOLE = Hole.B2


def moves(news):
    return [each for each in news if isinstance(each, Lifted | Placed)]


@pytest.mark.parametrize("graded", [True, False])
@pytest.mark.parametrize("pace", [Pace.RACE, Pace.WATCH])
@pytest.mark.parametrize(("strength", "seconds"), [(2, 15), (-3, 12)])
def test_a_field_that_creeps_up_is_named_and_fills_no_hole(graded, pace, strength, seconds):
    rig = surveyed(graded=graded, pace=pace)
    hands = ClumsyHands(rig.table)
    news = rig.perform(hands.creep(HOLE, strength, seconds)) + rig.run(2)
    assert moves(news) == []
    assert any(isinstance(each, Strayed) and HOLE in each.holes for each in news)
    hands.end_creep()
    assert moves(rig.run(2)) == []


@pytest.mark.parametrize("seed", range(3))
def test_a_fist_does_not_make_the_box_lose_track_of_it(seed):
    rig = surveyed(graded=True, seed=seed, pace=Pace.RACE)
    hands = ClumsyHands(rig.table)
    fist = after(2, hands.hover(HOLE, rig.table.marbles[:4], 1.5, height=8))
    assert moves(rig.perform(together(hands.creep(HOLE, 2, 15), fist)) + rig.run(1)) == []


@pytest.mark.parametrize("colour", Colour)
def test_a_marble_that_comes_and_goes_meanwhile_keeps_its_colour(colour):
    rig = surveyed(graded=True, pace=Pace.RACE)
    hands = ClumsyHands(rig.table)

    def visit():
        hands.put(HOLE, hands.pick(colour))
        yield 3
        hands.lift(HOLE)

    news = rig.perform(together(hands.creep(HOLE, 2, 15), after(9, visit())))
    assert moves(news) == [Placed(HOLE, colour=colour), Lifted(HOLE)]


def test_one_that_is_cancelling_a_marbles_field_is_named_before_the_hole_reads_empty():
    rig = surveyed(graded=True, pace=Pace.RACE)
    rig.table.stray("marble", lambda at: (0.0, 0.0, 2.2 * (dist(at, above(HOLE)) < 20)))
    assert [type(move) for move in moves(rig.run(2))] == [Placed]
    assert rig.perform(ClumsyHands(rig.table).creep(HOLE, -2.2, 15))[0] == Strayed(
        frozenset({HOLE})
    )


@pytest.mark.parametrize("seed", range(6))
def test_one_under_a_black_marble_is_named_even_if_it_could_be_a_turn(seed):
    rig = surveyed(HOLES, graded=True, seed=seed, pace=Pace.RACE)
    news = rig.perform(ClumsyHands(rig.table).creep(Hole.D4, 1.9, 15)) + rig.run(1)
    assert any(isinstance(each, Strayed) and Hole.D4 in each.holes for each in news)


def test_a_fall_that_may_be_a_lift_from_under_one_is_named_at_once():
    rig = surveyed(graded=True, pace=Pace.RACE)
    rig.set_field(HOLE, 1.5)
    rig.run(2)
    rig.order(told=Told({HOLE: Colour.BLACK}, dealt=True))
    rig.set_field(HOLE, -0.95)
    assert rig.run(1.5) == [Strayed(frozenset({HOLE}))]
