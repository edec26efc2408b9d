"""The lesson's pictures, made from the same pieces as the game."""

from collections.abc import Callable

from pygame import FRect

from tagbox.api.draw import LEFT, Canvas, Face, Point, around, rows, widgets
from tagbox.api.palette import CREAM, FELT, GOLD, INK, PLUM, TINTS
from tagbox.api.rules import Tint
from tagbox.api.words import _, ngettext, pgettext

from ..faces import large_card
from ..name import NAME
from ..rules.cards import best_split, card_named
from ..rules.events import Block, Choice, Grab, Tag
from .pieces import arrow, gesture, it_token, shield
from .scores import paint_split


def _at(stage: FRect, x: float, y: float) -> Point:
    return stage.x + x, stage.y + y


def _player(
    canvas: Canvas, centre: Point, tint: Tint, kind: type[Choice] | None, caption: str = ""
) -> None:
    canvas.disc(centre, 104, FELT)
    canvas.disc(centre, 94, TINTS[tint])
    if kind:
        gesture(canvas, kind, centre, 58, INK)
    else:
        canvas.icon("help", centre, 62, INK)
    canvas.text(caption, around((centre[0], centre[1] + 88), 140, 56), 26, INK, Face.BOLD)


def _cards(canvas: Canvas, centre: Point, names: str) -> list[FRect]:
    faces = [card_named(name) for name in names.split()]
    widgets.card(canvas, around(centre, 116 * len(faces) + 16, 164), PLUM)
    xs = (centre[0] + 116 * (place - (len(faces) - 1) / 2) for place in range(len(faces)))
    slots = [around((x, centre[1]), 92, 128) for x in xs]
    for face, slot in zip(faces, slots, strict=True):
        large_card(canvas, slot, face)
    return slots


def _deal(canvas: Canvas, stage: FRect) -> None:
    _cards(canvas, _at(stage, 230, 126), "7C KH 3S")
    for place, tint in enumerate(tuple(Tint)[:4]):
        _player(canvas, _at(stage, 65 + 110 * place, 370), tint, None)
    it_token(canvas, _at(stage, 65, 296), 68)


def _gestures(canvas: Canvas, stage: FRect) -> None:
    gestures: dict[type[Choice], tuple[str, str]] = {
        Tag: (pgettext("gesture", "Tag"), _("Point at somebody")),
        Grab: (pgettext("gesture", "Grab"), _("A hand flat on the table")),
        Block: (pgettext("gesture", "Block"), _("Cross your arms")),
    }
    boxes = rows(stage.inflate(-48, -52), len(gestures), 18)
    for (kind, (name, how)), tint, box in zip(gestures.items(), Tint, boxes, strict=False):
        widgets.card(canvas, box)
        _player(canvas, (box.x + 66, box.centery), tint, kind)
        words = FRect(box.x + 136, box.y + 20, box.w - 148, 50)
        canvas.text(name, words, 46, INK, Face.BOLD, LEFT)
        canvas.text(how, words.move(0, 42), 24, INK, align=LEFT)


def _chase(canvas: Canvas, stage: FRect) -> None:
    cast: list[tuple[type[Choice], str]]
    cast = [(Tag, _("Was It")), (Tag, _("Passes it on")), (Grab, _("Caught!"))]
    for place, ((kind, caption), tint) in enumerate(zip(cast, Tint, strict=False)):
        x = 80 + 150 * place
        _player(canvas, _at(stage, x, 270), tint, kind, caption)
        if kind is Tag:
            arrow(canvas, _at(stage, x + 10, 210), _at(stage, x + 150, 240 - 54 * place), 90, INK)
    it_token(canvas, _at(stage, 380, 194), 68)


def _block(canvas: Canvas, stage: FRect) -> None:
    _player(canvas, _at(stage, 80, 270), Tint.RED, Tag, _("Still It"))
    _player(canvas, _at(stage, 250, 270), Tint.TEAL, Block, _("Blocked!"))
    arrow(canvas, _at(stage, 80, 186), _at(stage, 250, 186), 80, INK)
    it_token(canvas, _at(stage, 80, 194), 68)
    shield(canvas, _at(stage, 250, 194), 68)
    large_card(canvas, around(_at(stage, 378, 260), 92, 128), card_named("QD"))
    canvas.text(_("The last card"), around(_at(stage, 378, 358), 120, 56), 26, INK, Face.BOLD)


def _draft(canvas: Canvas, stage: FRect) -> None:
    slots = _cards(canvas, _at(stage, 230, 112), "KH 9D 3S")
    takers = Tint.TEAL, Tint.YELLOW, Tint.TEAL
    for turn, (slot, tint) in enumerate(zip(slots, takers, strict=True), 1):
        widgets.counter(canvas, (slot.centerx, slot.bottom + 22), 52, TINTS[tint], str(turn))
    _player(canvas, _at(stage, 80, 336), Tint.RED, Tag, _("Began as It"))
    # Translators: this player picks the first card and the third.
    _player(canvas, _at(stage, 230, 336), Tint.TEAL, Grab, _("First and third"))
    _player(canvas, _at(stage, 380, 336), Tint.YELLOW, Grab, _("Second"))


def _score(canvas: Canvas, stage: FRect) -> None:
    hands = ("9H 9S", "KC KD KS", "4C 5H 6S 7D")
    for names, box in zip(hands, rows(stage.inflate(-44, -48), len(hands), 16), strict=True):
        split = best_split(tuple(card_named(name) for name in names.split()))
        widgets.card(canvas, box, FELT)
        paint_split(canvas, FRect(box.x + 12, box.y, box.w - 96, box.h), split)
        total = FRect(box.right - 88, box.centery - 40, 80, 54)
        canvas.text(str(split.score), total, 50, GOLD, Face.BOLD)
        unit = ngettext("point", "points", split.score)
        canvas.text(unit, total.move(0, 38), 22, CREAM, Face.NARROW)


PICTURES: dict[str, Callable[..., None]] = {
    f"{NAME}-deal": _deal,
    f"{NAME}-gestures": _gestures,
    f"{NAME}-chase": _chase,
    f"{NAME}-block": _block,
    f"{NAME}-draft": _draft,
    f"{NAME}-score": _score,
}
