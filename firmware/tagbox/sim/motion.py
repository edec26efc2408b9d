"""Where things are over the board, how they move, and the fields that are not marbles'.

Places are in mm from the centre of a marble seated in A1: along the row, down the column, and up.
"""

from collections.abc import Callable
from functools import lru_cache
from math import cos, sin, sqrt, tau
from random import Random

from tagbox import reference
from tagbox.board import Hole
from tagbox.sensing import Vector
from tagbox.sim.chips.magnet import Disc, Magnet

Path = Callable[[float], Vector]  # a place, by the seconds since the move began
Stray = Callable[[Vector], Vector]  # a field in mT, by place

GRAVITY = 9810.0  # mm/s²
ROLLING_MM = 4.0  # a marble on the plate is this much higher than one in a hole
TREMOR = ((8.0, 12.0), (0.05, 0.2))  # Hz and mm, on each axis
SWAY = ((0.4, 1.5), (0.5, 2.0))
# Where the marbles in a fist are, from the lowest.
FIST = ((0, 0, 0), (21, 0, 7), (-10, 18, 7), (-10, -18, 7), (3, 0, 26), (-19, 0, 26))
SPEAKER = Disc(8.0, 1.5, 1200.0)  # what leaks from one in a phone: a guess
SPEAKERS_APART_MM = 130.0
ON_THE_MARBLES_MM = reference.MARBLE_DIAMETER_MM / 2 + 4  # the middle of a phone that lies there


def above(hole: Hole, height: float = 0.0) -> Vector:
    return hole.column * reference.PITCH_MM, hole.row * reference.PITCH_MM, height


def total(*vectors: Vector) -> Vector:
    x, y, z = map(sum, zip(*vectors, strict=True))
    return x, y, z


def field_at(place: Vector, magnet: Magnet, origin: Vector) -> Vector:
    return magnet.field(place[0] - origin[0], place[1] - origin[1], place[2] - origin[2])


def flight_s(height: float) -> float:
    return 2 * sqrt(2 * height / GRAVITY)


def flight(start: Hole, end: Hole, height: float) -> Path:
    """Thrown so high, it is down again after `flight_s`."""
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
        share = min(max(t / seconds, 0.0), 1.0)
        return x + dx * share, y + dy * share, z + dz * share

    return path


def reach(start: Vector, end: Vector, seconds: float) -> Path:
    """As a hand goes: slowly at both ends."""
    straight = line(start, end, 1.0)
    return lambda t: straight((1 - cos(min(t / seconds, 1.0) * tau / 2)) / 2)


def beside(path: Path, offset: Vector) -> Path:
    return lambda t: total(path(t), offset)


def shaking(path: Path, random: Random) -> Path:
    """No hand is still, and none can press a marble through the plate."""
    waves = [
        [
            (tau * random.uniform(*hz), random.uniform(*mm), random.uniform(0, tau))
            for hz, mm in (TREMOR, SWAY)
        ]
        for _ in "xyz"
    ]

    @lru_cache(maxsize=1)  # every marble in the hand asks, for every sensor
    def shaken(t: float) -> Vector:
        x, y, z = (
            at + sum(size * sin(speed * t + phase) for speed, size, phase in axis)
            for at, axis in zip(path(t), waves, strict=True)
        )
        return x, y, max(z, ROLLING_MM)

    return shaken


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
