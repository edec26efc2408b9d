"""Menus, and the phones' invitation."""

from functools import lru_cache

import pygame
from pygame import FRect

from tagbox.board import Button
from tagbox.drivers.wifi import Network
from tagbox.engine.page import STEPS
from tagbox.engine.scenes import Entry, Menu
from tagbox.engine.view import Frame
from tagbox.i18n import _
from tagbox.menus.phones import Join
from tagbox.ui.canvas import BODY, LEFT, RIGHT, TOP, Canvas, Presses, columns, rows, steps
from tagbox.ui.palette import CREAM, GOLD, GOOD, INK, MIST, RAISED, TINTS, WELL, css
from tagbox.ui.text import Face
from tagbox.ui.widgets import TITLE, card, emblem, heading

CONTENT = FRect(TITLE.x, TITLE.bottom + 8, TITLE.w, BODY.bottom - TITLE.bottom - 8)
ROW, TIGHT_ROW = 71, 60
RAIL = 34
STAND = FRect(CONTENT.topleft, (212, 6 * ROW - 11))

PLATE = FRect(BODY.x + 12, BODY.y + 24, 440, 440)
WORDS = FRect(PLATE.right + 40, PLATE.y, BODY.right - PLATE.right - 52, PLATE.h)
QUIET_MODULES = 4  # the margin that scanners need


def paint_menu(canvas: Canvas, scene: Menu, view: Frame) -> None:
    count = len(scene.entries)
    room = FRect(STAND.right + 20, CONTENT.y, CONTENT.right - STAND.right - 20, CONTENT.h)
    if scene.text:
        most = FRect(room.topleft, (room.w, room.h - 22 - ROW * min(3, count)))
        used = canvas.text(scene.text, most, 28, CREAM, align=LEFT, down=TOP).h + 22
        room = FRect(room.x, room.y + used, room.w, room.h - used)
    # The rows close up a little if that saves scrolling.
    pitch = min(ROW, room.h / max(1, count)) if count * TIGHT_ROW <= room.h else ROW
    shown = min(count, max(1, int((room.h + 2) // pitch)))
    first = min(max(0, scene.cursor - shown // 2), count - shown)
    heading(canvas, scene.title, _place(scene.cursor + 1, count) if shown < count else "")
    current = scene.entries[scene.cursor] if count else Entry("")
    emblem(canvas, STAND, current.icon or ("players" if current.tint else "settings"), current.tint)
    done = (Button.GO,) if scene.editing else ()  # GO ends the editing, and frees the cursor
    if shown < count:
        room.w -= RAIL + 10
        rail = FRect(room.right + 10, room.y, RAIL, shown * ROW - 7)
        _rail(canvas, rail, range(first, first + shown), scene, done)
    for place, entry in enumerate(scene.entries[first : first + shown]):
        box = FRect(room.x, room.y + place * pitch, room.w, pitch - 11)
        chosen = first + place == scene.cursor
        reach = () if chosen else (*done, *steps(first + place - scene.cursor))
        canvas.touchable(box.inflate(0, 12), (*reach, Button.GO))
        _menu_row(canvas, box, entry, chosen, chosen and scene.editing)


def _rail(canvas: Canvas, rail: FRect, shown: range, scene: Menu, done: Presses) -> None:
    """A swipe, or a touch on either half, brings the rows beyond that end into sight."""
    count, track = len(scene.entries), rail.inflate(10 - RAIL, -2 * RAIL)
    top, tall = track.y + track.h * shown.start / count, track.h * len(shown) / count
    canvas.panel(track, WELL, 5)
    canvas.panel(FRect(track.x, top, track.w, tall), MIST, 5)
    ends = (("m4 17 8-10 8 10z", rail.top + 16), ("m4 7 8 10 8-10z", rail.bottom - 16))
    beyond = max(0, shown.start - 1), min(count - 1, shown.stop)
    for half, row, (arrow, y) in zip(rows(rail.inflate(20, 0), 2), beyond, ends, strict=True):
        colour = css(RAISED if row in shown else GOLD)
        canvas.shapes(f'<path d="{arrow}" fill="{colour}"/>', (24, 24), (rail.centerx, y), RAIL)
        canvas.scrolls.append((*done, *steps(row - scene.cursor)))
        canvas.touchable(half, canvas.scrolls[-1])


def _place(number: int, total: int) -> str:
    return _("{number} of {total}", number=number, total=total)


def _menu_row(canvas: Canvas, box: FRect, entry: Entry, chosen: bool, editing: bool) -> None:
    ink = INK if chosen else CREAM
    card(canvas, box, (CREAM if editing else GOLD) if chosen else RAISED)
    left, right = box.x + 76, box.right - 20
    badge = box.x + 38, box.centery
    if entry.tint:
        canvas.disc(badge, 46, WELL)
        canvas.disc(badge, 40, TINTS[entry.tint])
    elif not entry.icon:
        canvas.disc(badge, 12, INK if chosen else GOLD)
    if entry.icon:
        size, colour = (28, INK) if entry.tint else (36, INK if chosen else GOLD)
        canvas.icon(entry.icon, badge, size, colour)
    if entry.checked is not None:
        _switch(canvas, FRect(right - 76, box.centery - 20, 76, 40), entry.checked)
        right -= 92
    if entry.value:
        right = _value(canvas, FRect(left, box.y, right - left, box.h), entry, chosen, editing)
    label = FRect(left, box.y + 3, right - left, box.h - 6)
    canvas.text(entry.label, label, 30, ink, Face.BOLD if chosen else Face.PLAIN, LEFT)


def _value(canvas: Canvas, box: FRect, entry: Entry, chosen: bool, editing: bool) -> float:
    """Set the value at the right of the box, and return where the label must end."""
    label = min(canvas.measure(entry.label, box, 30, Face.BOLD)[1], box.w / 2)
    room = FRect(box.x + label + 24, box.y + 8, box.w - label - 24, box.h - 16)
    if not editing:
        return canvas.text(entry.value, room, 27, INK if chosen else MIST, align=RIGHT).x - 20
    size, width = canvas.measure(entry.value, room.inflate(-100, 0), 29, Face.BOLD)
    dial = FRect(0, room.y, min(room.w, max(220, width + 104)), room.h)
    dial.right = room.right + 12
    canvas.panel(dial, GOLD, 10)
    for half, button in zip(columns(dial.inflate(16, 24), 2), STEPS, strict=True):
        canvas.touchable(half, button)
    canvas.icon("left", (dial.x + 24, dial.centery), 48, INK)
    canvas.icon("right", (dial.right - 24, dial.centery), 48, INK)
    canvas.text(entry.value, dial.inflate(-98, 0), size, INK, Face.BOLD)
    return dial.x - 20


def _switch(canvas: Canvas, box: FRect, on: bool) -> None:
    canvas.panel(box, WELL, box.h)
    knob = (box.right - 20 if on else box.x + 20), box.centery
    canvas.disc(knob, 32, GOOD if on else MIST)
    canvas.icon("check" if on else "cross", knob, 20, INK)


def paint_join(canvas: Canvas, scene: Join, view: Frame) -> None:
    if scene.hotspot:
        _paint_two_steps(canvas, scene, scene.hotspot)
        return
    card(canvas, PLATE, CREAM, 20)
    canvas.image(_qr_code(scene.link, int(PLATE.w * canvas.scale)), PLATE.center)
    canvas.text(scene.title, FRect(WORDS.topleft, (WORDS.w, 64)), 52, GOLD, Face.BOLD, LEFT)
    canvas.text(scene.text, FRect(WORDS.x, WORDS.y + 68, WORDS.w, 76), 28, CREAM, align=LEFT)
    _figures(canvas, WORDS.y + 172, _("No camera? Open this in a browser"), scene.address)
    _figures(canvas, WORDS.y + 316, _("Then type the code"), _in_halves(scene.code))


def _paint_two_steps(canvas: Canvas, scene: Join, hotspot: Network) -> None:
    """The codes stand far apart, so that a camera sees one at a time."""
    from segno.helpers import make_wifi_data

    wifi = make_wifi_data(hotspot.name, hotspot.password, "WPA")
    network = (_("Network"), hotspot.name), (_("Password"), hotspot.password)
    page = (_("Address"), scene.address), (_("Code"), _in_halves(scene.code))
    codes = (_("Join the box's Wi-Fi"), wifi, network), (scene.title, scene.link, page)
    for place, (title, content, figures) in enumerate(codes):
        column = FRect(BODY.x + 8, BODY.y, 480, BODY.h)
        if place:
            column.right = BODY.right - 8
        head = FRect(column.topleft, (column.w, 56))
        canvas.text(f"{place + 1}. {title}", head, 38, GOLD, Face.BOLD)
        plate = FRect(0, 0, 320, 320).move_to(midtop=(head.centerx, head.bottom + 6))
        card(canvas, plate, CREAM, 20)
        canvas.image(_qr_code(content, int(plate.w * canvas.scale)), plate.center)
        for row, (label, text) in enumerate(figures):
            well = FRect(column.x, plate.bottom + 14 + 50 * row, column.w, 44)
            canvas.panel(well, WELL)
            canvas.text(label, FRect(well.x + 16, well.y, 150, well.h), 24, MIST, align=LEFT)
            room = FRect(well.x + 176, well.y, well.w - 190, well.h)
            canvas.text(text, room, 30, CREAM, Face.BOLD, LEFT, least=16)


def _in_halves(code: str) -> str:
    return f"{code[: len(code) // 2]} {code[len(code) // 2 :]}"


def _figures(canvas: Canvas, top: float, label: str, figures: str) -> None:
    canvas.text(label, FRect(WORDS.x, top, WORDS.w, 34), 24, MIST, align=LEFT)
    well = FRect(WORDS.x, top + 40, WORDS.w, 86)
    canvas.panel(well, WELL)
    canvas.text(figures, well.inflate(-32, -8), 44, CREAM, Face.BOLD, least=16)


@lru_cache(maxsize=2)
def _qr_code(link: str, room: int) -> pygame.Surface:
    """Each module is a whole number of pixels, which keeps its edges sharp."""
    import segno  # it brings in ssl, and most boxes never show a code

    matrix = segno.make_qr(link, error="m").matrix
    module = room // (len(matrix) + 2 * QUIET_MODULES)
    symbol = pygame.Surface((len(matrix) * module,) * 2, depth=32)
    for y, row in enumerate(matrix):
        for x, dark in enumerate(row):
            symbol.fill(INK if dark else CREAM, (x * module, y * module, module, module))
    return symbol
