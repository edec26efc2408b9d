"""A picture and a few sentences."""

import math

from pygame import FRect

from tagbox.engine.scenes import Corners, Poster
from tagbox.engine.view import Frame
from tagbox.i18n import _
from tagbox.ui.art import GamesCanvas, Picture
from tagbox.ui.canvas import BODY, HEIGHT, LEFT, TOP, WIDTH, Canvas, around
from tagbox.ui.palette import CREAM, FELT, GOLD, INK, MIST, RAISED, WELL, WHITE, WOOD
from tagbox.ui.text import Face
from tagbox.ui.widgets import card, emblem, socket, tray

STAGE = FRect(BODY.x + 8, BODY.y + 12, 460, 470)


def _empty_board(canvas: Canvas, stage: FRect) -> None:
    for cell in tray(canvas, stage).values():
        socket(canvas, cell.center, 52)


def _rings(canvas: Canvas, stage: FRect) -> None:
    """Where each ring's walk starts, and which way it goes."""
    for number, centre in enumerate(((stage.centerx, stage.y + y) for y in (128, 342)), 1):
        canvas.disc(centre, 204, WELL)
        canvas.disc(centre, 124, FELT)
        canvas.icon("turn", (centre[0], centre[1] - 3), 96, GOLD)
        caption = around((centre[0] - 162, centre[1]), 110, 56)
        canvas.text(_("Ring {number}", number=number), caption, 26, INK, Face.BOLD)
        for pixel in range(24):
            angle = math.tau * pixel / 24
            at = centre[0] + 82 * math.sin(angle), centre[1] - 82 * math.cos(angle)
            canvas.disc(at, 16, RAISED if pixel else WHITE)


ILLUSTRATIONS: dict[str, Picture] = {"empty-board": _empty_board, "rings": _rings}


def paint_poster(canvas: GamesCanvas, scene: Poster, view: Frame) -> None:
    left = BODY.x + 24
    if picture := ILLUSTRATIONS.get(scene.picture) or canvas.picture(scene.picture):
        card(canvas, STAGE, WOOD, 20)
        picture(canvas, STAGE)
        left = STAGE.right + 36
    elif scene.picture:
        # Pages of a series keep one layout. A lone page leaves more room for its words.
        stage = STAGE if scene.pages > 1 else FRect(STAGE.topleft, (270, STAGE.h))
        emblem(canvas, stage, scene.picture)
        left = stage.right + 36
    page = FRect(left, STAGE.y, BODY.right - 12 - left, STAGE.h - (36 if scene.pages > 1 else 0))
    _words(canvas, page, scene)
    if scene.pages > 1:
        pitch = min(28, page.w / scene.pages)
        for number in range(1, scene.pages + 1):
            centre = page.x + 9 + pitch * (number - 1), STAGE.bottom - 10
            canvas.disc(centre, *((18, GOLD) if number == scene.page else (10, MIST)))


def paint_corners(canvas: Canvas, scene: Corners, view: Frame) -> None:
    page = FRect(0, 0, WIDTH, HEIGHT).inflate(-8, -4)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        for arm in (FRect(0, 0, 72, 8), FRect(0, 0, 8, 72)):
            canvas.panel(arm.move_to(**{corner: getattr(page, corner)}), GOLD, 0)
    _words(canvas, BODY.inflate(-260, -80), Poster(scene.title, scene.text))


def _words(canvas: Canvas, page: FRect, scene: Poster) -> None:
    """The title and the text, together in the middle of the page."""

    def set_from(target: Canvas, top: float) -> float:
        head = FRect(page.x, top, page.w, 96)
        head.h = target.text(scene.title, head, 44, GOLD, Face.BOLD, LEFT, TOP).h + 20
        rest = FRect(page.x, head.bottom, page.w, page.h - head.h)
        return head.h + target.text(scene.text, rest, 30, CREAM, align=LEFT, down=TOP).h

    set_from(canvas, page.centery - set_from(Canvas(canvas.size), page.y) / 2)
