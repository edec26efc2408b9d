"""What a sensor's field says of the magnet above it, whichever way up that lies."""

from collections.abc import Collection, Mapping
from functools import cache
from math import exp, hypot

from msgspec import Struct

from tagbox import reference
from tagbox.board import HOLES, Hole
from tagbox.drivers.grid import Vector

ZERO: Vector = (0.0, 0.0, 0.0)
FAINT_MT = 0.4  # a field that is too weak to reach the next hole

# How far the reference disc is from being a point, seen from its sensor. It is a first guess:
# each colour's own flatness is learnt from the marbles.
FLATNESS = (
    reference.MAGNET_DIAMETER_MM**2 / 16 - reference.MAGNET_HEIGHT_MM**2 / 12
) / reference.GAP_MM**2


class Moment(Struct, frozen=True):
    """One hole's magnet as its sensor sees it. `Grades.weigh` makes it fit to compare."""

    size: float  # in mT: the length of (Bx, By, Bz/2), which no turn of a dipole changes
    upright: float = 0.0  # 0 when the magnet's axis is level, 1 when it is vertical

    @classmethod
    def of(cls, field: Vector) -> "Moment":
        x, y, z = field
        size = hypot(x, y, z / 2)
        return cls(round(size, 4), round((z / 2 / size) ** 2, 3) if size else 0.0)

    @property
    def bulge(self) -> float:
        """What a disc at this angle adds to the logarithm of `size`, for each unit of flatness.

        A disc reads stronger on edge than lying flat. The curve is fitted to a cylinder's field.
        """
        u = self.upright
        return 4.88 + u * (-15.22 + u * (9.94 - u * 5.07))

    @property
    def level(self) -> float:
        """`size`, corrected for the angle as if the magnet were the reference disc."""
        return self.size * exp(-FLATNESS * self.bulge)


@cache
def neighbours(hole: Hole) -> tuple[Hole, ...]:
    return tuple(
        other
        for other in HOLES
        if max(abs(other.column - hole.column), abs(other.row - hole.row)) == 1
    )


def spill(hole: Hole, field: Vector) -> dict[Hole, Vector]:
    """What the marble that gives `field` in `hole` adds at the sensors round it."""
    moment = Moment.of(field)
    if moment.size < FAINT_MT:
        return {}
    scale = moment.level / moment.size
    mx, my, mz = -field[0] * scale, -field[1] * scale, field[2] / 2 * scale
    fields = {}
    for other, (x, y, z), falloff in _bearings(hole):
        along = 3 * (mx * x + my * y + mz * z)
        fields[other] = (
            falloff * (along * x - mx),
            falloff * (along * y - my),
            falloff * (along * z - mz),
        )
    return fields


@cache
def _bearings(hole: Hole) -> list[tuple[Hole, Vector, float]]:
    """The direction from a marble to each sensor round it, and how much weaker it is there."""
    bearings = []
    for other in neighbours(hole):
        x = (other.column - hole.column) * reference.PITCH_MM / reference.GAP_MM
        y = (other.row - hole.row) * reference.PITCH_MM / reference.GAP_MM
        far = hypot(x, y, 1)
        bearings.append((other, (x / far, y / far, -1 / far), far**-3))
    return bearings


def moments(fields: Mapping[Hole, Vector]) -> dict[Hole, Moment]:
    """From each hole's field less its baseline, with the neighbours' marbles taken off."""
    own = dict(fields)
    for hole, field in fields.items():
        for other, stray in spill(hole, field).items():
            if other in own:
                own[other] = minus(own[other], stray)
    return {hole: Moment.of(field) for hole, field in own.items()}


def mean_of(fields: Collection[Vector]) -> Vector:
    x, y, z = map(sum, zip(*fields, strict=True))
    return x / len(fields), y / len(fields), z / len(fields)


def plus(a: Vector, b: Vector) -> Vector:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]
