"""What idle hands do to marbles in a round, at any speed, as the grid reports it."""

from collections import Counter
from math import pi, sin

import pytest

from tagbox.board import HOLES, USUAL_MARBLES, Colour, Hole
from tagbox.sensing import Lifted, Pace, Placed, Sorted, Told
from tagbox.sensing.grades import Known
from tagbox.sim.motion import above
from tests.sensing.rig import surveyed
from tests.sim.slips import ClumsyHands

WHITE, BLUE, BLACK = Colour
ONE_OF_EACH = Hole.A1, Hole.E3, Hole.E4


def moves(news):
    return [each for each in news if isinstance(each, Lifted | Placed)]


def colours(rig):
    return {hole: marble.colour for hole, marble in rig.table.seated.items()}


def dealt(seed, graded=True, pace=Pace.RACE):
    rig = surveyed(HOLES, seed=seed, graded=graded, pace=pace)
    rig.order(told=Told(colours(rig), dealt=True, seated=frozenset(HOLES)))
    rig.run(0.6)
    return rig, ClumsyHands(rig.table)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("degrees", "seconds"), [(60, 8), (90, 5), (180, 0.2), (180, 12)])
def test_a_turned_marble_is_no_move_and_is_still_seen_to_leave(seed, degrees, seconds):
    rig, hands = dealt(seed)
    for hole in ONE_OF_EACH:
        assert rig.perform(hands.twist(hole, degrees, seconds)) + rig.run(0.5) == []
        hands.lift(hole)
        assert rig.run(0.036) == [Lifted(hole)]


@pytest.mark.parametrize("graded", [True, False])
@pytest.mark.parametrize("seconds", [0.05, 1, 4, 10])
def test_a_marble_can_be_lifted_and_put_back_at_any_speed(graded, seconds):
    rig, hands = dealt(0, graded)
    for hole in ONE_OF_EACH:
        marble = rig.table.seated[hole]
        assert moves(rig.perform(hands.take(hole, seconds)) + rig.run(0.5)) == [Lifted(hole)]
        news = rig.perform(hands.place(hole, marble, seconds)) + rig.run(2)
        assert moves(news) == [Placed(hole, colour=marble.colour if graded else None)]


def test_a_slow_lift_says_when_it_began():
    rig, hands = dealt(0)
    (lifted,) = rig.perform(hands.take(Hole.A1, 1.0))
    assert 0.1 < lifted.took < 0.3


@pytest.mark.parametrize("graded", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_between_turns_a_bump_is_no_move_and_a_lift_says_how_late_it_is(graded, seed):
    rig, hands = dealt(seed, graded, Pace.WATCH)
    assert rig.perform(hands.bump()) + rig.run(1) == []
    assert rig.perform(hands.hop(Hole.B1, 40)) + rig.run(1) == []
    hands.lift(Hole.E4)
    (lifted,) = rig.run(0.3)
    assert lifted.left_ago == pytest.approx(0.2, abs=0.02)


@pytest.mark.parametrize("graded", [True, False])
@pytest.mark.parametrize("seed", range(6))
def test_a_bowl_of_won_marbles_on_emptied_holes_is_no_move(graded, seed):
    rig, hands = dealt(seed, graded)
    for hole in HOLES:
        hands.lift(hole)
    rig.run(1)
    for hole, count in zip(HOLES[-4:], (20, 12, 6, 3), strict=True):
        news = rig.perform(hands.set_bowl(hole, rig.table.marbles[:count])) + rig.run(4)
        assert moves(news + rig.perform(hands.take_bowl()) + rig.run(1)) == []


def poured(rig):
    """The grid's last word on a fresh filling."""
    for hole in list(rig.table.seated):
        rig.table.lift(hole)
    rig.run(0.5)
    rig.fill(HOLES)
    return [each for each in rig.run(1) if isinstance(each, Sorted)][-1]


def weakened(seed, colour, percent):
    rig = surveyed(seed=seed, graded=True)
    hole = next(
        h for h, each in zip(HOLES, rig.table.marbles, strict=True) if each.colour is colour
    )
    rig.table.weaken(rig.table.marbles[HOLES.index(hole)], percent / 100)
    return rig, hole


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("colour", "percent"), [(WHITE, 20), (WHITE, 30), (BLUE, 30), (BLACK, 30)])
def test_a_weakened_marble_is_asked_about_and_one_answer_settles_the_board(seed, colour, percent):
    rig, hole = weakened(seed, colour, percent)
    seen = poured(rig).colours
    assert all(seen[each] in (None, truth) for each, truth in colours(rig).items())
    assert not Counter(filter(None, seen.values())) - Counter(USUAL_MARBLES)
    told = {}
    while doubted := [each for each in HOLES if seen[each] is None and each not in told]:
        asked = hole if hole in doubted else doubted[0]
        told[asked] = colours(rig)[asked]
        rig.order(told=Told(dict(told)))
        seen = rig.run(0.2)[-1].colours
    assert seen | told == colours(rig)
    assert len(told) <= 2  # any board may have a doubt of its own


def test_the_maker_is_told_of_a_marble_that_keeps_needing_it_until_it_is_replaced():
    rig, hole = weakened(0, WHITE, 30)
    rig.order(told=Told({hole: WHITE}))

    def play_a_round():
        found, grades = poured(rig), rig.orders["grid"].grades
        known = [Known(h, colours(rig)[h], moment) for h, moment in found.moments.items()]
        rig.order(grades=grades.taught(known))
        return found.weak

    assert [play_a_round() for _ in range(4)] == [None, None, hole, hole]
    rig.table.weaken(rig.table.lift(hole), 0)
    assert {play_a_round() for _ in range(5)} == {None}
    assert len(rig.orders["grid"].grades.odd) <= 1


def test_a_weak_white_in_a_blue_hole_is_never_taken_for_a_return():
    for seed in range(6):
        rig, hole = weakened(seed, WHITE, 30)
        poured(rig)
        rig.order(pace=Pace.RACE, told=Told(colours(rig), dealt=True))
        rig.table.lift(Hole.E3)
        rig.run(2)
        rig.table.put(Hole.E3, rig.table.lift(hole))
        assert moves(rig.run(1))[-1] in (Placed(Hole.E3), Placed(Hole.E3, colour=WHITE))


@pytest.mark.parametrize("graded", [True, False])
def test_a_marble_that_is_eased_nearly_out_and_back_ends_seated(graded):
    rig, _hands = dealt(0, graded)
    marble = rig.table.lift(Hole.A1, lambda t: above(Hole.A1, 5.5 * sin(pi * min(t / 16, 1))))
    news = rig.run(16)
    rig.table.put(Hole.A1, marble)
    assert moves(news + rig.run(3)) == [
        Lifted(Hole.A1),
        Placed(Hole.A1, colour=WHITE if graded else None),
    ]
