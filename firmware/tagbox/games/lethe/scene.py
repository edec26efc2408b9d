"""What anyone may see of a game of The Lethe: no secret choice, and not the deck's order."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tagbox.api.game import Glow, Mood, Scene
from tagbox.api.rules import Tint

from .rules import Ask, events, picker, standings
from .rules.cards import Card, Cards, Split, best_split
from .rules.state import Chase, Decided, Phase, Reveal, Share, State, follow

BEAT_S = 1.0
BEATS = 3
LONG_AGO = -1e6  # what happened before a power cut or an undo is not animated again


class Step(StrEnum):
    """What the box is waiting for. A pause keeps the step that it left."""

    READY = "ready"  # secret choices, or GO for the count
    COUNT = "count"
    ASK = "ask"
    PICK = "pick"
    CONFIRM = "confirm"  # the last card has gone; GO shows the scores
    SCORES = "scores"


class Seat(Struct, frozen=True):
    name: str
    tint: Tint
    hand: Cards
    split: Split  # the hand at its best, with its score
    chosen: bool = False  # has made a secret choice this turn
    won: bool = False


class Asking(Struct, frozen=True):
    ask: Ask
    seat: int
    words: str
    target: int | None = None  # the cursor, when the question is whom they pointed at


class Moments(Struct, frozen=True):
    """When the things that are animated happened."""

    counted: float = LONG_AGO
    revealed: float = LONG_AGO
    shared: float = LONG_AGO  # cards last left the table
    shares: tuple[Share, ...] = ()  # those cards
    scored: float = LONG_AGO

    def after(self, event: events.Event, decided: Decided, now: float) -> "Moments":
        match event:
            case events.Undo():
                return Moments()
            case events.Count():
                return Moments(counted=now)
            case events.Score():
                return Moments(scored=now)
            case events.Pick():
                return replace(self, shared=now, shares=decided.shares)
            case _ if decided.revealed:
                return Moments(revealed=now, shared=now, shares=decided.shares)
        return self


class LetheScene(Scene, frozen=True):
    phase: Phase
    step: Step
    turn: int  # from 1
    turns: int
    deck: int  # how many cards are still to be dealt
    table: Cards
    seats: tuple[Seat, ...]
    it: int
    moments: Moments
    seen: Chase | None = None  # in `ask`: the answers so far, which the whole table saw
    asking: Asking | None = None
    outcome: Reveal | None = None  # the latest reveal, until the next count
    picker: int | None = None
    cursor: Card | None = None  # what GO would pick


def _step(state: State, counting: bool) -> Step:
    if state.stage is Phase.FINISHED:
        return Step.SCORES
    if state.stage is Phase.DRAFTING:
        return Step.CONFIRM if state.played_out else Step.PICK
    if state.counted:
        return Step.COUNT if counting else Step.ASK
    return Step.READY


def scene_of(
    state: State, counting: bool, moments: Moments, asking: Asking | None, cursor: Card | None
) -> LetheScene:
    step = _step(state, counting)
    winners = [seat for seat, standing in enumerate(standings(state) or ()) if standing.won]
    seats = tuple(
        Seat(player.name, player.tint, hand, best_split(hand), n in state.secrets, n in winners)
        for n, (player, hand) in enumerate(zip(state.setup.players, state.hands, strict=True))
    )
    return LetheScene(
        phase=state.phase,
        step=step,
        turn=state.turn,
        turns=-(-len(state.setup.deck) // (len(state.seats) - 1)),
        deck=len(state.deck),
        table=state.table,
        seats=seats,
        it=state.it,
        moments=moments,
        seen=follow(state.setup, state.it, state.seen) if step is Step.ASK else None,
        asking=asking if step is Step.ASK else None,
        outcome=None if state.counted else state.outcome,
        picker=picker(state),
        cursor=cursor,
    )


def ring_light(scene: LetheScene) -> Glow:
    """The rings wear the colour of whoever picks, or else of It. A shared win has no colour."""
    if scene.phase is Phase.PAUSED:
        return Glow()
    if scene.step is Step.SCORES:
        winner, *sharers = (seat for seat in scene.seats if seat.won)
        return Glow(Mood.CHEER, None if sharers else winner.tint, scene.moments.scored)
    tint = scene.seats[scene.it if scene.picker is None else scene.picker].tint
    if scene.step is Step.COUNT:
        return Glow(Mood.COUNT, tint, scene.moments.counted)
    return Glow(tint=tint)
