"""What sensing asks of any grid."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol, TypeVar, runtime_checkable

from tagbox.board import Hole
from tagbox.config.sections import GridConfig
from tagbox.drivers.wires import Advice

Vector = tuple[float, float, float]  # mT
Sample = tuple[Vector, int]  # the field, and a count that moves on with each conversion
_Cause = TypeVar("_Cause")


class JammedSensor(OSError):
    """Reading this hole jams the bus until a time-out, so it is seldom tried. Others work."""


class JammedBus(OSError):
    """The whole bus is jammed: no hole can be read, and each try waits for a time-out."""

    suspect: Hole | None = None  # the hole that was being read when a working bus jammed


class Grid(Protocol):
    """Subclass this to drive the sensors under the holes. Only `read` must be written."""

    def read(self, hole: Hole) -> Sample | bool | None:
        """Return the field, or whether the hole is full, or None while its sensor starts up."""

    def open(self) -> None:
        """Open the bus now, so that doctor can tell a bad bus from silent sensors."""
        return

    def diagnose(self, silent: Mapping[Hole, OSError | None]) -> Iterator[Advice]:
        """Tell doctor why these holes failed, if any did, and whatever else is wrong."""
        for cause, holes in by_cause({h: str(e or "no reading") for h, e in silent.items()}):
            yield f"{holes}: {cause}.", "Check the wiring, and [grid] in the config."

    def close(self) -> None:
        """Let go of the devices."""
        return


class SwitchGrid(Grid):
    """A grid that reads all of its holes at once, so that a scan is cheap."""


class Axes:
    """How a sensor lies. Readings are in the board's terms, and stored baselines in the chip's."""

    def __init__(self, names: Sequence[str] = "xyz") -> None:
        """`names` has the board's x, y and z, in the chip's terms."""
        board = [("xyz".index(name[-1]), -1 if name[0] == "-" else 1) for name in names]
        chip = sorted((source, axis, sign) for axis, (source, sign) in enumerate(board))
        self._board, self._chip = board, [(axis, sign) for _, axis, sign in chip]

    def to_board(self, field: Vector) -> Vector:
        return _turn(field, self._board)

    def to_chip(self, field: Vector) -> Vector:
        return _turn(field, self._chip)


def _turn(field: Vector, sources: list[tuple[int, int]]) -> Vector:
    (x, x_sign), (y, y_sign), (z, z_sign) = sources
    return field[x] * x_sign, field[y] * y_sign, field[z] * z_sign


class TurnedGrid(Grid):
    """A grid whose sensors' axes are not the board's."""

    axes: Axes


def axes_of(grid: Grid) -> Axes:
    return grid.axes if isinstance(grid, TurnedGrid) else Axes()


@runtime_checkable
class Revivable(Protocol):
    """A grid that may be able to cut its sensors' supply."""

    def is_frozen(self, hole: Hole) -> bool:
        """Whether its sensor answered when last read, but had measured nothing."""

    def power_off(self) -> bool:
        """Cut the sensors' supply, and return whether the box has a pin that can."""

    def power_on(self) -> None: ...


@runtime_checkable
class Triable(Protocol):
    """A grid whose kind of sensor can be tried singly, before the rest is built."""

    def lone_sensor(self) -> tuple[GridConfig, Grid] | None:
        """A grid of one hole, if a sensor answers with nothing between it and the Pi."""


def by_cause(causes: Mapping[Hole, _Cause]) -> Iterator[tuple[_Cause, str]]:
    for cause in dict.fromkeys(causes.values()):
        yield cause, ", ".join(hole for hole in causes if causes[hole] == cause)
