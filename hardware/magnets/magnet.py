"""A disc magnet's field, close by and far away, and its flux index."""

import math

import magpylib
import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

from tagbox import reference

Array = NDArray[np.float64]

# The range of remanence in mT, and the recoil permeability.
GRADES = {
    "Y10": (200.0, 235.0, 1.2),
    "Y30": (370.0, 400.0, 1.1),
    "N35": (1170.0, 1220.0, 1.05),
    "N42": (1280.0, 1320.0, 1.05),
}
FLUX_INDEX_LIMIT = 50.0  # kG²mm², for a magnet that a child could swallow
PROBE_DISTANCE = 0.38  # from a gaussmeter's tip to its element


class Magnet(msgspec.Struct, frozen=True):
    grade: str = "Y10"
    diameter: float = reference.MAGNET_DIAMETER_MM
    height: float = reference.MAGNET_HEIGHT_MM

    def __str__(self) -> str:
        return f"{self.grade} {self.diameter:g}×{self.height:g} mm"

    @property
    def volume(self) -> float:
        return math.pi * self.diameter**2 / 4 * self.height

    @property
    def polarisations(self) -> tuple[float, float]:
        """The weakest and the strongest of the grade. A flat disc's own field weakens it."""
        weakest, strongest, permeability = GRADES[self.grade]
        demagnetising = 1 / (1 + 4 / math.sqrt(math.pi) * self.height / self.diameter)
        loss = 1 + demagnetising * (permeability - 1)
        return weakest / loss, strongest / loss

    def field(self, points: ArrayLike) -> Array:
        """For each mT of polarisation, in the magnet's own frame with its axis along z."""
        size = (self.diameter, self.height)
        disc = magpylib.magnet.Cylinder(dimension=size, polarization=(0, 0, 1))
        return np.asarray(disc.getB(points))

    def field_at(self, points: Array, axes: Array) -> Array:
        """For each mT, at each point from the centre of a magnet whose axis is that unit vector."""
        along = (points * axes).sum(axis=1, keepdims=True)
        across = points - along * axes
        radius = np.linalg.norm(across, axis=1, keepdims=True)
        local = self.field(np.hstack((radius, 0 * radius, along)))
        return np.asarray(local[:, :1] * across / np.maximum(radius, 1e-12) + local[:, 2:] * axes)

    def field_below(self, distance: float | Array, axes: Array) -> Array:
        points = np.zeros_like(axes)
        points[:, 2] = -distance
        return self.field_at(points, axes)

    def flux_indices(self) -> tuple[float, float]:
        """The peak field over a pole, squared, times the pole's area.

        This is a safety figure, so the upper one leaves out the disc's weakening of itself.
        """
        radii = np.linspace(0, self.diameter / 2, 400)
        points = [(radius, 0, self.height / 2 + PROBE_DISTANCE) for radius in radii]
        kilogauss = float(self.field(points)[:, 2].max()) / 100
        least, most = self.polarisations[0], GRADES[self.grade][1]
        area = self.volume / self.height
        return (least * kilogauss) ** 2 * area, (most * kilogauss) ** 2 * area


def couplings(sources: ArrayLike, sensors: ArrayLike) -> Array:
    """[sensor, source] gives the matrix from a source's mT·mm³ to the sensor's mT.

    Beyond a few diameters any magnet is a dipole. One straight over a sensor is left out.
    """
    offsets = np.asarray(sensors, float)[:, None] - np.asarray(sources, float)[None]
    points = offsets.reshape(-1, 3)
    fields = [magpylib.misc.Dipole(moment=axis).getH(points) for axis in np.eye(3)]
    matrices = np.stack(fields, axis=-1).reshape(*offsets.shape, 3)
    matrices[~offsets[..., :2].any(axis=-1)] = 0
    return matrices


def most_along(matrices: Array, directions: Array) -> Array:
    """[sensor, direction] gives the field that way with every source turned to add to it."""
    return np.asarray(np.linalg.norm(directions @ matrices, axis=-1).sum(axis=1))


def sphere(count: int = 2000) -> Array:
    """Evenly spread unit vectors, from pole to pole."""
    up = np.linspace(1, -1, count)
    turn = np.arange(count) * math.pi * (3 - math.sqrt(5))
    level = np.sqrt(1 - up**2)
    return np.column_stack((level * np.cos(turn), level * np.sin(turn), up))
