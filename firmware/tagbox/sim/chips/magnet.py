"""The field of a disc magnet: the current round its rim, and from afar a dipole."""

from math import cos, hypot, pi, sin, sqrt, tau
from random import Random

from msgspec import Struct

from tagbox import reference
from tagbox.sensing import Vector

REMANENCE_MT = 220.0  # grade Y10
GRADE_ERROR = 0.08
SIZE_ERROR = 0.05  # of the volume: a tenth of a millimetre on each dimension
CENTRING_MM = 0.2
FAR_RADII = 8  # from here on a dipole is within 2%, of a field that is a few times the noise


class Disc(Struct, frozen=True):
    diameter: float
    height: float = reference.MAGNET_HEIGHT_MM
    remanence: float = REMANENCE_MT
    off_centre: float = 0.0  # how far from its marble's centre it was glued

    @classmethod
    def as_sold(cls, diameter: float, random: Random) -> "Disc":
        return cls(
            diameter,
            reference.MAGNET_HEIGHT_MM * (1 + random.uniform(-SIZE_ERROR, SIZE_ERROR)),
            REMANENCE_MT * (1 + random.uniform(-GRADE_ERROR, GRADE_ERROR)),
            random.uniform(0, CENTRING_MM),
        )


class Magnet:
    """A disc that lies one way up. `axis` is a unit vector."""

    def __init__(self, disc: Disc, axis: Vector, centre: Vector = (0.0, 0.0, 0.0)) -> None:
        self.disc, self.axis, self.centre = disc, axis, centre
        self._radius = disc.diameter / 2
        self._far = (FAR_RADII * self._radius) ** 2
        self._moment = disc.remanence * self._radius**2 * disc.height / 4

    @classmethod
    def any_way_up(cls, disc: Disc, random: Random) -> "Magnet":
        x, y, z = (disc.off_centre * part for part in any_direction(random))
        return cls(disc, any_direction(random), (x, y, z))

    def turned(self, turn: Vector) -> "Magnet":
        """About the direction of `turn`, by as many radians as it is long."""
        if not (angle := hypot(*turn)):
            return self
        kx, ky, kz = turn[0] / angle, turn[1] / angle, turn[2] / angle
        c, s = cos(angle), sin(angle)

        def rotated(x: float, y: float, z: float) -> Vector:  # by Rodrigues's formula
            along = (kx * x + ky * y + kz * z) * (1 - c)
            return (
                x * c + (ky * z - kz * y) * s + kx * along,
                y * c + (kz * x - kx * z) * s + ky * along,
                z * c + (kx * y - ky * x) * s + kz * along,
            )

        return Magnet(self.disc, rotated(*self.axis), rotated(*self.centre))

    def field(self, x: float, y: float, z: float) -> Vector:
        """In mT, at so many mm from the marble's centre."""
        (ax, ay, az), (cx, cy, cz) = self.axis, self.centre
        x, y, z = x - cx, y - cy, z - cz
        square, along = x * x + y * y + z * z, ax * x + ay * y + az * z
        if square > self._far:
            axial = -self._moment / square**1.5
            outward = -3 * axial * along / square
        else:
            # Two loops, at Gauss's points, stand for the whole rim.
            aside, apart = sqrt(max(square - along**2, 1e-6)), self.disc.height / sqrt(12)
            upper, lower = (_loop(self._radius, aside, along + dz) for dz in (apart, -apart))
            current = self.disc.remanence * self.disc.height / 2
            outward = current * (upper[0] + lower[0]) / aside
            axial = current * (upper[1] + lower[1]) - outward * along
        return outward * x + axial * ax, outward * y + axial * ay, outward * z + axial * az


def any_direction(random: Random) -> Vector:
    up, heading = random.uniform(-1, 1), random.uniform(0, tau)
    level = sqrt(1 - up * up)
    return level * cos(heading), level * sin(heading), up


def _loop(radius: float, aside: float, along: float) -> tuple[float, float]:
    """A current loop's field for each unit of µ0·I: away from its axis, and along it."""
    near, far = (radius - aside) ** 2 + along**2, (radius + aside) ** 2 + along**2
    first, second = _elliptic(1 - near / far)
    square, scale = aside**2 + along**2, 1 / (tau * sqrt(far))
    return (
        scale * along / aside * (second * (radius**2 + square) / near - first),
        scale * (second * (radius**2 - square) / near + first),
    )


def _elliptic(m: float) -> tuple[float, float]:
    """The complete integrals K(m) and E(m), by the arithmetic-geometric mean."""
    a, b, weight, lost = 1.0, sqrt(1 - m), 1.0, m / 2
    while (half := (a - b) / 2) > 1e-9:
        a, b, weight, lost = a - half, sqrt(a * b), 2 * weight, lost + weight * half**2
    first = pi / (a + b)
    return first, first * (1 - lost)
