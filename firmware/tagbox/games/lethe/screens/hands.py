"""A hand during play: each of its best sets as one wide card, and then the loose cards."""

from pygame import FRect

from tagbox.api.draw import Canvas, Face
from tagbox.api.palette import CREAM, INK, PLUM, WHITE

from ..faces import ink_of
from ..rules.cards import Cards, Meld, Split
from .pieces import GILT, TALLER, small_card

_WIDEST, _NARROWEST = 58, 32  # a loose card's width
_SQUAT = 0.9  # the height, for its width, of a card that shows only its rank
_GAP = 3

_Tile = tuple[str, Cards]


def paint_hand(canvas: Canvas, box: FRect, split: Split, fresh: Cards, large: bool) -> None:
    """A newly won card is edged in gold. Large type and crowded hands show only the ranks."""
    groups = [meld.cards for meld in split.melds] + [(card,) for card in split.loose]
    for shape, brief in ((_SQUAT if large else TALLER, False), (_SQUAT, False), (_SQUAT, True)):
        width, lines = _fit(box, [(_ranks(cards, brief), cards) for cards in groups], shape)
        if width >= _NARROWEST:
            break
    for row, line in enumerate(lines):
        x, y = box.centerx - _length(line, width) / 2, box.y + row * (width * shape + _GAP)
        for tile in line:
            face = FRect(x, y, _length([tile], width), width * shape)
            _tile(canvas, face, tile, fresh, bare=shape == _SQUAT)
            x = face.right + _GAP


def _ranks(cards: Cards, brief: bool) -> str:
    faces = [card.shown_face for card in cards]
    if faces[0] != faces[-1]:
        return f"{faces[0]}–{faces[-1]}"
    return f"{faces[0]}×{len(faces)}" if brief and len(faces) > 2 else "·".join(faces)


def _length(line: list[_Tile], width: float) -> float:
    spans = (0.4 + 0.34 * len(ranks) if len(cards) > 1 else 1 for ranks, cards in line)
    return sum(span * width + _GAP for span in spans) - _GAP


def _fit(box: FRect, tiles: list[_Tile], shape: float) -> tuple[int, list[list[_Tile]]]:
    """The widest that a card can be, with each tile on the first line that has room for it."""
    for width in range(_WIDEST, 0, -2):
        lines: list[list[_Tile]] = [[] for _ in range(int((box.h + _GAP) / (width * shape + _GAP)))]
        for tile in tiles:
            if roomy := [line for line in lines if _length([*line, tile], width) <= box.w]:
                roomy[0].append(tile)
        if sum(map(len, lines)) == len(tiles):
            break
    return width, lines


def _tile(canvas: Canvas, box: FRect, tile: _Tile, fresh: Cards, bare: bool) -> None:
    ranks, cards = tile
    paper = GILT if set(cards) & set(fresh) else WHITE
    if bare:
        canvas.panel(box, paper, box.h * 0.14)
        ink = PLUM if len(cards) > 1 else ink_of(cards[0])
        canvas.text(ranks, box, box.h * 0.9, ink, Face.NARROW)
    elif len(cards) == 1:
        small_card(canvas, box, cards, paper)
    else:
        top = FRect(box.topleft, (box.w, box.h * 0.6))
        foot = FRect(top.bottomleft, (box.w, box.h - top.h))
        canvas.panel(box, PLUM, box.h * 0.1)
        canvas.panel(top, paper, box.h * 0.1)
        canvas.text(ranks, top, box.h * 0.53, INK, Face.NARROW)
        canvas.text(f"+{Meld(cards).bonus}", foot, box.h * 0.37, CREAM, Face.BOLD)
