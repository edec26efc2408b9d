from itertools import product

import pytest
from msgspec.structs import replace

from tagbox.errors import Illegal
from tagbox.games.lethe.rules import Ask, apply, begin, next_question, picker, standings
from tagbox.games.lethe.rules.cards import DECK, Card, Suit
from tagbox.games.lethe.rules.events import (
    Block,
    Count,
    Grab,
    Moot,
    Pause,
    Pick,
    Relay,
    Score,
    Seen,
    Tag,
    Undo,
)
from tests.games.lethe.playing import ANN, BOB, CY, DEE, cards, setup_for


def after(state, *events):
    for event in events:
        state = apply(state, event)
    return state


def every_turn(players, it):
    def options(seat):
        tags = [Tag(seat, other) for other in range(players) if other != seat]
        return tags if seat == it else [*tags, Grab(seat), Block(seat)]

    return product(*map(options, range(players)))


def referee(choices, it, relay, table):
    """The turn worked out another way: who is It, and the hands if all pick the first card."""
    holder, blocker, spent = it, None, set()
    for _ in range(2 if relay is Relay.ONCE else len(choices)):
        if holder in spent or not isinstance(choices[holder], Tag):
            break
        spent.add(holder)
        if isinstance(choices[choices[holder].target], Block):
            blocker = choices[holder].target
        else:
            holder = choices[holder].target
    order = sorted(range(len(choices)), key=lambda seat: (seat - it - 1) % len(choices))
    takers = [seat for seat in order if choices[seat] == Grab(seat) and seat != holder] * len(table)
    if blocker is not None:
        takers = [*takers[: len(table) - 1], blocker]
    taken = list(zip(table, takers, strict=False))
    return holder, tuple(tuple(c for c, by in taken if by == s) for s in range(len(choices)))


def by_phone(state, choices):
    return after(state, *choices)


def by_hand(state, choices):
    state = apply(state, Count())
    while question := next_question(state):
        choice = choices[question.seat]
        told = {Ask.GRAB: Grab, Ask.DEFENCE: Grab | Block}.get(question.ask, object)
        state = apply(state, Seen(choice if isinstance(choice, told) else Moot(question.seat)))
    return state


def mixed(state, choices):
    return by_hand(after(state, *choices[::2]), choices)


@pytest.mark.parametrize("record", [by_phone, by_hand, mixed])
@pytest.mark.parametrize("relay", Relay)
@pytest.mark.parametrize(("players", "dealt"), [(3, 1), (3, 2), (4, 1), (4, 2), (4, 3), (5, 4)])
def test_every_combination_leaves_one_it_and_conserves_the_cards(players, dealt, relay, record):
    it, table = players - 2, DECK[:dealt]
    start = replace(begin(setup_for(players, table, relay)), it=it)
    for choices in every_turn(players, it):
        state = record(start, choices)
        while (seat := picker(state)) is not None:
            assert len(state.table) > 1, "the box makes picks that involve no choice"
            state = apply(state, Pick(seat, state.table[0]))
        assert (state.it, state.hands) == referee(choices, it, relay, table), choices
        discarded = [share.card for share in state.outcome.shares if share.seat is None]
        assert sorted([*sum(state.hands, ()), *discarded]) == list(table)
        assert state.played_out


CHOOSING = begin(setup_for(4, cards("AH 2S KD 3S")))
DRAFTING = after(CHOOSING, Tag(ANN, BOB), Tag(BOB, ANN), Grab(CY), Grab(DEE))
ACE, THREE = cards("AH 3S")


@pytest.mark.parametrize(
    ("state", "event", "reason"),
    [
        (CHOOSING, Grab(ANN), "Ann is It, and It must tag"),
        (CHOOSING, Block(ANN), "Ann is It, and It must tag"),
        (CHOOSING, Tag(BOB, BOB), "Bob must tag somebody else"),
        (CHOOSING, Tag(ANN, 4), "Nobody sits there"),
        (CHOOSING, Grab(-1), "Nobody sits there"),
        (CHOOSING, Pick(CY, ACE), "Nobody is picking"),
        (CHOOSING, Seen(Tag(ANN, BOB)), "not asking about Ann"),
        (CHOOSING, Score(), "still to play for"),
        (CHOOSING, Undo(), "nothing to undo"),
        (after(CHOOSING, Pause()), Grab(BOB), "paused"),
        (after(CHOOSING, Count()), Count(), "count of three is over"),
        (after(CHOOSING, Count(), Seen(Tag(ANN, BOB))), Seen(Moot(BOB)), "It matters what Bob"),
        (DRAFTING, Grab(BOB), "all in"),
        (DRAFTING, Undo(), "nothing to undo"),
        (DRAFTING, Pick(DEE, ACE), "Cy's pick, not Dee's"),
        (DRAFTING, Pick(CY, THREE), "3S is not on the table"),
        (DRAFTING, Pick(CY, Card(99, Suit.CLUBS)), "not on the table"),
        (DRAFTING, Pick(9, ACE), "Nobody sits there"),
    ],
)
def test_an_illegal_command_is_refused_with_its_reason(state, event, reason):
    with pytest.raises(Illegal, match=reason):
        apply(state, event)


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (setup_for(2), "three to eight"),
        (setup_for(3, ()), "at least one card"),
        (setup_for(3, cards("AH 2S AH")), "one AH too many"),
    ],
)
def test_an_impossible_setup_is_refused(setup, reason):
    with pytest.raises(Illegal, match=reason):
        begin(setup)


def test_ties_share_the_win_and_a_finished_game_takes_no_more_moves():
    state = begin(setup_for(4, cards("6H 8S")))
    state = after(state, Tag(ANN, BOB), Grab(BOB), Grab(CY), Grab(DEE), Pick(CY, state.table[0]))
    assert standings(state) is None
    state = apply(state, Score())
    assert [side.name for side in standings(state) if side.won] == ["Cy", "Dee"]
    with pytest.raises(Illegal, match="over"):
        apply(state, Undo())
