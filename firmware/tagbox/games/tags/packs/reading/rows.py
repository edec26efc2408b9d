"""What every stage of reading shares: rows, what a cell means, warnings and limits."""

import re
import unicodedata

from msgspec import Struct

from tagbox.errors import BadInput
from tagbox.games.tags.packs.writing import unguard
from tagbox.games.tags.rules.setup import CATEGORIES
from tagbox.i18n import _
from tagbox.text import clean

MOST_BYTES = 5 << 20
MOST_TOPICS = 20_000
_MOST_WARNINGS = 200
_LONGEST_QUOTE = 40

_STAR = "[★⭐🌟✩✪✭✮✯*]"
_STAR_ROW = re.compile(rf"({_STAR}+)☆*|(☆+)")
_NUMBER = re.compile(
    rf"\+?([0-9]{{1,9}}(?:[.,][0-9]+)?(?:e[-+]?[0-9]{{1,2}})?)"
    rf"(?:/5|(?:out)?of5)?(?:-?stars?|sterne|gwiazd\w+|αστ[έε]ρια|{_STAR})?"
)
_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


class Row(Struct, frozen=True):
    line: int
    cells: tuple[str, ...]  # as they were typed
    sheet: str | None = None  # in a workbook, its name; or "" if there is no other

    @property
    def place(self) -> str:
        if self.sheet is None:
            return _("line {line}", line=self.line)
        if self.sheet:
            return _("sheet {sheet}, row {row}", sheet=quoted(self.sheet), row=self.line)
        return _("row {row}", row=self.line)

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := clean(cell))]

    def about(self, cause: str) -> str:
        return _("{place}: {cause}", place=self.place, cause=cause)

    def refusal(self, cause: str) -> BadInput:
        return BadInput(self.about(cause))


class Notes:
    """Warnings, given back in the order of the file."""

    def __init__(self) -> None:
        self._notes: list[tuple[str, int, str]] = []

    def warn(self, row: Row | None, cause: str) -> None:
        self._notes.append((row.sheet or "", row.line, row.about(cause)) if row else ("", 0, cause))

    def sentences(self) -> tuple[str, ...]:
        shown = [note[-1] for note in sorted(self._notes)[:_MOST_WARNINGS]]
        if more := len(self._notes) - len(shown):
            shown.append(_("and {count:,} more: mend those above to see them", count=more))
        return tuple(shown)


def quoted(text: str) -> str:
    """Someone's text, safe and short enough to stand in a message."""
    text = clean(text)
    return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[: _LONGEST_QUOTE - 1]}…”"


def too_many_topics() -> BadInput:
    cause = _("a pack may have {most:,} topics at most: split it into several", most=MOST_TOPICS)
    return BadInput(cause)


def text_in(cell: str) -> str:
    return unguard(clean(cell))


def stars_in(cell: str) -> float | None:
    """The number in "3", "3.0", "3 stars", "three" or "★★★", whether or not it is allowed."""
    if len(cell) > 40:
        return None
    typed = unicodedata.normalize("NFKC", text_in(cell)).lower().replace(" ", "")
    if row := _STAR_ROW.fullmatch(typed):
        return len(row[1] or row[2])
    if number := _NUMBER.fullmatch(typed):
        return float(number[1].replace(",", "."))
    return _WORDS.get(typed.removesuffix("stars"))


def is_stars(cell: str) -> bool:
    return stars_in(cell) is not None


def answers_in(cell: str) -> list[str]:
    """Split at semicolons, or in a cell that has none, at commas and line breaks."""
    cell = cell.replace("\u037e", ";")  # what a Greek keyboard may type for one
    parts = text_in(cell).split(";") if ";" in cell else text_in(cell.replace("\n", ",")).split(",")
    return [answer for part in parts if (answer := part.strip())]


def known_category(cell: str) -> str | None:
    """Which of the eleven this is, however its case, "and" and plurals were typed."""
    return _CATEGORIES.get(_gist(cell))


def _gist(category: str) -> str:
    words = re.findall(r"\w+", clean(category).lower().replace("offence", "offense"))
    return " ".join(word.removesuffix("s") for word in words if word not in ("and", "amp"))


_CATEGORIES = {_gist(name): name for name in CATEGORIES}
