"""A picture and a few sentences."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from tagbox.board import Colour
from tagbox.engine.scenes import Poster
from tagbox.engine.view import View
from tagbox.games.lethe.screens.illustrations import LETHE_PICTURES
from tagbox.games.tags.rules.scoring import POINTS
from tagbox.games.tags.rules.setup import Letter, Topic
from tagbox.games.tags.screens.pieces import letter_tag, topic_tag
from tagbox.text import counted
from tagbox.ui.canvas import BODY, LEFT, TOP, Canvas, Point, around
from tagbox.ui.palette import ALARM, CREAM, FELT, GOLD, GOOD, INK, MIST, RAISED, WELL, WHITE, WOOD
from tagbox.ui.text import Face
from tagbox.ui.widgets import card, cup, emblem, marble, socket, speech, tray

STAGE = FRect(BODY.x + 8, BODY.y + 12, 460, 470)

_BIRDS = Topic("Birds", "Nature & Science", 2)


def _at(x: float, y: float) -> Point:
    return STAGE.x + x, STAGE.y + y


def _caption(canvas: Canvas, words: str, centre: Point, width: float = 200) -> None:
    canvas.text(words, around(centre, width, 56), 26, INK, Face.BOLD)


def _fill(canvas: Canvas) -> None:
    cup(canvas, _at(112, 124), 170, Colour.BLUE)
    _caption(canvas, "Blue, black: roll, then drop in", _at(230, 240), 430)
    canvas.icon("play", _at(238, 124), 64, INK)
    marble(canvas, _at(316, 124), 66, Colour.BLUE, worth=False)
    marble(canvas, _at(398, 124), 66, Colour.BLACK, worth=False)
    for place in range(5):
        centre = _at(66 + 82 * place, 348)
        if place < 4:
            marble(canvas, centre, 66, Colour.WHITE, worth=False)
        else:
            socket(canvas, centre, 54)
    _caption(canvas, "White: straight in", _at(230, 420), 400)


def _turn(canvas: Canvas) -> None:
    topic_tag(canvas, around(_at(320, 100), 200, 150), _BIRDS, tail=_at(320, 0)[0])
    letter_tag(canvas, around(_at(92, 276), 128, 76), Letter("P", ""), 1)
    canvas.icon("play", _at(216, 276), 48, INK)
    canvas.disc(_at(320, 276), 116, GOLD)
    marble(canvas, _at(320, 276), 88, Colour.BLUE)
    speech(canvas, "“Penguin!”", FRect(_at(60, 362), (240, 68)))


def _answer(canvas: Canvas) -> None:
    topic_tag(canvas, FRect(_at(26, 22), (250, 124)), Topic("Cold things", "Characteristics", 2))
    letter_tag(canvas, around(_at(366, 84), 128, 76), Letter("S", ""), 0)
    answers = (
        ("Snow drift", "the first word counts", True),
        ("The South Pole", "“the” and “a” are ignored", True),
        ("Stone", "not specific: some are hot", False),
    )
    for index, (answer, why, right) in enumerate(answers):
        box = FRect(_at(26, 168 + 96 * index), (408, 82))
        card(canvas, box)
        badge = box.x + 42, box.centery
        canvas.disc(badge, 52, GOOD if right else ALARM)
        canvas.icon("check" if right else "cross", badge, 32, INK if right else CREAM)
        words = FRect(box.x + 84, box.y + 8, box.w - 96, 36)
        canvas.text(answer, words, 31, INK, Face.BOLD, LEFT)
        canvas.text(why, words.move(0, 32), 23, INK, align=LEFT)


def _object(canvas: Canvas) -> None:
    speech(canvas, "“A bat is no bird!”", FRect(_at(50, 32), (360, 76)), ALARM, CREAM)
    marble(canvas, _at(230, 196), 92, Colour.BLACK)
    canvas.icon("down", _at(230, 286), 72, INK)
    for place, colour in ((-1, Colour.WHITE), (1, Colour.BLUE)):
        marble(canvas, _at(230 + 136 * place, 376), 92, colour)
    socket(canvas, _at(230, 376), 76)


def _score(canvas: Canvas) -> None:
    for place, (colour, points) in enumerate(POINTS.items()):
        marble(canvas, _at(90 + 140 * place, 94), 100, colour)
        _caption(canvas, counted(points, "point"), _at(90 + 140 * place, 176), 130)
    topic_tag(canvas, FRect(_at(30, 250), (200, 160)), Topic("Insects", _BIRDS.category, 3))
    canvas.text("+3", around(_at(342, 292), 180, 70), 68, INK, Face.BOLD)
    canvas.text("for the column’s last marble", around(_at(342, 366), 200, 70), 24, INK)


def _empty_board(canvas: Canvas) -> None:
    for cell in tray(canvas, STAGE).values():
        socket(canvas, cell.center, 52)


def _rings(canvas: Canvas) -> None:
    """Where each ring's walk starts, and which way it goes."""
    for number, centre in enumerate((_at(230, 128), _at(230, 342)), 1):
        canvas.disc(centre, 204, WELL)
        canvas.disc(centre, 124, FELT)
        canvas.icon("turn", (centre[0], centre[1] - 3), 96, GOLD)
        _caption(canvas, f"Ring {number}", (centre[0] - 162, centre[1]), 110)
        for pixel in range(24):
            angle = math.tau * pixel / 24
            at = centre[0] + 82 * math.sin(angle), centre[1] - 82 * math.cos(angle)
            canvas.disc(at, 16, RAISED if pixel else WHITE)


ILLUSTRATIONS: dict[str, Callable[[Canvas], None]] = {
    "tags-fill": _fill,
    "tags-turn": _turn,
    "tags-answer": _answer,
    "tags-object": _object,
    "tags-score": _score,
    "empty-board": _empty_board,
    "rings": _rings,
    **{name: partial(paint, stage=STAGE) for name, paint in LETHE_PICTURES.items()},
}


def paint_poster(canvas: Canvas, scene: Poster, view: View) -> None:
    left = BODY.x + 24
    if scene.picture in ILLUSTRATIONS:
        card(canvas, STAGE, WOOD, 20)
        ILLUSTRATIONS[scene.picture](canvas)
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


def _words(canvas: Canvas, page: FRect, scene: Poster) -> None:
    """The title and the text, together in the middle of the page."""

    def set_from(target: Canvas, top: float) -> float:
        head = FRect(page.x, top, page.w, 96)
        head.h = target.text(scene.title, head, 44, GOLD, Face.BOLD, LEFT, TOP).h + 20
        rest = FRect(page.x, head.bottom, page.w, page.h - head.h)
        return head.h + target.text(scene.text, rest, 30, CREAM, align=LEFT, down=TOP).h

    set_from(canvas, page.centery - set_from(Canvas(canvas.size), page.y) / 2)
