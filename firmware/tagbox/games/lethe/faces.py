"""The faces of the cards. The title screen shows some, so this imports no other screen."""

from pygame import FRect

from tagbox.api.draw import LEFT, Canvas, Face, Point, around
from tagbox.api.palette import ALARM, CARD_EDGE, CREAM, INK, RGB, WHITE
from tagbox.api.words import ngettext

from .name import NAME
from .rules.cards import Card, Suit

_SUITS = {Suit.CLUBS: "club", Suit.DIAMONDS: "diamond", Suit.HEARTS: "heart", Suit.SPADES: "spade"}


def ink_of(card: Card) -> RGB:
    return ALARM if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else INK


def suit(canvas: Canvas, card: Card, centre: Point, width: float) -> None:
    canvas.icon(f"{NAME}-{_SUITS[card.suit]}", centre, width, ink_of(card))


def bare_card(canvas: Canvas, box: FRect, card: Card, large: bool = False) -> None:
    """In large type the rank takes the suit's room, since suits never score."""
    canvas.panel(box.inflate(4, 4).move(0, 1), CARD_EDGE, box.w * 0.12 + 2)
    canvas.panel(box, WHITE, box.w * 0.12)
    if large:
        face = Face.NARROW if card.rank == 10 else Face.BOLD
        canvas.text(
            card.shown_face, FRect(box.topleft, (box.w, box.w)), box.w * 0.9, ink_of(card), face
        )
        return
    corner = FRect(box.x + box.w * 0.1, box.y + box.w * 0.05, box.w * 0.7, box.w * 0.5)
    canvas.text(card.shown_face, corner, box.w * 0.48, ink_of(card), Face.BOLD, LEFT)
    suit(canvas, card, (box.x + box.w * 0.66, box.y + box.w * 0.74), box.w * 0.5)


def large_card(canvas: Canvas, box: FRect, card: Card, large: bool = False) -> None:
    """Draw a card with its points along the foot."""
    bare_card(canvas, box, card, large)
    foot = around((box.centerx, box.bottom - box.w * 0.18), box.w - 4, box.w * 0.32)
    canvas.panel(foot, INK, box.w * 0.1)
    points = ngettext("{count} point", "{count} points", card.points)
    canvas.text(points, foot.inflate(-4, 0), box.w * 0.27, CREAM, Face.NARROW)
