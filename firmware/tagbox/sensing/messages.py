"""Readings become moves. Here is what sensing tells the loop, and what the loop asks of it."""

from enum import Enum, auto

from msgspec import Struct

from tagbox.board import Button, Colour, Hole
from tagbox.drivers.grid import Vector as Vector
from tagbox.parts import Message
from tagbox.sensing.grades import Grades
from tagbox.sensing.moment import Moment


class Lifted(Message, frozen=True, eq=False):
    """A marble has left its hole. Two are equal if they tell of the same move, however late."""

    hole: Hole
    left_ago: float = 0.0  # seconds since the hole first read empty
    took: float = 0.0  # and how long the marble had been rising by then

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lifted) and self.hole is other.hole

    def __hash__(self) -> int:
        return hash(self.hole)


class Placed(Message, frozen=True, eq=False):
    """A marble has come to rest. Two are equal if they tell of the same move, however late."""

    hole: Hole
    landed_ago: float = 0.0  # seconds
    colour: Colour | None = None  # if the marbles are graded, and this one leaves no doubt

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Placed) and (self.hole, self.colour) == (other.hole, other.colour)

    def __hash__(self) -> int:
        return hash((self.hole, self.colour))


class Sorted(Message, frozen=True):
    """Every seated graded marble's colour, as well as it is known. None is doubt.

    It follows each survey, and the `Placed` that fills the board, when the marbles can be ranked
    against the set's counts. It comes again if a full board with a doubt is stirred.
    """

    colours: dict[Hole, Colour | None]
    moments: dict[Hole, Moment] = {}  # what they were judged by
    weak: Hole | None = None  # its marble has now had to be named in several rounds


class Strayed(Message, frozen=True):
    """A field that is no marble's lies over these holes. With none, it has gone."""

    holes: frozenset[Hole]


class Surveyed(Message, frozen=True):
    """The whole board, read afresh: at start-up, after a fault, and when `left_out` changes.

    No `Lifted` or `Placed` comes before the first survey, or between a fault and the next.
    It follows the grid's `Health(fault=None)`, if there was a fault.
    """

    present: frozenset[Hole]


class Fields(Message, frozen=True):
    """Each wired hole's field less its baseline, in mT; None where the sensor is silent.

    A grid that measures nothing gives True for full and False for empty.
    Sent about ten times a second at `Pace.LIVE`, fault or no fault, left-out holes included.

    `moments` has each hole that measures a field, full or empty, with the neighbours' marbles taken
    off, and averaged over the last few scans. `still` is the holes where those scans agree.
    """

    strengths: dict[Hole, float | bool | None]
    moments: dict[Hole, Moment] = {}
    still: frozenset[Hole] = frozenset()


class Calibrated(Message, frozen=True):
    """New empty-board baselines, in force already and worth storing.

    It answers `GridOrders.calibration`. Drift is followed in memory, and never stored.
    """

    baselines: dict[Hole, Vector]
    calibration: int  # the order that it answers, or 0
    occupied: frozenset[Hole] = frozenset()  # these seemed to hold a marble, so nothing changed


class Alone(Message, frozen=True):
    """The grid is silent, and one sensor that is wired straight to the Pi reads this.

    It answers `GridOrders.trial`. With no `fields`, that sensor has gone silent too.
    """

    fields: Fields | None
    zeroed: bool = False  # whether its empty reading has been measured, and taken off


class Tapped(Message, frozen=True):
    """A marble was rolled in the cup, and the reader read its tag."""

    uid: str  # upper-case hex


class Pressed(Message, frozen=True):
    """Sent as the button goes down."""

    button: Button


class Held(Message, frozen=True):
    """Sent when a button has been down for 0.7 s, and then about seven times a second."""

    button: Button
    repeat: int = 0


class Pace(Enum):
    """How closely a page wants the grid watched."""

    IDLE = auto()  # menus: a scan or two a second
    WATCH = auto()  # any move is reported within 0.35 s
    RACE = auto()  # the sand is running: lifts are reported as fast as the wire allows
    LIVE = auto()  # as WATCH, with `Fields`


class Told(Struct, frozen=True):
    """What a game knows of the marbles, which helps the grid to judge what it feels."""

    colours: dict[Hole, Colour] = {}
    dealt: bool = False  # a round is under way, so a marble that lands is one of these come back
    seated: frozenset[Hole] = frozenset()  # unless it is a race, a hop of these is no move


class GridOrders(Struct, frozen=True):
    pace: Pace = Pace.IDLE
    baselines: dict[Hole, Vector] = {}  # the stored ones; a hole with none uses zero
    left_out: frozenset[Hole] = frozenset()  # never a move, never a fault
    calibration: int = 0  # each new number asks for one calibration
    grades: Grades | None = None  # None for uniform marbles
    counts: dict[Colour, int] = {}  # of the enrolled set, if there is one
    told: Told = Told()
    trial: bool = False  # whether to look for a lone sensor while the whole grid is silent
