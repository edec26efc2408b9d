"""What every stage of reading shares: rows that know their place, warnings and limits."""

from msgspec import Struct

from tagbox.errors import BadInput
from tagbox.text import clean

MOST_BYTES = 5 << 20
MOST_TOPICS = 20_000
_MOST_WARNINGS = 200
_LONGEST_QUOTE = 40


class Row(Struct, frozen=True):
    line: int
    cells: tuple[str, ...]  # as they were typed
    unit: str = "line"  # in a workbook, "row" and perhaps its sheet

    @property
    def place(self) -> str:
        return f"{self.unit} {self.line}"

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := clean(cell))]

    def refusal(self, cause: str) -> BadInput:
        return BadInput(f"{self.place}: {cause}")


class Notes:
    """Warnings, given back in the order of the file."""

    def __init__(self) -> None:
        self._notes: list[tuple[str, int, str]] = []

    def warn(self, row: Row | None, cause: str) -> None:
        note = (row.unit, row.line, f"{row.place}: {cause}") if row else ("", 0, cause)
        self._notes.append(note)

    def sentences(self) -> tuple[str, ...]:
        shown = [sentence for _, _, sentence in sorted(self._notes)[:_MOST_WARNINGS]]
        more = len(self._notes) - len(shown)
        return (*shown, f"and {more:,} more: mend those above to see them") if more else (*shown,)


def quoted(text: str) -> str:
    """Someone's text, safe and short enough to stand in a message."""
    text = clean(text)
    return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[: _LONGEST_QUOTE - 1]}…”"


def too_many_topics() -> BadInput:
    return BadInput(f"a pack may have {MOST_TOPICS:,} topics at most: split it into several")
