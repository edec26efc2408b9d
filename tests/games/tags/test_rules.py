"""The edges that a scenario's 0.4 s steps cannot reach."""

from random import Random

import pytest

from tagbox.board import HOLES, Colour, Hole, Tint
from tagbox.errors import Illegal
from tagbox.games.tags.patterns import deal_pattern
from tagbox.games.tags.rules import scoring
from tagbox.games.tags.rules.events import (
    Bank,
    ChooseTaker,
    Correct,
    Dealt,
    End,
    Go,
    LeaveOut,
    Lift,
    Pass,
    Pause,
    Put,
    Survey,
    Swap,
    Tap,
    TimeUp,
    Undo,
)
from tagbox.games.tags.rules.setup import Side, Topic
from tagbox.games.tags.rules.state import Alerted, Opened, Phase, Returned, Scored, TagWon, Taken
from tests.games.tags.playing import COLOURS, DEAL, Game

A1, B1, C1, D1, E4 = Hole.A1, Hole.B1, Hole.C1, Hole.D1, Hole.E4


def emptied():
    return Game().start_round().play(*map(Lift, HOLES))


@pytest.mark.parametrize(("late", "scores", "alerts"), [(1500, (1, 0), ()), (1501, (0, 0), (A1,))])
def test_the_grace_lasts_a_second_and_a_half(late, scores, alerts):
    state = Game().start_round().wait(15_000 + late).play(Lift(A1)).state
    assert (scoring.scores(state), state.round.alerts) == (scores, alerts)


def test_the_grace_is_for_one_lift():
    assert Game().start_round().wait(15_000).play(Lift(A1), Lift(B1)).state.round.alerts == (B1,)


def test_a_pass_has_no_grace():
    assert Game().start_round().play(Pass(), Lift(A1)).state.round.alerts == (A1,)


def test_a_handover_starts_again_when_its_last_alert_closes():
    game = Game().start_round().wait(18_000).play(Lift(A1)).wait(9_000).play(Put(A1))
    assert game.wait(3_999).state.phase is Phase.HANDOVER
    assert game.wait(1).state.phase is Phase.TURN


def test_a_marble_from_two_turns_ago_needs_a_question():
    game = Game(3).start_round().play(Lift(A1)).wait(2 * 19_000).play(Put(A1))
    assert (game.state.round.alerts, scoring.scores(game.state)) == ((A1,), (1, 0, 0))


def test_a_marble_from_the_turn_before_needs_a_question_once_that_turn_has_stopped():
    game = Game().start_round().play(Lift(A1)).wait(19_000 + 15_000).play(Put(A1))
    assert game.state.round.alerts == (A1,)


def test_alerts_found_together_come_in_reading_order_behind_older_ones():
    game = Game().start_round().play(Pause(), Lift(E4))
    game.play(Survey(game.state.present - {Hole.A2, B1}))
    assert game.state.round.alerts == (E4, B1, Hole.A2)


def test_resuming_an_emptied_board_goes_to_the_tally():
    game = Game().start_round().play(*map(Lift, HOLES[:-1]), Pause(), Lift(E4), Go())
    assert game.state.phase is Phase.PAUSED
    assert game.play(Go()).state.phase is Phase.TALLY


def test_a_lift_between_returns_means_that_nobody_is_refilling():
    game = emptied().play(Put(A1), Put(B1), Lift(A1), Put(C1), Put(D1))
    assert (game.state.phase, scoring.scores(game.state)) == (
        Phase.TURN,
        (47 - 3 - 12, 0),
    )  # B to D


@pytest.mark.parametrize(("after", "phase"), [(10_000, Phase.FILLING), (10_001, Phase.TURN)])
def test_a_refill_is_three_marbles_within_ten_seconds(after, phase):
    game = emptied().wait(2_000).play(Put(A1), Put(B1)).wait(after - 2_000).play(Put(C1))
    assert game.state.phase is phase


def test_a_refill_banks_the_scores_as_they_were_and_forgets_those_colours():
    state = emptied().wait(2_000).play(Put(A1), Put(B1), Put(C1)).state
    assert (state.banked, state.unknown) == ((47, 0), [A1, B1, C1])


def test_the_start_passes_clockwise_and_each_side_starts_once():
    game, starters = Game(4), []
    while game.state.phase is Phase.FILLING:
        starters.append(game.start_round().state.active)
        game.wait(100_000)
    assert (starters, game.state.phase) == ([0, 1, 2, 3], Phase.FINISHED)


@pytest.mark.parametrize(
    ("total", "place"), [(24, (24, 0)), (25, (0, 1)), (31, (6, 1)), (50, (0, 2))]
)
def test_the_track_has_25_spaces(total, place):
    assert scoring.track(total) == place


def test_a_team_takes_turns_at_taking_unless_it_chooses():
    game = Game([Side("Reds", Tint.RED, ("Ann", "Bob", "Cy")), Side("Dee", Tint.TEAL)])
    assert (game.state.taker(0), game.state.taker(1)) == ("Ann", "")
    assert game.play(ChooseTaker(0, "Cy")).state.taker(0) == "Cy"
    assert game.start_round().wait(100_000).state.taker(0) == "Bob"


def test_undo_walks_back_through_takes_and_returns():
    game = Game().start_round().play(Lift(E4), Lift(A1), Put(E4))
    assert [scoring.scores(game.play(Undo()).state)[0] for _ in range(3)] == [4, 3, 0]


@pytest.mark.parametrize(
    "event",
    [Undo(), TimeUp(), Go(), Put(A1), Correct(0, -1), LeaveOut(frozenset(HOLES)), Dealt(DEAL)],
)
def test_an_illegal_event_in_a_turn_is_refused(event):
    with pytest.raises(Illegal):
        Game().start_round().play(event)


def test_ending_the_game_banks_the_round():
    standings = scoring.standings(Game().start_round().play(Lift(E4), End()).state)
    assert [(side.score, side.won) for side in standings] == [(3, True), (0, False)]


@pytest.mark.parametrize(("gap", "unknown"), [(1500, [A1, B1]), (1501, [B1])])
def test_two_hands_within_a_second_and_a_half_spoil_a_tap(gap, unknown):
    game = Game().play(Tap("01", Colour.BLACK), Put(A1)).wait(gap).play(Put(B1))
    assert game.state.unknown == unknown


def test_one_marble_too_many_of_a_colour_casts_doubt_on_the_untapped_ones():
    game = Game(marbles={Colour.WHITE: 2, Colour.BLUE: 1})
    game.play(Put(A1), Put(B1), Tap("01", Colour.BLUE), Put(C1))  # the blue is really in B1
    assert game.state.unknown == []
    game.play(Lift(C1), Tap("02", Colour.WHITE), Put(C1))
    assert game.state.unknown == [A1, B1]


def test_a_lift_keeps_the_topics_and_a_swap_is_remembered():
    game = Game(marbles={Colour.WHITE: 20}).play(*map(Put, HOLES), Dealt(DEAL))
    new = Topic("New", "Sports", 2)
    state = game.play(Swap(1, new), Lift(A1), Put(A1)).state
    assert (state.phase, state.round.deal.topics[1]) == (Phase.TOPICS, new)
    assert state.swapped_out == (DEAL.topics[1],)


def test_a_pattern_uses_the_whole_set_and_moves_as_few_marbles_as_it_can():
    game = Game().play(Put(A1), Put(B1), Tap("01", Colour.BLACK), Put(C1))
    patterns = [deal_pattern(game.state, Random(seed)) for seed in range(20)]
    assert len({tuple(pattern[hole] for hole in HOLES) for pattern in patterns}) == 20
    for pattern in patterns:
        assert sorted(pattern.values()) == sorted(COLOURS)
        assert [pattern[A1], pattern[B1], pattern[C1]] == ["white", "white", "black"]


def test_the_rules_say_what_each_event_decided():
    game = Game().start_round()
    assert game.state.decided == (Opened(Phase.TURN),)
    game.play(*map(Lift, (Hole.A1, Hole.A2, Hole.A3)))
    steps = [
        (Lift(Hole.A4), (Taken(Hole.A4, 0, 2), TagWon(Hole.A4, 0, 2))),
        (Put(Hole.A1), (Returned(Hole.A1, 0, 3),)),
        (Correct(1, 1), ()),
        (Pass(), (Opened(Phase.HANDOVER),)),
        (Lift(Hole.B1), (Alerted(Hole.B1),)),
        (Put(Hole.B1), ()),
        (Pause(), (Opened(Phase.PAUSED),)),
        (Go(), (Opened(Phase.HANDOVER, resumed=True),)),
        (Bank(), (Scored(), Opened(Phase.FILLING))),
    ]
    for event, decided in steps:
        assert game.play(event).state.decided == decided, event
    assert game.start_round().play(End()).state.decided == (Scored(), Opened(Phase.FINISHED))
