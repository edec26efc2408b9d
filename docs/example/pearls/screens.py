"""The painters. They are imported only when something is to be drawn."""

from pygame import FRect

from tagbox import api
from tagbox.api import palette
from tagbox.api.draw import BODY, Canvas, Face, rows, widgets

from .host import Seabed

TRAY = FRect(BODY.x, BODY.y, 690, BODY.h - 8)
SCORES = FRect(TRAY.right + 20, BODY.y, BODY.w - TRAY.w - 20, 360)


def paint_seabed(canvas: Canvas, scene: Seabed, view: api.Frame) -> None:
    for hole, cell in widgets.tray(canvas, TRAY).items():
        if hole in scene.found:
            canvas.disc(cell.center, 92, palette.TINTS[scene.found[hole]])
            canvas.icon("pearls-shell", cell.center, 68, palette.INK)
        elif hole in scene.clues:
            canvas.text(str(scene.clues[hole]), cell, 64, palette.INK, Face.BOLD)
        elif hole in scene.marbles:
            widgets.marble(canvas, cell.center, 76, api.Colour.WHITE, worth=False)
        elif hole in scene.missing:
            widgets.socket(canvas, cell.center, 56)
            widgets.ring(canvas, cell.center, 84, palette.CREAM)
    chips = rows(SCORES, 4, gap=12)
    for seat, player in enumerate(scene.players):
        score = str(scene.scores[seat])
        widgets.side_chip(canvas, chips[seat], player.name, player.tint, score, seat == scene.turn)


def paint_cover(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box, palette.WELL, 10)
    canvas.icon("pearls-shell", box.center, min(box.size) * 0.8, palette.CREAM)
