"""Fits any text into a box: wrapped at words, then smaller, then hyphenated."""

import math
import re
from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from itertools import islice, pairwise
from unicodedata import category, combining, normalize

import pygame

from tagbox.i18n import ENGLISH
from tagbox.languages import breaks_in
from tagbox.paths import ASSETS
from tagbox.text import clean
from tagbox.ui.palette import RGB

SMALLEST = 8  # pixels; what does not fit even so ends in an ellipsis
LONGEST = 1500  # characters

_PIECES = re.compile(r"[^ ]+?(?:[-/–](?=\w{3})| |$)")  # a line may end after any of these
_ABOVE = 230  # Unicode's class of marks that sit on top
_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w)")


class Face(StrEnum):
    """The typefaces that text can be set in."""

    PLAIN = "FiraSans-Medium"
    BOLD = "FiraSans-ExtraBold"
    NARROW = "FiraSansExtraCondensed-SemiBold"


def leading(face: Face, size: int, text: str = "") -> int:
    """An accented capital needs room under the tails of the line above."""
    return math.ceil(size * (1.24 if face is Face.PLAIN or _tall(text[1:]) else 1.06))


def _tall(text: str) -> bool:
    return not text.isascii() and any(each.isupper() and _accented(each) for each in text)


def _accented(letter: str) -> bool:
    return not letter.isascii() and len(normalize("NFD", letter)) > 1


def _unstacked(text: str) -> str:
    """Marks pile up without limit, so a loose one is drawn only on a letter that has no other."""
    if text.isascii():
        return text
    pairs = pairwise(f" {text}")
    return "".join(
        each for before, each in pairs if category(each)[0] != "M" or _bears(before, each)
    )


def _bears(letter: str, mark: str) -> bool:
    under_a_tail = letter in "gjpqy" and combining(mark) != _ABOVE
    return category(mark) == "Mn" and letter.isalpha() and not (_accented(letter) or under_a_tail)


@lru_cache(maxsize=8)  # an open font holds 0.3 MB
def font(face: Face, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(ASSETS / "fonts" / f"{face}.ttf", size)


@cache
def ascent(face: Face, size: int) -> int:
    return font(face, size).get_ascent()


@lru_cache(maxsize=8)
def width_of(line: str, face: pygame.Font) -> int:
    """Wrapping, checking and rendering each ask about the same line, and shaping it is slow."""
    return face.size(line)[0]


@lru_cache(maxsize=160)
def render(line: str, face: Face, size: int, ink: RGB) -> pygame.Surface:
    if not width_of(line, font(face, size)):  # SDL_ttf refuses text of no width
        return pygame.Surface((0, 0))
    return font(face, size).render(line, True, ink)


@lru_cache(maxsize=160)
def rise(line: str, face: Face, size: int) -> int:
    """From the top of a rendered line to its baseline. A tall accent makes the picture taller."""
    tops = (
        (each[3] for each in font(face, size).metrics(line) if each) if not line.isascii() else ()
    )
    return max((ascent(face, size), *tops))


@lru_cache(maxsize=256)
def fit(
    text: str, face: Face, size: int, least: int, room: tuple[int, int], language: str = ENGLISH
) -> tuple[int, tuple[str, ...]]:
    """The largest size up to `size` at which `text` fits, and its lines.

    Words stay whole if that is possible at `least` or more.
    """
    width, height = room
    text = "\n".join(map(_tidy, text[:LONGEST].strip().splitlines()))
    text = _APOSTROPHE.sub("’", _unstacked(text))
    if _tall(text):  # or the accent would stand out of a box that the capitals fill
        size = min(size, max(int(height / 1.24), round(size * 0.85), SMALLEST))
    while True:
        most = max(1, 1 + (height - size) // leading(face, size, text))
        hyphenate = size <= max(least, SMALLEST)
        type_ = font(face, size)
        lines = list(islice(_wrap(text, type_, width, language if hyphenate else None), most + 1))
        if len(lines) <= most and (hyphenate or all(_fits(one, type_, width) for one in lines)):
            return size, _balance(text, lines, type_)
        if size <= SMALLEST:
            return size, (*lines[: most - 1], lines[most - 1][:-2] + "…")
        size = max(size - max(1, size // 12), SMALLEST if hyphenate else least)


def _tidy(line: str) -> str:
    """No-break spaces stay, so that no French line begins with its question mark."""
    return "\u00a0".join(map(clean, line.split("\u00a0")))


def _fits(line: str, face: pygame.Font, width: int) -> bool:
    return width_of(line.rstrip(), face) <= width


def _wrap(text: str, face: pygame.Font, width: int, language: str | None) -> Iterator[str]:
    """The lines. With no language to hyphenate in, one with a long word is left too wide."""
    for paragraph in text.split("\n"):
        line = ""
        for piece in [paragraph] if _fits(paragraph, face, width) else _PIECES.findall(paragraph):
            if line and not _fits(line + piece, face, width):
                yield line.rstrip()
                line = ""
            line += piece
            while language and len(line.rstrip()) > 1 and not _fits(line, face, width):
                cut = _break_in(line.rstrip(), face, width, language)
                yield line[:cut] + "-"
                line = line[cut:]
        yield line.rstrip()


def _balance(text: str, lines: list[str], face: pygame.Font) -> tuple[str, ...]:
    """Even out two lines, so that no word is left alone under a long one."""
    if len(lines) != 2 or " ".join(lines) != text:
        return tuple(lines)
    cuts = [(text[:at], text[at + 1 :]) for at, character in enumerate(text) if character == " "]
    return min(cuts, key=lambda pair: max(width_of(line, face) for line in pair))


def _break_in(word: str, face: pygame.Font, width: int, language: str) -> int:
    """The last place to hyphenate that fits: the dictionary's, or else between any letters."""
    last = 1
    while last < len(word) - 3 and _fits(word[: last + 1] + "-", face, width):
        last += 1
    return max((place for place in breaks_in(word, language) if place <= last), default=last)
