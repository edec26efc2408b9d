"""What a single cell means."""

import re
import unicodedata

from tagbox.games.tags.packs.writing import unguard
from tagbox.games.tags.rules.setup import CATEGORIES
from tagbox.text import clean

_STAR = "[★⭐🌟✩✪✭✮✯*]"
_STAR_ROW = re.compile(rf"({_STAR}+)☆*|(☆+)")
_NUMBER = re.compile(
    rf"\+?([0-9]{{1,9}}(?:[.,][0-9]+)?(?:e[-+]?[0-9]{{1,2}})?)"
    rf"(?:/5|(?:out)?of5)?(?:-?stars?|sterne|gwiazd\w+|αστ[έε]ρια|{_STAR})?"
)
_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


def text(cell: str) -> str:
    return unguard(clean(cell))


def stars(cell: str) -> float | None:
    """The number in "3", "3.0", "3 stars", "three" or "★★★", whether or not it is allowed."""
    if len(cell) > 40:
        return None
    typed = unicodedata.normalize("NFKC", text(cell)).lower().replace(" ", "")
    if row := _STAR_ROW.fullmatch(typed):
        return len(row[1] or row[2])
    if number := _NUMBER.fullmatch(typed):
        return float(number[1].replace(",", "."))
    return _WORDS.get(typed.removesuffix("stars"))


def is_stars(cell: str) -> bool:
    return stars(cell) is not None


def answers(cell: str) -> list[str]:
    """Split at semicolons, or in a cell that has none, at commas and line breaks."""
    cell = cell.replace("\u037e", ";")  # what a Greek keyboard may type for one
    parts = text(cell).split(";") if ";" in cell else text(cell.replace("\n", ",")).split(",")
    return [answer for part in parts if (answer := part.strip())]


def known_category(cell: str) -> str | None:
    """Which of the eleven this is, however its case, "and" and plurals were typed."""
    return _CATEGORIES.get(_gist(cell))


def _gist(category: str) -> str:
    words = re.findall(r"\w+", clean(category).lower().replace("offence", "offense"))
    return " ".join(word.removesuffix("s") for word in words if word not in ("and", "amp"))


_CATEGORIES = {_gist(name): name for name in CATEGORIES}
