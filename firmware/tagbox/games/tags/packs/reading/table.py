"""Rows become records: by their headings, wherever those stand, or else as a list."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from tagbox.api.files import clean
from tagbox.api.words import N_, _

from .. import words
from ..pack import HEADINGS
from . import lists
from .rows import SEARCHED, Notes, Record, Row, most, quoted

_TOTAL = re.compile(r"(?:grand )?totals?:?|sum", re.IGNORECASE)
_ONE_CELL = N_("the headings are all in one cell: split them with Text to Columns, or with commas")
_NO_HEADINGS = N_(
    "there are several columns and no headings that the box knows, only {text}: "
    "put one topic on each row, under the headings topic, category, stars, answers"
)
_UNKNOWN = N_("column {heading} is not read: the box knows topic, category, stars, answers")
_TWICE = N_("two columns are headed “{name}”: remove or rename one")
_ABOVE = N_("{text} is above the headings, so not a topic")
_MORE_ANSWERS = N_("the cells past the last heading, from {text}, are answers")
_CUT = N_("{text} is read as a category: if it is the rest of the topic, put the topic in quotes")


class Header(Struct, frozen=True):
    position: int  # among the rows
    columns: dict[int, str]
    width: int  # up to the last heading, known or not

    @property
    def merit(self) -> tuple[bool, int, int]:
        """Larger for the likelier of two, since titles and answers can look like headings."""
        kinds = set(self.columns.values())
        return "topic" in kinds and self.width > 1, len(kinds), self.width


def find_header(rows: Sequence[Row]) -> Header | None:
    """A row of mostly known headings, or one near the top that has "topic" among them."""
    found = []
    for position, row in enumerate(rows[:SEARCHED]):
        cells = {n: cell for n, cell in enumerate(row.cells[:SEARCHED]) if cell.strip()}
        columns = {n: k for n, cell in cells.items() if (k := words.meaning(cell)) in HEADINGS}
        kinds = set(columns.values())
        several = len(kinds) > 1 and ("topic" in kinds or len(columns) * 2 >= len(cells))
        alone = kinds == {"topic"} and position < 3 and not re.search(r"\d", "".join(row.cells))
        if (several or alone) and not any(map(words.stars, cells.values())):
            found.append(Header(position, columns, max(cells) + 1))
    return max(found, key=lambda header: header.merit, default=None)


def records(sheets: list[list[Row]], notes: Notes) -> Iterator[Record]:
    """Of every sheet that has headings, or else of the longest sheet."""
    headers = [find_header(rows) for rows in sheets]
    for rows, header in zip(sheets, headers, strict=True):
        if header:
            yield from _under(header, rows, notes)
        elif rows and not any(headers) and rows is max(sheets, key=len):
            yield from _unheaded(rows, notes)
        elif rows:
            notes.warn(rows[0], _("this sheet has no “topic” heading, so it is not read"))


def _unheaded(rows: list[Row], notes: Notes) -> Iterable[Record]:
    """Without headings, only a single column or the usual order can be trusted."""
    named = [words.meaning(word) for word in re.split("[,;|]", rows[0].filled[0])]
    if len(named) > 1 and "topic" in named and all(named):
        raise rows[0].refusal(_(_ONE_CELL))
    *before, last = _used_columns(rows)
    if not before or (len(before) == 1 and most(lists.is_marker(row.filled[0]) for row in rows)):
        return lists.records(rows, last, notes)
    usual = [words.category(row.cell(1)) or words.stars(row.cell(2)) for row in rows[:SEARCHED]]
    first = next((row for row in rows if len(row.filled) > 1), rows[0])
    if not most(usual) or (first.cell(2) and not any(map(words.is_detail, first.cells[1:3]))):
        raise first.refusal(_(_NO_HEADINGS, text=quoted(", ".join(first.filled))))
    notes.warn(first, _("no headings, so the columns are read as topic, category, stars, answers"))
    return _records(rows, Header(-1, dict(enumerate(HEADINGS)), len(HEADINGS)), notes)


def _under(header: Header, rows: list[Row], notes: Notes) -> Iterable[Record]:
    top, names = rows[header.position], list(header.columns.values())
    if "topic" not in names:
        raise top.refusal(_("no column is headed “topic”: give the column of topics that heading"))
    for n, name in header.columns.items():
        if name != "answers" and names.count(name) > 1:
            raise top.refusal(_(_TWICE, name=clean(top.cell(n))))
    for row in rows[: header.position]:
        notes.warn(row, _(_ABOVE, text=quoted(row.filled[0])))
    body = [row for row in rows[header.position :] if row.cells != top.cells]  # files get joined
    used = _used_columns(body)
    if len(names) == 1 and used == list(header.columns):
        return lists.records(body, used[0], notes)
    for n in used:
        if n < header.width and n not in header.columns:
            notes.warn(top, _(_UNKNOWN, heading=quoted(top.cell(n)) if top.cell(n) else n + 1))
    return _records(body, header, notes)


def _records(rows: list[Row], header: Header, notes: Notes) -> Iterator[Record]:
    at = {name: n for n, name in header.columns.items()}
    for row, topic in zip(rows, lists.unmarked(r.cell(at["topic"]) for r in rows), strict=True):
        category, stars = (row.cell(at[name]) if name in at else "" for name in HEADINGS[1:3])
        answers = [row.cell(n) for n, name in header.columns.items() if name == "answers"]
        spilt = [cell for cell in row.cells[header.width :] if cell and clean(cell)]
        if spilt and at.get("answers") == header.width - 1:
            notes.warn(row, _(_MORE_ANSWERS, text=quoted(spilt[0])))
            answers, spilt = answers + spilt, []
        cut_short = len(row.cells) < header.width and row.sheet is None and topic[:1].isupper()
        if cut_short and not stars and category[:1].islower() and not words.is_detail(category):
            notes.warn(row, _(_CUT, text=quoted(category)))
        total = row is rows[-1] and _TOTAL.fullmatch(topic)
        if not category and (total or (not stars and lists.is_title(topic))):
            notes.warn(row, _(lists.TITLE, text=quoted(topic)))
        else:
            yield Record(row, topic, category, stars, answers, *spilt[:1])


def _used_columns(rows: list[Row]) -> list[int]:
    return sorted({n for row in rows for n, cell in enumerate(row.cells) if cell and clean(cell)})
