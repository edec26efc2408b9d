"""The pieces that every screen is built from: cards, marbles, the tray and side chips."""

import math
from collections.abc import Sequence
from functools import cache

from pygame import FRect

from tagbox.board import COLUMN_NAMES, HOLES, POINTS, Button, Colour, Hole, Tint
from tagbox.reference import ROW_MARKS
from tagbox.text import clean
from tagbox.ui import palette
from tagbox.ui.canvas import BODY, LEFT, RIGHT, Canvas, Point, around
from tagbox.ui.palette import CREAM, GOLD, INK, MIST, RGB, TINTS, WHITE, css, shade
from tagbox.ui.text import Face

TITLE = FRect(BODY.x + 8, BODY.y, BODY.w - 16, 60)

# A marble's lit side, body and shaded side, and the ink that reads on it.
_GLAZES: dict[Colour | None, tuple[str, str, str, RGB]] = {
    Colour.WHITE: ("#ffffff", "#e9e6e4", "#8f8c9c", INK),
    Colour.BLUE: ("#2a70f0", "#1450cc", "#0a2470", WHITE),
    Colour.BLACK: ("#666874", "#24242d", "#050508", WHITE),
    None: ("#e2dcd2", "#b9b0a4", "#736a62", INK),
}
_MARKS = {
    "circle": '<circle cx="12" cy="12" r="10"/>',
    "triangle": '<path d="M12 1.5L23.5 21.5H.5Z"/>',
    "square": '<path d="M3 3H21V21H3Z"/>',
    "diamond": '<path d="M12 0L23 12L12 24L1 12Z"/>',
}
_SOCKET = (
    '<circle cx="50" cy="52" r="48" fill="#f0c88e"/><circle cx="50" cy="48" r="48" fill="#75491f"/>'
    '<circle cx="50" cy="55" r="41" fill="#9d6a35"/>'
)


def card(canvas: Canvas, box: FRect, colour: RGB = CREAM, radius: float = 14) -> None:
    """Draw a piece of thick card, with its edge showing below."""
    canvas.panel(box.move(0, 4), shade(colour), radius)
    canvas.panel(box, colour, radius)


def speech(canvas: Canvas, words: str, box: FRect, colour: RGB = CREAM, ink: RGB = INK) -> None:
    """Draw words in a speech bubble."""
    tail = f'<path d="M6 0H36L0 24Z" fill="{css(colour)}"/>'
    canvas.shapes(tail, (36, 24), (box.x + 48, box.bottom + 10), 36)
    canvas.panel(box, colour, 24)
    canvas.text(words, box.inflate(-24, -12), 32, ink, Face.BOLD, least=16)


def heading(canvas: Canvas, title: str, aside: str = "") -> None:
    """Draw a screen's title, and a quiet remark at its right."""
    room = FRect(TITLE.topleft, (TITLE.w - (170 if aside else 0), TITLE.h))
    canvas.text(title, room, 42, CREAM, Face.BOLD, LEFT)
    canvas.text(aside, FRect(TITLE.right - 160, TITLE.y, 160, TITLE.h), 24, MIST, align=RIGHT)


def emblem(canvas: Canvas, stand: FRect, icon: str, tint: Tint | None = None) -> None:
    """Draw a large icon on a wooden stand."""
    across = min(280, stand.w * 0.82)
    warns = icon == "warning"
    ground, figure, lift = (palette.ALARM, CREAM, 10) if warns else (palette.FELT, GOLD, 0)
    card(canvas, stand, palette.WOOD, 20)
    canvas.disc(stand.center, across, ground)
    if tint:
        canvas.disc(stand.center, across - 16, TINTS[tint])
    canvas.icon(icon, (stand.centerx, stand.centery - lift), across * 0.6, INK if tint else figure)


def marble(
    canvas: Canvas, centre: Point, diameter: float, colour: Colour | None, worth: bool = True
) -> None:
    """Draw a marble with its points on it. One of unknown colour is grey, with a query."""
    canvas.shapes(_marble_shapes(colour), (120, 120), centre, diameter * 1.2)
    if worth:
        label = str(POINTS[colour]) if colour else "?"
        box = around(centre, diameter, diameter)
        canvas.text(label, box, diameter * 0.46, _GLAZES[colour][3], Face.BOLD)


@cache
def _marble_shapes(colour: Colour | None) -> str:
    lit, body, dark, _ = _GLAZES[colour]
    return f"""<defs>
      <radialGradient id="glaze" gradientUnits="userSpaceOnUse" cx="44" cy="36" r="80">
        <stop offset="0" stop-color="{lit}"/><stop offset=".48" stop-color="{body}"/>
        <stop offset="1" stop-color="{dark}"/>
      </radialGradient></defs>
      <circle cx="63" cy="67" r="52" opacity=".12"/><circle cx="62" cy="65" r="50" opacity=".22"/>
      <circle cx="60" cy="60" r="50" fill="url(#glaze)"/>
      <path d="M97 80A42 42 0 0 1 58 103A60 60 0 0 0 97 80" fill="#fff" opacity=".3"/>
      <ellipse rx="14" ry="7" transform="translate(38 29) rotate(-38)" fill="#fff" opacity=".9"/>"""


def cup(canvas: Canvas, centre: Point, across: float, colour: Colour | None) -> None:
    """Draw the reader's cup from above, with a marble rolling in it or none."""
    canvas.disc(centre, across, palette.FELT)
    canvas.disc(centre, across * 0.86, palette.RAISED)
    ring(canvas, centre, across * 0.72, GOLD, across / 70)
    ring(canvas, centre, across * 0.57, GOLD, across / 36)
    if colour:
        marble(canvas, centre, across * 0.42, colour, worth=False)
    else:
        canvas.icon("cup", centre, across * 0.42, GOLD)


def socket(canvas: Canvas, centre: Point, diameter: float) -> None:
    """Draw an empty hole in the wood."""
    canvas.shapes(_SOCKET, (100, 100), centre, diameter)


def ring(canvas: Canvas, centre: Point, diameter: float, colour: RGB, width: float = 5) -> None:
    """Draw the outline of a circle."""
    stroke = f'fill="none" stroke="{css(colour)}" stroke-width="{width}"'
    half = diameter / 2
    circle = f'<circle cx="{half}" cy="{half}" r="{half - width / 2}" {stroke}/>'
    canvas.shapes(circle, (diameter, diameter), centre, diameter)


def row_mark(canvas: Canvas, row: int, centre: Point, width: float, colour: RGB) -> None:
    """Draw the shape that the box's plate has beside this row."""
    canvas.shapes(f'<g fill="{css(colour)}">{_MARKS[ROW_MARKS[row]]}</g>', (24, 24), centre, width)


def stars(canvas: Canvas, count: int, right: Point, width: float, colour: RGB = GOLD) -> None:
    """Draw a row of stars that ends at the point `right`."""
    for star in range(count):
        canvas.icon("star", (right[0] - width * (0.5 + 0.9 * star), right[1]), width, colour)


def counter(canvas: Canvas, centre: Point, diameter: float, colour: RGB, label: str) -> None:
    """Draw a round playing piece with a letter or a number on it."""
    canvas.disc((centre[0], centre[1] + diameter / 14), diameter, shade(colour))
    canvas.disc(centre, diameter, colour)
    box = around(centre, diameter * 0.82, diameter * 0.6)
    canvas.text(label, box, diameter * (0.56 if len(label) < 2 else 0.48), INK, Face.BOLD)


def initials(names: Sequence[str]) -> list[str]:
    """A short mark for each name, no two alike, so that nobody is known by colour alone.

    Ann and Alex are An and Al. A letter is never followed by a digit, which would read as a hole.
    """
    spelt = ["".join(filter(str.isalpha, clean(name))).lower() for name in names]
    marks: list[str] = []
    for seat, name in enumerate(spelt, 1):
        alike = [other for other in spelt if other[:1] == name[:1]]
        offers = [
            name[0].upper() + letter
            for at, letter in enumerate(name)
            if any(other[at : at + 1] != letter for other in alike)
        ]
        free = (mark for mark in (*offers, name[:1].upper()) if mark and mark not in marks)
        marks.append(next(free, str(seat)))
    return marks


def side_chip(
    canvas: Canvas, box: FRect, name: str, tint: Tint, score: str, lit: bool, note: str = ""
) -> None:
    """Draw a side's name and score. When it is `lit`, it is filled with its colour."""
    colour = TINTS[tint]
    canvas.panel(box, colour if lit else palette.RAISED)
    if lit:
        canvas.icon("play", (box.x + 17, box.centery), 28, INK)
    else:
        canvas.panel(FRect(box.x + 11, box.y + 12, 9, box.h - 24), colour, 5)
    points = FRect(box.right - 72, box.y, 62, box.h)
    taken = canvas.text(score, points, 34, INK if lit else colour, Face.BOLD, RIGHT)
    label = FRect(box.x + 32, box.y + 3, min(taken.x, box.right - 52) - box.x - 38, box.h - 6)
    under = FRect(label.x, label.bottom - 19, label.w, 17)
    if note and canvas.measure(note, under, 17, Face.NARROW)[0] > 11:  # or nobody could read it
        label.h -= 19
        canvas.text(note, under, 17, INK if lit else MIST, Face.NARROW, LEFT)
    canvas.text(name, label, 30, INK if lit else CREAM, Face.NARROW, LEFT, least=12)


def button_cap(canvas: Canvas, button: Button, box: FRect, colour: RGB) -> None:
    """Draw one of the four buttons, with its symbol."""
    canvas.panel(box, colour, box.h)
    if button is Button.GO:
        canvas.text("GO", box, box.h * (0.64 if box.w > box.h else 0.42), INK, Face.BOLD)
    else:
        canvas.icon(button.value, box.center, box.h * (0.7 if button is Button.BACK else 1.1), INK)


def confetti(canvas: Canvas, since: float) -> None:
    """Draw one shower of confetti in every side's colour, which lasts four seconds."""
    share = canvas.progress(since, 4.0)
    if share == 1:
        return
    colours = list(TINTS.values())
    for piece in range(48):
        # Multiples of irrational numbers scatter evenly, and are the same every time.
        across, delay = piece * 0.618034 % 1, piece * 0.414214 % 1
        fall = (share - 0.45 * delay) / 0.55
        if 0 < fall < 1:
            twirl = math.sin(9 * fall + piece)
            at = BODY.x + 20 + (BODY.w - 40) * across + 16 * twirl, BODY.y + (BODY.h - 8) * fall
            colour = colours[piece % len(colours)]
            if piece % 3:
                canvas.panel(around(at, 12, 4 + 18 * abs(twirl)), colour, 3)
            else:
                canvas.icon("star", at, 34, colour)


def tray(canvas: Canvas, box: FRect) -> dict[Hole, FRect]:
    """Draw the bare tray, and return each hole's cell on it."""
    card(canvas, box, palette.WOOD, 20)
    wide, tall = (box.w - 52) / 5, (box.h - 44) / 4
    cells = {
        hole: FRect(box.x + 42 + hole.column * wide, box.y + 34 + hole.row * tall, wide, tall)
        for hole in HOLES
    }
    for column, name in enumerate(COLUMN_NAMES):
        x = cells[Hole.at(column, 0)].centerx
        canvas.text(name, around((x, box.y + 20), 30, 24), 21, INK, Face.BOLD)
    for row in range(4):
        y = cells[Hole.at(0, row)].centery
        canvas.panel(around((box.centerx, y), box.w - 16, tall - 8), palette.GROOVE, 16)
        row_mark(canvas, row, (box.x + 27, y), 20, INK)
    canvas.holes |= cells
    return cells
