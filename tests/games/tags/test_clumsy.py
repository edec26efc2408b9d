"""Bumps, spares, graded marbles and late corrections, in the pure rules."""

import pytest

from tagbox.board import HOLES, Colour, Hole
from tagbox.games.tags.prompts import advise
from tagbox.games.tags.rules import RULES, scoring
from tagbox.games.tags.rules.events import (
    Bank,
    Correct,
    End,
    Go,
    LeaveOut,
    Lift,
    Pass,
    Pattern,
    Put,
    Seen,
    Tap,
    Undo,
)
from tagbox.games.tags.rules.state import Phase
from tagbox.games.tags.scene import Hints, Kit, scene_of
from tests.games.tags.playing import COLOURS, Game

WHITE, BLUE, BLACK = Colour
A1, B1, C1, D4, E4 = Hole.A1, Hole.B1, Hole.C1, Hole.D4, Hole.E4


def scores(game):
    return scoring.scores(game.state)


def prompt(game):
    return advise(game.state, False, None, Kit(graded=True))[0]


def last_round_with(left, **options):
    """The second side has taken all but these, and it is the first side's turn."""
    game = Game(**options).start_round().play(Bank()).start_round()
    return game.play(*map(Lift, HOLES[left:]), Pass()).wait(4_000)


@pytest.mark.parametrize("left", [1, 2, 3, 4, 20])
@pytest.mark.parametrize("away", [100, 1_999])
def test_the_games_last_marbles_can_hop_or_be_swept_out(left, away):
    game = last_round_with(left)
    before = scores(game)
    game.play(*map(Lift, HOLES[:left])).wait(away + 250)
    game.play(*(Put(hole, ago=250) for hole in HOLES[:left]))
    assert (game.state.phase, scores(game), game.state.round.alerts) == (Phase.TURN, before, ())


@pytest.mark.parametrize(("version", "away"), [(None, 2_000), (1, 100)])
def test_slower_marbles_are_a_refill_and_so_were_any_in_version_1(version, away):
    game = last_round_with(3, version=version).play(*map(Lift, HOLES[:3])).wait(away)
    assert game.play(*map(Put, HOLES[:3])).state.phase is Phase.FINISHED


def test_two_hops_and_a_late_objection_are_no_refill():
    game = last_round_with(2).play(Lift(A1), Lift(B1)).wait(100).play(Put(A1), Put(B1))
    game.wait(3_000).play(Put(E4))
    assert (game.state.phase, scores(game)[0]) == (Phase.TURN, 0)


def test_a_marble_that_landed_before_a_tap_does_not_take_it():
    game = Game().wait(1_000).play(Tap("01", BLACK)).wait(150).play(Put(A1, ago=250))
    layout = game.wait(500).play(Put(B1, ago=250)).state.layout
    assert (layout.colour(A1), layout.colour(B1)) == (None, BLACK)


@pytest.mark.parametrize(("version", "kept"), [(None, 3), (1, 0)])
def test_a_marble_stays_won_when_its_hole_is_left_out(version, kept):
    game = Game(version=version).start_round().play(Lift(E4), LeaveOut(frozenset({E4})))
    assert scores(game) == (kept, 0)
    assert game.play(*map(Lift, HOLES[1:-1])).state.phase is Phase.TURN
    assert game.play(Lift(A1)).state.phase is Phase.TALLY


def filled_by_tap(counts, untapped=()):
    game = Game(marbles=dict(zip(Colour, counts, strict=True)))
    for hole, colour in zip(HOLES, COLOURS, strict=True):
        if colour is not WHITE and hole not in untapped:
            game.play(Tap(hole, colour))
        game.play(Put(hole)).wait(2_000)
    return game


@pytest.mark.parametrize("counts", [(12, 5, 4), (12, 6, 3), (13, 5, 3), (14, 6, 4)], ids=str)
def test_spares_do_not_hold_the_filling_up(counts):
    layout = filled_by_tap(counts).state.layout
    assert [layout.colour(hole) for hole in HOLES] == COLOURS


@pytest.mark.parametrize("counts", [(12, 5, 4), (13, 5, 3)], ids=str)
def test_a_spare_does_not_hide_a_forgotten_tap(counts):
    assert E4 in filled_by_tap(counts, untapped=[E4]).state.unknown


def test_a_tap_gone_astray_is_asked_about_and_go_says_that_it_is_the_spare():
    game = Game(marbles={WHITE: 19, BLACK: 4}).play(Tap("01", BLACK), *map(Put, HOLES))
    assert len(game.state.unknown) == 20
    game = filled_by_tap((13, 5, 4)).play(Lift(E4), Put(E4))
    assert game.state.unknown == [E4]
    assert game.play(Go()).state.layout.colour(E4) is WHITE


def poured(doubted):
    seen = dict(zip(HOLES, COLOURS, strict=True)) | dict.fromkeys(doubted)
    return Game().play(*(Put(hole, colour) for hole, colour in seen.items()))


def test_a_doubted_hole_is_asked_about_until_the_grid_or_a_tap_settles_it():
    game = poured([D4, E4])
    assert prompt(game).startswith("Which colour is D-diamond?")
    assert game.play(Seen({D4: BLACK})).state.unknown == [E4]
    game.play(Lift(E4), Tap("01", BLACK), Put(E4, None), Seen({E4: BLUE}))
    assert game.state.layout.colour(E4) is BLACK


def test_a_marble_swapped_while_the_power_was_off_loses_its_tap():
    game = poured([E4]).play(Lift(E4), Tap("01", BLACK), Put(E4, None))
    assert game.play(Seen({E4: BLUE}, afresh=True)).state.layout.colour(E4) is BLUE


def test_a_tap_waits_for_a_marble_that_could_be_it():
    layout = (
        Game().play(Tap("01", BLACK), Put(A1, WHITE), Put(B1, None), Put(C1, BLUE)).state.layout
    )
    assert [layout.colour(hole) for hole in (A1, B1, C1)] == [WHITE, BLACK, BLUE]


def test_a_stray_is_told_where_it_belongs_only_when_one_hole_fits():
    game = Game().start_round().play(Lift(A1), Lift(E4), Put(A1, BLACK))
    assert (scores(game), prompt(game)) == (
        (4, 0),
        "The marble in A-circle belongs in E-diamond. Move it there.",
    )
    assert prompt(game.play(Lift(D4))).startswith("Wrong colour in A-circle.")


def test_go_gives_the_hole_a_strays_colour_and_undo_takes_that_back():
    game = Game().start_round().play(Lift(A1), Lift(E4), Put(A1, BLACK), Go())
    assert (scores(game), game.state.layout.colour(A1)) == ((3, 0), BLACK)
    assert (scores(game.play(Undo())), game.state.round.alerts) == ((4, 0), (A1,))


@pytest.mark.parametrize(
    ("then", "score", "alerts"),
    [(Seen({E4: BLACK}), 0, ()), (Seen({E4: BLUE}), 3, (E4,)), (Go(), 0, ()), (Lift(E4), 3, ())],
)
def test_a_doubted_return_changes_no_score_until_it_is_settled(then, score, alerts):
    game = Game().start_round().play(Lift(E4), Put(E4, None))
    assert (scores(game)[0], game.state.round.alerts) == (3, (E4,))
    assert (scores(game.play(then))[0], game.state.round.alerts) == (score, alerts)
    assert game.state.layout.colour(E4) is BLACK


def test_marbles_that_change_holes_between_turns_are_alerts():
    game = Game().start_round().play(Pass(), Lift(A1), Lift(E4), Put(A1, BLACK), Put(E4, WHITE))
    assert (game.state.round.alerts, game.state.home_of(A1)) == ((A1, E4), E4)


def test_a_correction_after_the_end_changes_the_winner():
    game = Game().start_round().play(Lift(A1), End(), Correct(1, 2))
    assert [side.won for side in RULES.standings(game.state)] == [False, True]


def after_the_stop(version=None):
    return Game(version=version).start_round().wait(15_000).wait(100)


@pytest.mark.parametrize(("version", "alerts"), [(None, ()), (2, (E4,))])
@pytest.mark.parametrize(
    "first",
    [[Lift(A1), Put(A1)], [Lift(A1, ago=50, took=80)]],
    ids=["a hop", "a lift begun before the Stop"],
)
def test_the_grace_is_not_used_up_by(first, version, alerts):
    assert after_the_stop(version).play(*first, Lift(E4)).state.round.alerts == alerts


def test_it_is_used_up_by_an_answer_even_one_that_is_put_back():
    game = after_the_stop().play(Lift(A1)).wait(600).play(Put(A1), Lift(E4))
    assert (scores(game), game.state.round.alerts) == ((0, 0), (E4,))


def test_a_lift_counts_by_when_it_happened_and_not_when_it_was_told():
    assert scores(after_the_stop().wait(1_500).play(Lift(E4, ago=200))) == (3, 0)
    game = after_the_stop().wait(4_000).play(Lift(E4, ago=200))
    assert (game.state.phase, scores(game), game.state.round.alerts) == (Phase.TURN, (0, 0), (E4,))


def test_a_doubted_marble_is_not_shown_in_the_patterns_colour():
    game = Game().play(Pattern(dict.fromkeys(HOLES, WHITE)), Put(A1, None))
    spots = scene_of(game.state, float, 0.0, Hints(), Kit(graded=True)).spots
    assert (spots[A1].colour, spots[B1].colour) == (None, WHITE)
