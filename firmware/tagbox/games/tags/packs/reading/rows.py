"""What every stage of reading shares: rows, records, notes and limits."""

import re
from collections.abc import Iterable

from msgspec import Struct

from tagbox.api.files import clean
from tagbox.api.rules import BadInput
from tagbox.api.words import _

MOST_BYTES = 5 << 20
MOST_TOPICS = 20_000
SEARCHED = 50  # filled rows that the headings may stand among
SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[¡¿]?[A-Z/0]{3,8}[?!])")  # "#NAME?", in any language
_MOST_NOTES, _LONGEST_QUOTE = 200, 40


class Row(Struct, frozen=True):
    line: int
    cells: tuple[str, ...] = ()  # as they were typed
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
        return [text for cell in self.cells if cell and (text := clean(cell))]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def about(self, cause: str) -> str:
        return _("{place}: {cause}", place=self.place, cause=cause)

    def refusal(self, cause: str) -> BadInput:
        return BadInput(self.about(cause))


class Record(Struct, frozen=True):
    row: Row
    topic: str = ""
    category: str = ""
    stars: str = ""
    answers: list[str] = []  # a cell each
    spilt: str = ""  # a cell that has no heading


class Notes:
    """Warnings, given back in the order of the file."""

    def __init__(self) -> None:
        self._notes: list[tuple[str, int, str]] = []

    def warn(self, row: Row | None, cause: str) -> None:
        self._notes.append((row.sheet or "", row.line, row.about(cause)) if row else ("", 0, cause))

    def sentences(self) -> tuple[str, ...]:
        return first_few([note[-1] for note in sorted(self._notes)])


def first_few(notes: list[str]) -> tuple[str, ...]:
    if (more := len(notes) - _MOST_NOTES) > 0:
        notes[_MOST_NOTES:] = [_("and {count:,} more: mend those above to see them", count=more)]
    return tuple(notes)


def quoted(text: str) -> str:
    """Someone's text, safe and short enough to stand in a message."""
    text = clean(text)
    return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[: _LONGEST_QUOTE - 1]}…”"


def most(truths: Iterable[object]) -> bool:
    return sum(1 if truth else -1 for truth in truths) > 0
