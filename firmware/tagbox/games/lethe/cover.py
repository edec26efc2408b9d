"""The picture of The Lethe on the title screen, apart from its screens for a quick start."""

from pygame import FRect

from tagbox.api.draw import Canvas, around
from tagbox.api.palette import PLUM

from .faces import bare_card
from .rules.cards import card_named


def paint_cover(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box, PLUM, 10)
    width = min(box.w / 3.1, 96)
    for index, name in enumerate(("JC", "QH", "KS")):
        at = box.centerx + (index - 1) * width * 0.85, box.centery + (-14 if index == 1 else 8)
        bare_card(canvas, around(at, width, width * 1.3), card_named(name))
