"""Where things are over the board, and how they move.

Places are in mm from the centre of a marble seated in A1: along the row, down the column, and up.
"""

from collections.abc import Callable, Iterable
from math import atan2, cos, dist, hypot, sin, sqrt, tau
from random import Random

from tagbox import reference
from tagbox.board import Hole
from tagbox.sensing import Vector
from tagbox.sim.chips.magnet import Magnet, any_direction

Path = Callable[[float], Vector]  # a place, by the seconds since the move began
Spin = Callable[[float], Vector]  # how far a marble has turned by then: see `Magnet.turned`
Stray = Callable[[Vector], Vector]  # a field in mT, by place

GRAVITY = 9810.0  # mm/s²
RADIUS_MM = reference.MARBLE_DIAMETER_MM / 2
ROLLING_MM = 4.0  # a marble on the plate is this much higher than one in a hole
PLATE_MM = ROLLING_MM - RADIUS_MM
# The printed bowl of hardware/cad: its floor's thickness, and its radius near the foot.
BOWL_FLOOR_MM, BOWL_INSIDE_MM, BOWL_OUTSIDE_MM = 2.0, 41.0, 42.0


def above(hole: Hole, height: float = 0.0) -> Vector:
    return hole.column * reference.PITCH_MM, hole.row * reference.PITCH_MM, height


def total(*vectors: Vector) -> Vector:
    x = y = z = 0.0
    for dx, dy, dz in vectors:
        x, y, z = x + dx, y + dy, z + dz
    return x, y, z


def scaled(vector: Vector, by: float) -> Vector:
    return vector[0] * by, vector[1] * by, vector[2] * by


def field_at(place: Vector, magnet: Magnet, origin: Vector) -> Vector:
    return magnet.field(place[0] - origin[0], place[1] - origin[1], place[2] - origin[2])


def flight_s(height: float) -> float:
    return 2 * sqrt(2 * height / GRAVITY)


def flight(start: Hole, end: Hole, height: float) -> Path:
    """The path of a marble that is thrown so high, and is down again after `flight_s`."""
    seconds = flight_s(height)
    ground = line(above(start), above(end), seconds)

    def path(t: float) -> Vector:
        x, y, _ = ground(t)
        return x, y, max(0.0, GRAVITY * t * (seconds - t) / 2)

    return path


def line(start: Vector, end: Vector, seconds: float) -> Path:
    x, y, z = start
    dx, dy, dz = end[0] - x, end[1] - y, end[2] - z

    def path(t: float) -> Vector:
        share = _share(t, seconds)
        return x + dx * share, y + dy * share, z + dz * share

    return path


def reach(start: Vector, end: Vector, seconds: float) -> Path:
    """The path of a hand, which is slow at both ends."""
    straight = line(start, end, 1.0)
    return lambda t: straight((1 - cos(_share(t, seconds) * tau / 2)) / 2)


def _share(t: float, seconds: float) -> float:
    return 1.0 if t >= seconds else max(t, 0.0) / seconds


def staying(place: Vector) -> Path:
    return lambda t: place


def turning(turn: Vector, seconds: float) -> Spin:
    return line((0.0, 0.0, 0.0), turn, seconds)


def any_turn(random: Random) -> Vector:
    """A random rotation, after which every way up is equally likely."""
    w, x, y, z = (random.gauss() for _ in "wxyz")  # a quaternion
    return scaled((x, y, z), 2 * atan2(hypot(x, y, z), abs(w)) / hypot(x, y, z))


def across(axis: Vector, random: Random) -> Vector:
    """A unit vector at a right angle to `axis`."""
    some = any_direction(random)
    square = total(some, scaled(axis, -sum(a * b for a, b in zip(some, axis, strict=True))))
    return scaled(square, 1 / hypot(*square))


def heap(count: int, random: Random) -> list[Vector]:
    """Where so many marbles lie in the bowl, from the middle of its underside."""
    places: list[Vector] = []

    def dropped() -> Vector:
        out, heading = (BOWL_INSIDE_MM - RADIUS_MM) * sqrt(random.random()), random.uniform(0, tau)
        x, y = out * cos(heading), out * sin(heading)
        overlaps = ((4 * RADIUS_MM**2 - (x - a) ** 2 - (y - b) ** 2, z) for a, b, z in places)
        heights = [z + sqrt(overlap) for overlap, z in overlaps if overlap > 0]
        return x, y, max(heights, default=BOWL_FLOOR_MM + RADIUS_MM)

    for _ in range(count):  # each rolls to the lowest place that it finds
        places.append(min((dropped() for _ in range(30)), key=lambda place: place[2]))
    return places


def bowl_at(x: float, y: float, full: Iterable[Hole]) -> Vector:
    """Where the middle of the bowl's underside rests: on the plate, or on marbles in its way."""
    in_the_way = any(dist((x, y, 0.0), above(hole)) < BOWL_OUTSIDE_MM + RADIUS_MM for hole in full)
    return x, y, RADIUS_MM if in_the_way else PLATE_MM


def beside(path: Path, offset: Vector) -> Path:
    return lambda t: total(path(t), offset)
