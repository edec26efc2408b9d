"""The things a player touches: holes, marbles and buttons."""

from collections import Counter
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from tagbox import reference
from tagbox.i18n import N_, _

COLUMN_NAMES = "ABCDE"


class Hole(StrEnum):
    """A place for a marble. Iteration is in reading order: A1, B1 … E4.

    Its `column` and `row` count from 0, at A1.
    """

    A1, B1, C1, D1, E1 = "A1", "B1", "C1", "D1", "E1"
    A2, B2, C2, D2, E2 = "A2", "B2", "C2", "D2", "E2"
    A3, B3, C3, D3, E3 = "A3", "B3", "C3", "D3", "E3"
    A4, B4, C4, D4, E4 = "A4", "B4", "C4", "D4", "E4"

    def __init__(self, name: str) -> None:
        self.column = COLUMN_NAMES.index(name[0])
        self.row = int(name[1]) - 1

    @classmethod
    def at(cls, column: int, row: int) -> "Hole":
        return cls(f"{COLUMN_NAMES[column]}{row + 1}")


HOLES = tuple(Hole)
_ENGRAVED = {
    # Translators: a hole, by its column's letter and the shape that marks its row.
    "circle": N_("{column}-circle"),
    "triangle": N_("{column}-triangle"),
    "square": N_("{column}-square"),
    "diamond": N_("{column}-diamond"),
}


def engraved(hole: Hole) -> str:
    """Return what players call a hole. B2 is "B-triangle", as the plate marks rows with shapes."""
    return _(_ENGRAVED[reference.ROW_MARKS[hole.row]], column=COLUMN_NAMES[hole.column])


@lru_cache(maxsize=4)
def holes_but(left_out: frozenset[Hole]) -> tuple[Hole, ...]:
    """Return the holes that are in play, in reading order."""
    return tuple(hole for hole in HOLES if hole not in left_out)


class Colour(StrEnum):
    """A marble's colour."""

    WHITE = "white"
    BLUE = "blue"
    BLACK = "black"

    @property
    def initial(self) -> str:
        return "K" if self is Colour.BLACK else self[0].upper()


COLOURS = tuple(Colour)
POINTS = {Colour.WHITE: 1, Colour.BLUE: 2, Colour.BLACK: 3}
USUAL_MARBLES = {Colour(name): count for name, count in reference.MARBLE_COUNTS.items()}


class Tint(StrEnum):
    """The colour of a player or a team."""

    RED = "red"
    TEAL = "teal"
    YELLOW = "yellow"
    PURPLE = "purple"
    GREEN = "green"
    ORANGE = "orange"
    BLUE = "blue"
    PINK = "pink"


class Button(StrEnum):
    """One of the four buttons. They are listed as they sit on the box, from the left."""

    BACK = "back"
    LEFT = "left"
    RIGHT = "right"
    GO = "go"


def button_name(button: Button) -> str:
    # Translators: a button, as every prompt names it. GO is written on its cap, and stays GO.
    names = {Button.BACK: _("BACK"), Button.LEFT: _("LEFT"), Button.RIGHT: _("RIGHT")}
    return names.get(button, button.name)


class MarbleSet(Struct, frozen=True):
    """The marbles that the box has been shown.

    `counts` is kept apart from `colours` so that a lost marble can be replaced without
    finding out which one it was: the new UID joins, and the count stays.
    """

    colours: dict[str, Colour] = {}  # by UID, in upper-case hex
    counts: dict[Colour, int] = {}

    @classmethod
    def of(cls, colours: dict[str, Colour]) -> "MarbleSet":
        """Whatever comes on top of the usual set is a spare, and is not counted."""
        counts = Counter(colours.values())
        return cls(colours, dict(USUAL_MARBLES if counts >= Counter(USUAL_MARBLES) else counts))
