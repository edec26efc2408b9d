"""Where things are over the board, how they move, and the fields that are not marbles'.

Places are in mm from the centre of a marble seated in A1: along the row, down the column, and up.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import atan2, cos, dist, hypot, sin, sqrt, tau
from random import Random

from tagbox import reference
from tagbox.board import Hole
from tagbox.sensing import Vector
from tagbox.sim.chips.magnet import Disc, Magnet, any_direction

Path = Callable[[float], Vector]  # a place, by the seconds since the move began
Spin = Callable[[float], Vector]  # how far a marble has turned by then: see `Magnet.turned`
Stray = Callable[[Vector], Vector]  # a field in mT, by place

GRAVITY = 9810.0  # mm/s²
RADIUS_MM = reference.MARBLE_DIAMETER_MM / 2
ROLLING_MM = 4.0  # a marble on the plate is this much higher than one in a hole
PLATE_MM = ROLLING_MM - RADIUS_MM
SEAT_MM = sqrt(RADIUS_MM**2 - PLATE_MM**2)  # a hole's radius
TREMOR = ((8.0, 12.0), (0.05, 0.2))  # Hz and mm, on each axis
SWAY = ((0.4, 1.5), (0.5, 2.0))
# Where the marbles in a fist are, from the lowest.
FIST = ((0, 0, 0), (21, 0, 7), (-10, 18, 7), (-10, -18, 7), (3, 0, 26), (-19, 0, 26))
SPEAKER = Disc(8.0, 1.5, 1200.0)  # what leaks from one in a phone: a guess
SPEAKERS_APART_MM = 130.0
ON_THE_MARBLES_MM = RADIUS_MM + 4  # the middle of a phone that lies there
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


def supported(path: Path) -> Path:
    """No marble goes through the plate: it rolls over it, and down the rim of each hole."""

    def held_up(t: float) -> Vector:
        x, y, z = path(t)
        if z >= ROLLING_MM:
            return x, y, z
        from_rim = max(0.0, SEAT_MM - dist((x, y, 0.0), above(nearest((x, y, z)))))
        return x, y, max(z, PLATE_MM + sqrt(RADIUS_MM**2 - from_rim**2))

    return held_up


def nearest(place: Vector) -> Hole:
    column, row = round(place[0] / reference.PITCH_MM), round(place[1] / reference.PITCH_MM)
    return Hole.at(min(max(column, 0), reference.COLUMNS - 1), min(max(row, 0), reference.ROWS - 1))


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


def tremor(random: Random) -> Path:
    """How far a hand is from where it means to be: none is still."""
    waves = [
        [
            (tau * random.uniform(*hz), random.uniform(*mm), random.uniform(0, tau))
            for hz, mm in (TREMOR, SWAY)
        ]
        for _ in "xyz"
    ]

    def off(t: float) -> Vector:
        x, y, z = [a * sin(u * t + p) + b * sin(v * t + q) for (u, a, p), (v, b, q) in waves]
        return x, y, z

    return off


def shaking(path: Path, random: Random) -> Path:
    off = tremor(random)
    # Cached, since it is asked for each marble in the hand at each sensor.
    return lru_cache(maxsize=1)(supported(lambda t: total(path(t), off(t))))


def speaker(place: Vector, strength: float = 1.0) -> Stray:
    disc = Disc(SPEAKER.diameter, SPEAKER.height, SPEAKER.remanence * strength)
    magnet = Magnet(disc, (0.0, 0.0, 1.0))
    return lambda sensor: field_at(sensor, magnet, place)


def under(hole: Hole, strength: float) -> Stray:
    """A magnet beneath the box, which gives so many mT at this hole's sensor."""
    place, sensor = above(hole, -reference.GAP_MM - 30), above(hole, -reference.GAP_MM)
    return speaker(place, strength / speaker(place)(sensor)[2])


def phone(place: Vector, heading: float) -> Stray:
    """Its loudspeaker is at `place`, and its weaker earpiece lies towards `heading`."""
    length = (SPEAKERS_APART_MM * cos(heading), SPEAKERS_APART_MM * sin(heading), 0.0)
    loud, ear = speaker(place), speaker(total(place, length), -0.5)
    return lambda sensor: total(loud(sensor), ear(sensor))
