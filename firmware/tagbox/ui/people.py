"""The speller, and the ledgers of History."""

from pygame import FRect

from tagbox.engine.scenes import Ledger, Speller
from tagbox.engine.view import Frame
from tagbox.i18n import _
from tagbox.menus.ready_names import MOST_OFFERS
from tagbox.ui.canvas import LEFT, Canvas, around, columns, rows
from tagbox.ui.menus import CONTENT
from tagbox.ui.palette import CREAM, GOLD, INK, PENCIL, RAISED
from tagbox.ui.text import Face
from tagbox.ui.widgets import card, heading


def paint_speller(canvas: Canvas, scene: Speller, view: Frame) -> None:
    heading(canvas, scene.title)
    field = FRect(CONTENT.topleft, (CONTENT.w, 96))
    card(canvas, field)
    room = field.inflate(-110, -24)
    typed = canvas.text(scene.text, room, 62, INK, Face.BOLD)
    space = 18 if scene.text.endswith(" ") else 0
    canvas.panel(FRect(typed.right + 5 + space, field.bottom - 26, 30, 6), PENCIL, 3)

    offers = FRect(CONTENT.x, CONTENT.bottom - 76, CONTENT.w, 68)
    keyboard = FRect(CONTENT.x, field.bottom + 18, CONTENT.w, offers.y - field.bottom - 38)
    boxes = _keys(keyboard, scene.keys) + columns(offers, MOST_OFFERS, 10)[: len(scene.offers)]
    for index, (key, box) in enumerate(zip(scene.keys + scene.offers, boxes, strict=True)):
        chosen, offered = index == scene.cursor, index >= len(scene.keys)
        canvas.choice(box.inflate(10, 10), index, scene.cursor)
        card(canvas, box, GOLD if chosen else CREAM if offered else RAISED)
        size, ink = 44 if len(key) == 1 else 30, INK if chosen or offered else CREAM
        canvas.text(key, box.inflate(-12, -4), size, ink, Face.BOLD)


def _keys(keyboard: FRect, keys: tuple[str, ...]) -> list[FRect]:
    """Three full rows, in which a word's key is two letters wide."""
    spans = [1 if len(key) == 1 else 2 for key in keys]
    across = -(-sum(spans) // 3)
    lines: list[list[int]] = [[], [], []]
    for index, span in enumerate(spans):
        lines[sum(spans[:index]) // across].append(span)
    boxes = []
    for line, row in zip(lines, rows(keyboard, 3, 16), strict=True):
        x = row.x
        for span in line:
            boxes.append(FRect(x, row.y, (row.w + 10) * span / sum(line) - 10, row.h))
            x = boxes[-1].right + 10
    return boxes


def paint_ledger(canvas: Canvas, scene: Ledger, view: Frame) -> None:
    place = _("{number} of {total}", number=scene.page, total=scene.pages)
    heading(canvas, scene.title, place if scene.pages > 1 else "")
    sheet = FRect(CONTENT.topleft, (CONTENT.w, CONTENT.h - 6))
    card(canvas, sheet)
    if not scene.rows:
        canvas.icon("trophy", (sheet.centerx, sheet.centery - 36), 120, PENCIL)
        under = around((sheet.centerx, sheet.centery + 60), sheet.w, 40)
        canvas.text(_("Nothing here yet"), under, 30, PENCIL)
        return
    top = FRect(sheet.x + 24, sheet.y + 8, sheet.w - 48, 44 if scene.headings else 0)
    spans = _ledger_columns(canvas, top, (scene.headings, *scene.rows))
    for title, span in zip(scene.headings, spans, strict=False):
        canvas.text(title, span, 21, PENCIL, Face.BOLD, LEFT)
    tall = (sheet.bottom - top.bottom - 10) / max(6, len(scene.rows))
    for index, row in enumerate(scene.rows):
        y = top.bottom + index * tall
        if index % 2 == 0:
            canvas.panel(FRect(sheet.x + 10, y, sheet.w - 20, tall), (244, 229, 198), 10)
        for cell, span in zip(row, spans, strict=False):
            canvas.text(cell, FRect(span.x, y + 4, span.w, tall - 8), 29, INK, Face.NARROW, LEFT)


def _ledger_columns(canvas: Canvas, box: FRect, table: tuple[tuple[str, ...], ...]) -> list[FRect]:
    """Each column's share of the width. When it is short, the widest give way."""
    spans = columns(box, max(map(len, table)), 20)
    widths = [
        8 + max(canvas.measure(row[at], CONTENT, 29, Face.NARROW)[1] for row in table if row[at:])
        for at in range(len(spans))
    ]
    room = sum(span.w for span in spans)
    for settled, at in enumerate(sorted(range(len(spans)), key=widths.__getitem__)):
        spans[at].w = min(widths[at], room / (len(spans) - settled))
        room -= spans[at].w
    x = box.x
    for span in spans:
        span.x, span.w = x, span.w + room / len(spans)
        x = span.right + 20
    return spans
