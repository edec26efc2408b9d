"""Painters lay a frame out on a page of 1024 by 600."""

from tagbox.api import BODY, Colour, Face, around, palette, widgets


def paint_board(canvas, scene, view):
    for hole, cell in widgets.tray(canvas, BODY.inflate(-300, 0).move(-150, 0)).items():
        if hole is scene.wanted:
            canvas.disc(cell.center, 100, palette.GOLD)
        if hole in scene.present:
            widgets.marble(canvas, cell.center, 72, Colour.WHITE, worth=False)
        else:
            widgets.socket(canvas, cell.center, 56)
    score = around((BODY.right - 150, BODY.centery), 260, 200)
    canvas.text(str(scene.score), score, 160, palette.GOLD, Face.BOLD)


def paint_marble(canvas, box):
    canvas.icon("pluck-target", box.center, min(box.size) * 0.9, palette.GOLD)
    widgets.marble(canvas, box.center, min(box.size) * 0.45, Colour.BLUE, worth=False)


def paint_cover(canvas, box):
    canvas.panel(box, palette.WELL, 10)
    paint_marble(canvas, box)


PICTURES = {"pluck-marble": paint_marble}
