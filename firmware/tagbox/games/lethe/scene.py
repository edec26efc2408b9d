"""What anyone may see of a game of The Lethe: no secret choice, and not the deck's order."""

from enum import StrEnum

from msgspec import Struct

from tagbox.board import Tint
from tagbox.engine.view import Scene
from tagbox.games.lethe.rules import Ask
from tagbox.games.lethe.rules.cards import Card, Cards, Split
from tagbox.games.lethe.rules.state import Chase, Outcome, Phase, Share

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
    outcome: Outcome | None = None  # the latest reveal, until the next count
    picker: int | None = None
    cursor: Card | None = None  # what GO would pick
