"""Rows are sorted under their headings, wherever those stand and however they are spelt."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from tagbox.games.tags.packs.reading.rows import Notes, Row, is_stars, known_category, quoted
from tagbox.i18n import N_, _
from tagbox.text import clean

SEARCHED = 50  # filled rows that the headings may stand among
_SEARCHED_FOR_ONE = 3  # further down, a lone "Topics" is more likely a topic

_SPELLINGS = {
    "topic": "topic topics thema themen temat tematy θέμα θεμα θέματα θεματα",
    "category": "category categories kategorie kategoria κατηγορία κατηγορια",
    "stars": "stars star difficulty sterne gwiazdki αστέρια αστερια",
    "answers": "answers answer examples example antworten antwort odpowiedzi απαντήσεις απαντησεις",
}
_HEADINGS = {word: name for name, words in _SPELLINGS.items() for word in words.split()}
_HEADING = re.compile(r"\W*(?:(?:example|sample) )?([^\W\d_]+)(?: name| text| ?\(.*\))?[\W\d_]*")
_TOTALS = {"total", "totals", "total:", "sum", "grand total"}

_ONE_CELL = N_("the headings are all in one cell: split them with Text to Columns, or with commas")
_NO_HEADINGS = N_(
    "there are several columns and no headings: name the columns in a first row: "
    "topic, category, stars, answers"
)
_UNKNOWN = N_("column {heading} is not read: the box knows topic, category, stars, answers")
_SPILT = N_("{text} has no heading above it: add one, or put a topic that has commas in quotes")
_CUT = N_("{text} is read as a category: if it is the rest of the topic, put the topic in quotes")


class HeadingRow(Struct, frozen=True):
    position: int  # among the rows; -1 for a table that has none
    columns: dict[int, str]
    width: int  # up to the last heading, known or not

    @property
    def merit(self) -> tuple[bool, int, int]:
        """Larger for the likelier of two readings, since titles and answers can look like this."""
        kinds = set(self.columns.values())
        return "topic" in kinds and self.width > 1, len(kinds), self.width


class Record(Struct, frozen=True):
    row: Row
    topic: str = ""
    category: str = ""
    stars: str = ""
    answers: tuple[str, ...] = ()  # a cell each


def records(sheets: list[list[Row]], notes: Notes) -> list[Record]:
    """The topics of every sheet that has headings, or else of the longest sheet."""
    sheets = [rows for rows in sheets if rows]
    tables = [(rows, header) for rows in sheets if (header := find_header(rows))]
    if sheets and not tables:
        longest = max(sheets, key=len)
        tables = [(longest, _assumed_header(longest, notes))]
    for rows in sheets:
        if not any(rows is read for read, _header in tables):
            notes.warn(rows[0], _("this sheet has no “topic” heading, so it is not read"))
    return [record for rows, header in tables for record in _records(rows, header, notes)]


def find_header(rows: Sequence[Row]) -> HeadingRow | None:
    headers = []
    for position, row in enumerate(rows[:SEARCHED]):
        columns = _columns(row)
        kinds = set(columns.values())
        if "topic" in kinds:
            numbered = len(row.filled) == 1 and any(map(str.isdigit, row.filled[0]))  # "Topic 1"
            likely = len(kinds) > 1 or (position < _SEARCHED_FOR_ONE and not numbered)
        else:
            likely = len(kinds) > 1 and len(columns) * 2 >= len(row.filled)
        if likely and not any(map(is_stars, row.cells)):
            width = max(index for index, cell in enumerate(row.cells) if clean(cell)) + 1
            headers.append(HeadingRow(position, columns, width))
    return max(headers, key=lambda each: each.merit, default=None)


def has_columns(rows: Sequence[Row]) -> bool:
    """Whether most rows have stars or a category beside something else."""
    return most([len(row.filled) > 1 and any(map(_is_detail, row.filled)) for row in rows])


def _columns(row: Row) -> dict[int, str]:
    words = (len(cell) < 80 and _HEADING.fullmatch(clean(cell).lower()) for cell in row.cells)
    return {i: _HEADINGS[word[1]] for i, word in enumerate(words) if word and word[1] in _HEADINGS}


def _is_detail(cell: str) -> bool:
    return is_stars(cell) or known_category(cell) is not None


def most(truths: list[bool]) -> bool:
    return sum(truths) * 2 > len(truths)


def _used_columns(rows: list[Row]) -> set[int]:
    return {index for row in rows for index, cell in enumerate(row.cells) if cell.strip()}


def _assumed_header(rows: list[Row], notes: Notes) -> HeadingRow:
    """Without headings, only a single column or the usual order can be trusted."""
    words = re.findall(r"\w+", " ".join(rows[0].filled).lower())
    if len(words) > 1 and "topic" in words and _HEADINGS.keys() >= set(words):
        raise rows[0].refusal(_(_ONE_CELL))
    used = _used_columns(rows)
    if len(used) <= 1:
        return HeadingRow(-1, dict.fromkeys(used, "topic"), max(used, default=0) + 1)
    padded = [(*row.cells, "", "") for row in rows[:SEARCHED]]
    if not most([bool(known_category(row[1])) or is_stars(row[2]) for row in padded]):
        raise rows[0].refusal(_(_NO_HEADINGS))
    cause = _("no headings, so the columns are read as topic, category, stars, answers")
    notes.warn(rows[0], cause)
    return HeadingRow(-1, dict(enumerate(_SPELLINGS)), len(_SPELLINGS))


def _records(rows: list[Row], header: HeadingRow, notes: Notes) -> Iterator[Record]:
    body = rows[header.position + 1 :]
    if header.position >= 0:
        headings = rows[header.position]
        _check_headings(headings, header, body, notes)
        for row in rows[: header.position]:
            if row.filled:
                text = quoted(row.filled[0])
                notes.warn(row, _("{text} is above the headings, so not a topic", text=text))
        body = [row for row in body if row.cells != headings.cells]  # two files joined
    for row in body:
        record = _record(row, header, notes)
        total = record.topic.strip().lower() in _TOTALS and not record.category.strip()
        if total and row is body[-1]:
            cause = _("{text} looks like a total, so it is left out", text=quoted(record.topic))
            notes.warn(row, cause)
        else:
            yield record


def _check_headings(row: Row, header: HeadingRow, body: list[Row], notes: Notes) -> None:
    names = list(header.columns.values())
    if "topic" not in names:
        raise row.refusal(_("no column is headed “topic”: give the column of topics that heading"))
    for name in ("topic", "category", "stars"):
        if names.count(name) > 1:
            raise row.refusal(_("two columns are headed “{name}”: remove or rename one", name=name))
    for index in sorted(_used_columns(body).difference(header.columns)):
        if index < header.width:
            heading = quoted(row.cells[index]) if clean(row.cells[index]) else index + 1
            notes.warn(row, _(_UNKNOWN, heading=heading))


def _record(row: Row, header: HeadingRow, notes: Notes) -> Record:
    named = [(header.columns[i], cell) for i, cell in enumerate(row.cells) if i in header.columns]
    answers = [cell for name, cell in named if name == "answers"]
    if spilt := [cell for cell in row.cells[header.width :] if clean(cell)]:
        text = quoted(spilt[0])
        if header.columns.get(header.width - 1) != "answers":
            raise row.refusal(_(_SPILT, text=text))
        notes.warn(row, _("the cells past the last heading, from {text}, are answers", text=text))
    found = dict(named)
    topic, category, stars = (found.get(name, "") for name in ("topic", "category", "stars"))
    cut_short = len(row.cells) < header.width and not stars
    if cut_short and topic[:1].isupper() and category[:1].islower() and not _is_detail(category):
        notes.warn(row, _(_CUT, text=quoted(category)))
    return Record(row, topic, category, stars, (*answers, *spilt))
