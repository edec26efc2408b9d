"""What a switch feels from its own piece and from the others, with every error at its limit."""

import math
from typing import NamedTuple

import numpy as np

from hardware.magnets.magnet import FLUX_INDEX_LIMIT, Magnet
from hardware.starter import design

MAGNET = Magnet("Y10", 12, 3)
LOOK_ALIKES = (Magnet("Y30", 12, 3), Magnet("N35", 6, 2))
SUBSTITUTE = Magnet("Y30", 6, 2)

EARTH_MT = 0.065
PAPER_AND_GLUE = 0.5
RECESS = design.POCKET_DEPTH - MAGNET.height
# From the magnet's face to the Hall element, which may lie anywhere in the switch's body.
GAP = RECESS + design.CARD + PAPER_AND_GLUE + design.BODY_THICKNESS
HANDIWORK = 1.0  # how far off centre the magnet may be glued, and the switch too
PLAY = (design.WELL - design.PIECE) / math.sqrt(2)
OFFSET = PLAY + 2 * HANDIWORK


class Margins(NamedTuple):
    seated: float  # at least
    empty: float  # at most

    @property
    def hold(self) -> bool:
        return self.seated > design.OPERATE_MT[1] and self.empty < design.RELEASE_MT[0]


def margins(magnet: Magnet) -> Margins:
    weakest, strongest = magnet.polarisations
    stray = strongest * _neighbours(magnet) + EARTH_MT
    own = min(_upward(magnet, offset, GAP) for offset in np.linspace(0, OFFSET, 20))
    return Margins(weakest * own - stray, stray)


def reach() -> int:
    """The lift from which even the keenest switch cannot newly see a piece."""
    enough = (design.OPERATE_MT[0] - margins(MAGNET).empty) / MAGNET.polarisations[1]
    return next(lift for lift in range(100) if _upward(MAGNET, 0, design.CARD + lift) < enough)


def is_safe(magnet: Magnet) -> bool:
    return magnet.flux_indices()[1] < FLUX_INDEX_LIMIT


def _upward(magnet: Magnet, offset: float, gap: float) -> float:
    return float(magnet.field((offset, 0, gap + magnet.height / 2))[2])


def _neighbours(magnet: Magnet) -> float:
    """At the worst hole, from nineteen pieces all the same way up, all leaning towards it."""
    places = np.array([(hole.x, hole.y) for hole in design.HOLES])
    apart = np.linalg.norm(places[:, None] - places, axis=-1)
    distances = apart[apart > 0] - OFFSET
    points = [(distance, 0, design.CARD + magnet.height / 2) for distance in distances]
    return float(np.abs(magnet.field(points)[:, 2]).reshape(len(places), -1).sum(axis=1).max())
