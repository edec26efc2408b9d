"""Where things lie in the window, on the same 1024 by 600 page that the screens use."""

import math

from pygame import FRect

from tagbox.board import Button, Hole
from tagbox.reference import TOPIC_CENTRES
from tagbox.ui.canvas import Point, around

BOX = FRect(150, 6, 734, 584)
SCREEN = FRect(162, 18, 600, 351.5)
KEYS = FRect(894, 10, 124, 580)
MARBLE = 42
SMALL_MARBLE = 22

RING_RADIUS = 38
RINGS = ((823, 68), (823, 162))
CUP = (823, 282)
CUP_SIZE = 84
BUTTONS = {
    Button.BACK: around((788, 440), 32, 32),
    Button.LEFT: around((823, 440), 32, 32),
    Button.RIGHT: around((858, 440), 32, 32),
    Button.GO: around((823, 510), 78, 78),
}
SPARES = FRect(8, 440, 134, 148)
BOWLS = tuple(FRect(8, 8 + 108 * seat, 134, 100) for seat in range(4))


def hole(which: Hole) -> Point:
    return SCREEN.x + SCREEN.w * TOPIC_CENTRES[which.column], 405 + 50.5 * which.row


def in_bowl(bowl: FRect, number: int) -> Point:
    """Marbles lie in rows of five under the bowl's label."""
    row, column = divmod(number, 5)
    return bowl.x + 19 + 24 * column, bowl.y + 38 + (bowl.h - 52) / 3 * row


def on_ring(ring: int, pixel: int, pixels: int) -> Point:
    angle = math.tau * pixel / pixels
    x, y = RINGS[ring]
    return x + RING_RADIUS * math.sin(angle), y - RING_RADIUS * math.cos(angle)
