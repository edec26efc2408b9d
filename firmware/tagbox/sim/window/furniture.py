"""What does not move: the wooden box, the bowls and the list of keys."""

from collections.abc import Collection, Sequence

from pygame import FRect

from tagbox.board import COLUMN_NAMES, Button, Hole
from tagbox.games.tags.scene import SideCard
from tagbox.reference import ROWS
from tagbox.sim.remote import HOLE_KEYS
from tagbox.sim.window import places
from tagbox.ui.canvas import LEFT, TOP, Canvas, around
from tagbox.ui.palette import (
    CREAM,
    GOLD,
    GROOVE,
    INK,
    MIST,
    RAISED,
    TINTS,
    WELL,
    WOOD,
    WOOD_EDGE,
    shade,
)
from tagbox.ui.text import Face
from tagbox.ui.widgets import button_cap, card, row_mark, socket

KEY_LIST = (
    ("Enter", "GO"),
    ("Esc", "BACK"),
    ("Arrows", "LEFT and RIGHT"),
    ("Tab", "Fill the board"),
    ("Click", "Take a marble or put it back; or use the key by its hole"),
    ("8  9  0", "Roll a white, blue or black one in the cup"),
)


def paint(
    canvas: Canvas, sides: Sequence[SideCard], down: Collection[Button], filling: bool
) -> None:
    card(canvas, places.BOX, WOOD, 22)
    canvas.panel(places.SCREEN.inflate(10, 10), INK, 8)
    for centre in places.RINGS:
        canvas.disc(centre, 2 * places.RING_RADIUS + 16, WELL)
        canvas.disc(centre, 2 * places.RING_RADIUS - 16, GROOVE)
    socket(canvas, places.CUP, places.CUP_SIZE)
    canvas.text("Cup", around((places.CUP[0], places.CUP[1] + 55), 80, 20), 15, INK)
    _plate(canvas)
    for button, box in places.BUTTONS.items():
        colour = GOLD if button is Button.GO else CREAM
        canvas.panel(box.move(0, 3), shade(colour), box.h)
        button_cap(canvas, button, box.move(0, 3 if button in down else 0), colour)
    _bowls(canvas, sides)
    _keys(canvas, "Tab" if filling else "")


def _plate(canvas: Canvas) -> None:
    for column in range(len(COLUMN_NAMES)):
        x, top = places.hole(Hole.at(column, 0))
        canvas.panel(FRect(x - 27, top - 26, 54, 204), GROOVE, 27)
    for row in range(ROWS):
        y = places.hole(Hole.at(0, row))[1]
        row_mark(canvas, row, (places.SCREEN.left + 14, y), 16, INK)
    for key, hole in HOLE_KEYS.items():
        x, y = places.hole(hole)
        socket(canvas, (x, y), 34)
        cap = around((x + 39, y + 12), 17, 17)
        canvas.panel(cap, WOOD_EDGE, 4)
        canvas.panel(cap.inflate(-2, -2), CREAM, 3)
        canvas.text(chr(key).upper(), cap, 11, INK)


def _bowls(canvas: Canvas, sides: Sequence[SideCard]) -> None:
    labels = [(side.name, TINTS[side.tint]) for side in sides]
    bowls = [*zip(places.BOWLS, labels, strict=False), (places.SPARES, ("Spare marbles", MIST))]
    for bowl, (label, colour) in bowls:
        canvas.panel(bowl, colour, 20)
        canvas.panel(bowl.inflate(-5, -5), RAISED, 18)
        canvas.text(label, FRect(bowl.x + 10, bowl.y + 5, bowl.w - 20, 20), 15, colour, Face.BOLD)


def _keys(canvas: Canvas, wanted: str) -> None:
    x, y, width = places.KEYS.x, places.KEYS.y, places.KEYS.w
    for key, job in KEY_LIST:
        cap = FRect(x, y, 72, 24)
        card(canvas, cap, GOLD if key == wanted else CREAM, 6)
        canvas.text(key, cap, 14, INK, Face.BOLD)
        y = (
            canvas.text(job, FRect(x, y + 34, width, 80), 15, CREAM, align=LEFT, down=TOP).bottom
            + 22
        )
