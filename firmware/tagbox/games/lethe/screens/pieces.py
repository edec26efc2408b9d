"""The Lethe's own pieces: cards large and small, the three gestures and the It token."""

from pygame import FRect

from tagbox.games.lethe.rules.cards import Card, Cards, Suit
from tagbox.games.lethe.rules.events import Block, Choice, Grab, Tag
from tagbox.i18n import pgettext
from tagbox.ui.canvas import BODY, Canvas, Point, around, columns
from tagbox.ui.palette import ALARM, CREAM, INK, PLUM, RGB, WHITE, css
from tagbox.ui.text import Face
from tagbox.ui.widgets import playing_card

DECK = FRect(BODY.x, BODY.y, 124, 150)
MAT = FRect(DECK.right + 10, DECK.y, BODY.right - DECK.right - 10, DECK.h)
SEATS = FRect(BODY.x, 258, BODY.w, BODY.bottom - 258)
PERCH_Y = SEATS.y - 24  # the It token stands on a seat at this height
TOKEN = 56

_CARD = 88, 122
_PITCH = 116

DEEP_PLUM = (62, 38, 104)
TALLER = 1.36  # a small card's height, for its width

_SUITS = {Suit.CLUBS: "club", Suit.DIAMONDS: "diamond", Suit.HEARTS: "heart", Suit.SPADES: "spade"}
_SHIELD = "M24 3L42 9V23Q42 38 24 45Q6 38 6 23V9Z"
# Round-ended strokes of these widths.
_STROKES: dict[type[Choice], dict[str, float]] = {
    Tag: {"M14 19H44M13 19L20 10": 6.5, "M16 26H27M16 32H25M16 38H23": 5.2, "M12 25V32": 17},
    Grab: {"M17 28L15 10M24 26V5M31 26L33 7M37 30L41 15M17 37L6 26": 5.6, "M24 34H29": 22},
    Block: {_SHIELD: 4.5, "M16.5 15L31.5 30M31.5 15L16.5 30": 6},
}


def slots(cards: int) -> list[FRect]:
    centres = (MAT.centerx + (slot - (cards - 1) / 2) * _PITCH for slot in range(cards))
    return [around((x, MAT.centery), *_CARD) for x in centres]


def seats(players: int) -> list[FRect]:
    return columns(SEATS, players, 10 if players < 7 else 7)


def perch(seat: int, players: int) -> Point:
    return seats(players)[seat].centerx, PERCH_Y


def large_card(canvas: Canvas, box: FRect, card: Card) -> None:
    playing_card(canvas, box, card.face, _SUITS[card.suit])


def small_card(canvas: Canvas, box: FRect, cards: Cards, paper: RGB = WHITE) -> None:
    """Mostly rank, which is all that scores. Several of one rank show a count for a suit."""
    card, several = cards[0], len(cards) > 1
    ink = ALARM if card.suit in (Suit.HEARTS, Suit.DIAMONDS) and not several else INK
    canvas.panel(box, paper, box.w * 0.14)
    rank = FRect(box.x, box.y + box.h * 0.04, box.w, box.h * 0.56)
    canvas.text(card.face, rank, box.w * 0.72, ink, Face.NARROW if card.rank == 10 else Face.BOLD)
    below = box.centerx, box.y + box.h * 0.77
    if several:
        canvas.text(f"×{len(cards)}", around(below, box.w, box.w), box.w * 0.54, PLUM, Face.BOLD)
    else:
        canvas.icon(_SUITS[card.suit], below, box.w * 0.54, ink)


def card_back(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box, CREAM, box.w * 0.12)
    canvas.panel(box.inflate(-8, -8), PLUM, box.w * 0.08)


def name_plate(canvas: Canvas, box: FRect, name: str, colour: RGB, size: float) -> None:
    """A long name takes two lines, set far enough apart for accents."""
    canvas.panel(box, colour, 12)
    room, lines = box.inflate(-8, -4), name.rsplit(" ", 1)
    half = min(size, room.h * 0.44)
    if len(lines) == 1 or canvas.measure(name, BODY, half, Face.NARROW)[1] <= room.w:
        snug = size * room.w / max(room.w, canvas.measure(name, BODY, size, Face.NARROW)[1] + 6)
        canvas.text(name, room, max(half, snug), INK, Face.NARROW, least=14)
        return
    size = min(
        canvas.measure(line, FRect(0, 0, room.w, half + 1), half, Face.NARROW)[0] for line in lines
    )
    for line, down in zip(lines, (-0.6, 0.6), strict=True):
        row = around((box.centerx, box.centery + down * size - 1), room.w, size + 1)
        canvas.text(line, row, size, INK, Face.NARROW)


def gesture(canvas: Canvas, kind: type[Choice], centre: Point, width: float, ink: RGB) -> None:
    paths = (f'<path d="{path}" stroke-width="{wide}"/>' for path, wide in _STROKES[kind].items())
    style = f'fill="none" stroke="{css(ink)}" stroke-linecap="round" stroke-linejoin="round"'
    canvas.shapes(f"<g {style}>{''.join(paths)}</g>", (48, 48), centre, width)


def it_token(canvas: Canvas, centre: Point, across: float) -> None:
    canvas.disc(centre, across, CREAM)
    canvas.disc(centre, across * 0.86, ALARM)
    canvas.text(
        pgettext("on the token", "IT"),
        around(centre, across, across),
        across * 0.52,
        CREAM,
        Face.BOLD,
    )


def shield(canvas: Canvas, centre: Point, across: float) -> None:
    """A block that has stopped a tag."""
    canvas.shapes(f'<path d="{_SHIELD}" fill="{css(PLUM)}"/>', (48, 48), centre, across)
    gesture(canvas, Block, centre, across, CREAM)
