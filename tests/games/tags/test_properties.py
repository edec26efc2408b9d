from random import Random

import msgspec
import pytest

from tagbox.board import HOLES
from tagbox.games.tags.rules import RULES, events, scoring
from tagbox.games.tags.rules.state import IN_PLAY, Phase
from tests.games.tags.playing import random_play

seeded = pytest.mark.parametrize("seeds", [range(n, n + 20) for n in (0, 20, 40)], ids=str)


def states(seeds):
    return (game.state for seed in seeds for game in random_play(Random(seed)))


@seeded
def test_every_marble_is_in_its_hole_with_one_side_or_under_an_alert(seeds):
    playing = [state for state in states(seeds) if state.stage in IN_PLAY]
    assert len(playing) > 1000
    for state in playing:
        alerts = set(state.round.alerts)
        held = [c.hole for c in state.round.claims if c.hole not in alerts | state.left_out]
        on_board = state.present - alerts - state.left_out
        assert sorted([*held, *on_board, *alerts, *state.left_out]) == sorted(HOLES)


@seeded
def test_a_lift_and_its_return_cancel(seeds):
    tried = 0
    for state in states(seeds):
        if (
            state.stage not in IN_PLAY or state.round.refill
        ):  # there, returns count towards a refill
            continue
        for hole in sorted(state.present - set(state.round.alerts))[:2]:
            after = RULES.apply(
                RULES.apply(state, events.Lift(hole), state.at), events.Put(hole), state.at
            )
            assert scoring.scores(after) == scoring.scores(state)
            assert (after.phase, after.round.claims) == (state.phase, state.round.claims)
            assert after.round.alerts == state.round.alerts
            tried += 1
    assert tried > 1000


@seeded
def test_replaying_the_stored_journal_gives_the_live_state(seeds):
    for seed in seeds:
        *_, game = random_play(Random(seed), graded=seed % 2)
        stored = msgspec.json.encode((game.setup, game.journal))
        kind = tuple[RULES.setup_type, list[tuple[int, RULES.event_type]]]
        setup, journal = msgspec.json.decode(stored, type=kind)
        state = RULES.begin(setup)
        for at, event in journal:
            state = RULES.apply(state, event, at)
        assert state == game.state


def test_random_play_reaches_every_phase_of_play():
    seen = {state.phase for state in states(range(20))}
    assert seen == set(Phase) - {Phase.TOPICS}
