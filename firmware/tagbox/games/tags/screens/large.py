"""A round in large type: topics, letters and what to do now, with no picture of the marbles."""

from pygame import FRect

from tagbox.api.draw import LEFT, Canvas, Face, layer, rows, widgets
from tagbox.api.palette import ALARM, CREAM, GOLD, INK, RGB, TINTS, WOOD, mix
from tagbox.api.rules import COLUMN_NAMES, Tint

from ..rules.setup import Letter
from ..scene import CATEGORY_LOOKS, FAMILY_LOOK, Column
from . import pieces

TOPICS = rows(FRect(8, 80, 812, 350), 5, 8)
LETTERS = FRect(828, 80, 188, 350)
CALL = FRect(8, 440, 1008, 70)


@layer
def paint_topics(
    canvas: Canvas, columns: tuple[Column, ...], chosen: int | None, marks: dict[Tint, str]
) -> None:
    """One to a line, since a column's width is what keeps the usual ones small."""
    for index, (column, box) in enumerate(zip(columns, TOPICS, strict=False)):
        holder, topic = column.held_by, column.topic
        face = GOLD if index == chosen else mix(CREAM, TINTS[holder], 0.7) if holder else CREAM
        widgets.card(canvas, box, face)
        name, worth = FRect(box.topleft, (58, box.h)), FRect(box.right - 66, box.y, 30, box.h)
        canvas.panel(name, CATEGORY_LOOKS.get(topic.category, FAMILY_LOOK)[1])
        canvas.text(COLUMN_NAMES[index], name, 42, CREAM, Face.BOLD)
        room = FRect(name.right + 12, box.y + 1, worth.x - name.right - 14, box.h - 4)
        canvas.text(topic.text, room, 56, INK, Face.NARROW, LEFT, least=20)
        if holder:
            widgets.counter(
                canvas, (box.right - 34, box.centery), 48, TINTS[holder], marks.get(holder, "")
            )
        else:
            canvas.text(str(topic.stars), worth, 34, INK, Face.BOLD)
            canvas.icon("star", (box.right - 22, box.centery), 30, INK)


@layer
def paint_letters(canvas: Canvas, letters: tuple[Letter | str, ...]) -> None:
    widgets.card(canvas, LETTERS, WOOD)
    boxes = rows(LETTERS.inflate(-10, -10), 4, 5)
    for row, (letter, box) in enumerate(zip(letters or ("",) * 4, boxes, strict=True)):
        pieces.letter_tag(canvas, box, letter, row, scale=1.6)


@layer
def paint_call(canvas: Canvas, words: str, colour: RGB) -> None:
    canvas.panel(CALL, colour)
    ink = CREAM if colour == ALARM else INK
    canvas.text(words, CALL.inflate(-24, -10), 56, ink, Face.BOLD, least=24)
