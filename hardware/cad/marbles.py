"""A marble is two identical halves. The magnet and the tag stand on edge across the seam.

So each half prints on its whole flat face, and no roof is wider than the magnet is thick.
"""

from build123d import Box, Cylinder, Part, Pos, Rot, Sphere

from hardware.cad import bought
from hardware.cad.stock import MARBLE_RADIUS
from hardware.cad.turned import ON_BED, rod

RIM_PLAY = 0.3  # on the magnet's diameter
FACE_PLAY = 0.2  # on its height
CROWN = 0.5  # spare height at the top of a slot, where the printer's arch sags
WALL = 0.8  # between the two slots
TAG_SLOT = (bought.TAG_DIAMETER + 0.6, 0.8)  # takes the sticker on its backing paper
PINS = ((-6.5, 0.0), (6.5, 0.0))  # scraps of 1.75 mm filament line the halves up
PIN_HOLE = (2.0, 4.0)


def tag_offset(magnet_height: float) -> float:
    return (magnet_height + FACE_PLAY) / 2 + WALL + TAG_SLOT[1] / 2


def half(diameter: float, height: float) -> Part:
    """For a disc of this size, whose axis lies along x."""
    dome = Sphere(MARBLE_RADIUS, arc_size1=0, align=ON_BED)
    pocket = _slot(diameter + RIM_PLAY, height + FACE_PLAY)
    crown = Box(height + FACE_PLAY, diameter / 3, diameter + RIM_PLAY + 2 * CROWN)
    tag = Pos(tag_offset(height), 0) * _slot(*TAG_SLOT)
    return dome - pocket - crown - tag - [rod(*PIN_HOLE, at) for at in PINS]


def _slot(diameter: float, width: float) -> Part:
    return Rot(0, 90, 0) * Cylinder(diameter / 2, width)
