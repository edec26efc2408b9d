"""Records become topics, with the defaults filled in and duplicates merged."""

import re

from tagbox.games.tags.packs.pack import STARS, PackEntry, identity
from tagbox.games.tags.packs.reading import cells
from tagbox.games.tags.packs.reading.rows import Notes, Row, quoted
from tagbox.games.tags.packs.reading.table import Record
from tagbox.games.tags.rules.setup import Topic

DEFAULT_CATEGORY = "My Topics"
DEFAULT_STARS = 3
_MOST_IN_TEXT = 1_000  # characters in a topic or a category
_MOST_IN_ANSWERS = 10_000  # in all of one topic's answers, which a deal has to search
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|(?:NAME|REF|VALUE|NUM|NULL|DIV/0|ERROR|SPILL)[?!])")


def entries(records: list[Record], notes: Notes) -> list[tuple[Row, PackEntry]]:
    found: dict[str, tuple[Row, PackEntry]] = {}
    categories: dict[str, str] = {}  # each keeps the spelling that it first had
    for record in records:
        row, text = record.row, _text(record.topic, record.row)
        if not text:
            if row.filled:
                notes.warn(row, f"{quoted(row.filled[0])} has no topic beside it, and is left out")
            continue
        typed = _text(record.category, row) or DEFAULT_CATEGORY
        category = categories.setdefault(identity(typed), cells.known_category(typed) or typed)
        topic = Topic(text, category, _stars(record))
        answers = [answer for cell in record.answers for answer in cells.answers(cell)]
        if identity(text) in found:
            row, first = found[identity(text)]
            notes.warn(record.row, f"{quoted(text)} is a duplicate of {row.place}, and joins it")
            topic, answers = first.topic, list(dict.fromkeys([*first.answers, *answers]))
        if sum(map(len, answers)) > _MOST_IN_ANSWERS:
            raise record.row.refusal(f"answers may total {_MOST_IN_ANSWERS:,} characters at most")
        found[identity(text)] = row, PackEntry(topic, tuple(answers))
    return list(found.values())


def _text(cell: str, row: Row) -> str:
    if len(cell) > _MOST_IN_TEXT:
        raise row.refusal(f"{quoted(cell)} is over {_MOST_IN_TEXT:,} characters: one topic a line")
    text = cells.text(cell)
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise row.refusal(f"{text} is a spreadsheet error: type the text again, after a ' mark")
    return text


def _stars(record: Record) -> int:
    if not cells.text(record.stars):
        return DEFAULT_STARS
    stars = cells.stars(record.stars)
    if stars is None or stars not in STARS:
        allowed = f"{STARS[0]} to {STARS[-1]}"
        raise record.row.refusal(f"stars must be {allowed}, not {quoted(record.stars)}")
    return int(stars)
