"""The field of a marble's ferrite disc."""

from math import acos, cos, pi, sin, sqrt, tau
from random import Random

from tagbox import reference
from tagbox.sensing import Vector

REMANENCE_MT = 220.0  # grade Y10
PIECES = 6

_RADIUS, _HEIGHT = reference.MAGNET_DIAMETER_MM / 2, reference.MAGNET_HEIGHT_MM
_STRENGTH = REMANENCE_MT * (pi * _RADIUS**2 * _HEIGHT) / (4 * pi) / PIECES
# A sensor is too near for the disc to be one dipole. A ring of them this wide has its spread.
_RING_MM = sqrt(_RADIUS**2 / 2 - _HEIGHT**2 / 6)


class Magnet:
    def __init__(self, tilt: float, heading: float) -> None:
        self._axis = (sin(tilt) * cos(heading), sin(tilt) * sin(heading), cos(tilt))
        across = (cos(tilt) * cos(heading), cos(tilt) * sin(heading), -sin(tilt))
        along = (-sin(heading), cos(heading), 0.0)
        self._pieces = [
            [_RING_MM * (a * cos(turn) + b * sin(turn)) for a, b in zip(across, along, strict=True)]
            for turn in (tau * piece / PIECES for piece in range(PIECES))
        ]

    @classmethod
    def any_way_up(cls, random: Random) -> "Magnet":
        return cls(acos(random.uniform(-1, 1)), random.uniform(0, tau))

    def field(self, x: float, y: float, z: float) -> Vector:
        """In mT, at so many mm from the centre."""
        ax, ay, az = self._axis
        bx = by = bz = 0.0
        for px, py, pz in self._pieces:
            dx, dy, dz = x - px, y - py, z - pz
            square = dx * dx + dy * dy + dz * dz
            outward = 3 * (ax * dx + ay * dy + az * dz) / square
            scale = _STRENGTH / square**1.5
            bx += scale * (outward * dx - ax)
            by += scale * (outward * dy - ay)
            bz += scale * (outward * dz - az)
        return bx, by, bz
