"""The picture of The Lethe on the title screen, apart from its screens for a quick start."""

from pygame import FRect

from tagbox.ui.canvas import Canvas, around
from tagbox.ui.palette import PLUM
from tagbox.ui.widgets import playing_card


def paint_cover(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box, PLUM, 10)
    width = min(box.w / 3.1, 96)
    for index, (rank, suit) in enumerate((("J", "club"), ("Q", "heart"), ("K", "spade"))):
        at = box.centerx + (index - 1) * width * 0.85, box.centery + (-14 if index == 1 else 8)
        playing_card(canvas, around(at, width, width * 1.45), rank, suit)
