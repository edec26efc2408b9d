from math import dist
from random import Random

import pytest
from msgspec.structs import replace

from tagbox.api import Rig as Box
from tagbox.board import HOLES, USUAL_MARBLES, Colour, Hole
from tagbox.sensing import Lifted, Pace, Placed, Surveyed
from tagbox.sensing.grades import Known, learn
from tagbox.sensing.moment import ZERO, Moment
from tagbox.sim import motion
from tests.sensing.rig import Rig, surveyed
from tests.sim.slips import ClumsyHands

WHITE, BLUE, BLACK = Colour
SET = [colour for colour, count in USUAL_MARBLES.items() for _ in range(count)]


def truth(table):
    return {hole: marble.colour for hole, marble in table.seated.items()}


def learnt(sizes):
    """From a board whose holes' gains run from 0.8 to 1.2."""
    gains = {hole: 0.8 + 0.02 * place for place, hole in enumerate(HOLES)}
    visits = {hole: Moment(5 * gain, 0.35) for hole, gain in gains.items()}
    colours = dict(zip(HOLES, Random(0).sample(SET, len(SET)), strict=True))
    board = {hole: Moment(sizes[colours[hole]] * gains[hole], 0.35) for hole in HOLES}
    return (
        learn(visits, [Known(hole, colours[hole], board[hole]) for hole in HOLES]),
        board,
        colours,
    )


def test_any_sizes_in_any_order_are_learnt():
    grades, board, colours = learnt({WHITE: 2, BLUE: 8, BLACK: 4})
    assert grades.graded
    assert list(grades.gaps) == [(BLUE, BLACK), (BLACK, WHITE)]
    assert grades.gains[Hole.E4] / grades.gains[Hole.A1] == pytest.approx(1.18 / 0.8, rel=0.02)
    assert grades.sort(board, grades.counts) == colours


@pytest.mark.parametrize("sizes", [(3, 3, 3), (3, 2.9, 1.5)])
def test_a_set_with_two_colours_alike_is_uniform(sizes):
    assert not learnt(dict(zip(Colour, sizes, strict=True)))[0].graded


def test_a_marble_between_two_colours_is_named_and_only_the_count_settles_it():
    grades, board, colours = learnt({WHITE: 3, BLUE: 2, BLACK: 1.3})
    hole = next(hole for hole in HOLES if colours[hole] is BLUE)
    assert grades.too_near(hole, board[hole], BLUE) is None
    board[hole] = replace(board[hole], size=board[hole].size * 1.22)
    grades = replace(grades, spread=0.06)
    assert grades.too_near(hole, board[hole], BLUE) is WHITE
    assert grades.colour(hole, board[hole]) is None
    assert grades.sort(board, USUAL_MARBLES) == colours
    assert grades.sort(board, {WHITE: 13, BLUE: 5, BLACK: 3}) == colours | {hole: None}


@pytest.mark.parametrize("seed", range(3))
def test_a_filled_board_is_sorted_and_a_lift_is_still_told_in_36_ms(seed):
    rig = surveyed(seed=seed, graded=True, pace=Pace.RACE)
    rig.fill(HOLES)
    *placed, sorted_ = rig.run(0.6)
    assert sorted(move.hole for move in placed) == sorted(HOLES)
    assert all(0.25 <= move.landed_ago < 0.35 for move in placed)
    assert sorted_.colours == truth(rig.table)
    for hole in HOLES:
        rig.table.lift(hole)
        assert rig.run(0.036) == [Lifted(hole)]


def test_the_marble_that_makes_too_many_of_a_colour_waits_for_the_ranking():
    rig = surveyed(graded=True, pace=Pace.RACE)
    rig.fill(HOLES[:-1])
    rig.run(0.6)
    counts = {WHITE: 11, BLUE: 6, BLACK: 3}
    rig.order(counts=counts, grades=replace(rig.orders["grid"].grades, counts=counts))
    rig.fill(HOLES[-1:])
    placed, sorted_ = rig.run(0.6)
    assert placed.colour is None
    assert sorted_.colours[placed.hole] is truth(rig.table)[placed.hole]


def test_a_doubt_is_settled_when_the_stray_field_behind_it_goes():
    rig = surveyed(graded=True, pace=Pace.RACE)
    rig.fill(HOLES[1:])
    rig.run(1)
    half_as_much_again = motion.scaled(rig.table.field(Hole.B2), 0.5)
    seat = motion.above(Hole.B2)
    rig.table.stray("magnet", lambda at: half_as_much_again if dist(at, seat) < 20 else ZERO)
    rig.fill(HOLES[:1])
    assert rig.run(3)[-1].colours[Hole.B2] is None
    rig.table.stray("magnet", None)
    (sorted_,) = rig.run(2)
    assert sorted_.colours == truth(rig.table)


def test_a_survey_is_followed_by_the_colours():
    rig = Rig("grid", graded=True)
    rig.fill([Hole.A1, Hole.E4])
    survey, sorted_ = rig.run(0.5)
    assert survey == Surveyed(frozenset({Hole.A1, Hole.E4}))
    assert sorted_.colours == {Hole.A1: WHITE, Hole.E4: BLACK}


def test_a_swap_between_two_scans_is_noticed_and_a_spin_is_not():
    rig = surveyed([Hole.A1], graded=True)
    for _ in range(5):
        rig.table.put(Hole.A1, rig.table.lift(Hole.A1))
        assert rig.run(0.5) == []
    rig.table.lift(Hole.A1)
    rig.table.put(Hole.A1, rig.table.marbles[-1])
    assert rig.run(0.4) == [Lifted(Hole.A1), Placed(Hole.A1, colour=BLACK)]


@pytest.mark.parametrize("graded", [True, False])
def test_a_fist_a_phone_and_a_small_hop_are_no_moves(graded):
    rig = surveyed([Hole.A1, Hole.E4], graded=graded)
    hands = ClumsyHands(rig.table)
    assert rig.perform(hands.hover(Hole.C2, rig.table.marbles[1:5], 2, height=8)) == []
    for hole in (Hole.E4, Hole.C2):
        assert rig.perform(hands.lay_phone(hole)) + rig.run(1) == []
        hands.take_phone()
    assert rig.perform(hands.hop(Hole.E4, 3)) + rig.run(1) == []


def test_a_box_learns_from_each_round_once_and_remembers(tmp_path):
    box = Box(tmp_path, graded=True)
    for hole, marble in zip(HOLES, box.table.marbles, strict=True):
        box.table.put(hole, marble)
    box.wait(2)
    assert box.house.status.colours == truth(box.table)
    for _ in range(2):
        box.do(lambda house: house.confirm_colours(truth(box.table)))
    grades = box.box.grades
    assert len(grades.known) == 2 * len(HOLES)
    box.close()
    assert Box(tmp_path, graded=True).box.grades == grades


def test_noise_never_settles_a_doubt():
    rig = surveyed(graded=True)
    rig.table.weaken(rig.table.marbles[0], 0.35)
    rig.fill(HOLES)
    assert None in rig.run(1)[-1].colours.values()
    assert rig.run(30) == []


def test_a_spare_that_has_been_played_with_is_not_asked_about_again():
    grades, board, colours = learnt({WHITE: 3, BLUE: 2, BLACK: 1.3})
    hole = next(hole for hole in HOLES if colours[hole] is WHITE)
    board[hole], colours[hole] = replace(board[hole], size=board[hole].size * 2 / 3), BLUE
    assert grades.sort(board, grades.counts)[hole] is None
    grades = grades.taught(Known(each, colours[each], board[each]) for each in HOLES)
    assert grades.sort(board, grades.counts) == colours
