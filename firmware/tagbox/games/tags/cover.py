"""The picture on the title screen. It is not in screens/, so the box can start without those."""

from pygame import FRect

from tagbox.api.draw import Canvas, Face, around, widgets
from tagbox.api.palette import CREAM, FELT, WOOD
from tagbox.api.rules import Colour


def paint_cover(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box, WOOD, 10)
    white, blue, black = Colour
    marbles = ((white, blue, white), (black, white, blue), (white, white, black))
    pitch = min(box.w / 4.3, 74)
    for row, (letter, colours) in enumerate(zip("KST", marbles, strict=True)):
        y = box.centery + (row - 1) * min(pitch, 64)
        tag = around((box.centerx - 1.5 * pitch, y), pitch * 0.74, pitch * 0.7)
        canvas.panel(tag, FELT, 10)
        canvas.text(letter, tag, pitch * 0.52, CREAM, Face.BOLD)
        for column, colour in enumerate(colours):
            widgets.marble(
                canvas, (box.centerx + (column - 0.5) * pitch, y), pitch * 0.7, colour, False
            )
