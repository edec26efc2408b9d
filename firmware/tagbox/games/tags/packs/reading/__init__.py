"""Reading a pack as people really save it. Call it from a child process: a big file is slow.

Bytes become sheets of rows (`decoding`, `delimited`, `workbook`), the rows are sorted under
their headings (`table`), and their cells become topics (`cells`, `entries`, `checks`).
A refusal is a BadInput that names the line. It does not name the file, which the caller knows.
"""

import os
from pathlib import Path

from msgspec import Struct

from tagbox.errors import BadInput
from tagbox.games.tags.packs.pack import LONGEST_NAME, Pack
from tagbox.games.tags.packs.reading import (
    checks,
    decoding,
    delimited,
    entries,
    settings,
    table,
    workbook,
)
from tagbox.games.tags.packs.reading.rows import (
    MOST_BYTES,
    MOST_TOPICS,
    Notes,
    Row,
    too_many_topics,
)
from tagbox.text import clean

__all__ = ["MOST_BYTES", "MOST_TOPICS", "Reading", "read_file", "read_text"]


class Reading(Struct, frozen=True):
    pack: Pack
    warnings: tuple[str, ...]  # such as "line 4: “Birds” is already on line 2 …"


def read_file(file: Path, name: str | None = None) -> Reading:
    """Read CSV, TSV, a plain list or .xlsx, told apart by content. The file names the pack."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}") from error
    _limit(len(data))
    notes = Notes()
    if data.startswith(workbook.SIGNATURE):
        sheets = workbook.sheets(data, notes)
    else:
        sheets = [delimited.rows(decoding.decode(data, notes))]
    if name is None:
        name = clean(os.fsencode(file.stem).decode(errors="replace"))[:LONGEST_NAME]
    return _read(sheets, name, notes)


def read_text(text: str, name: str) -> Reading:
    """Read what was typed, or pasted from a spreadsheet, a note or a chat."""
    _limit(len(text.encode(errors="replace")))
    return _read([delimited.rows(text)], name, Notes())


def _limit(size: int) -> None:
    if size > MOST_BYTES:
        raise BadInput(f"a pack may be {MOST_BYTES >> 20} MB at most: split it into several")


def _read(sheets: list[list[Row]], name: str, notes: Notes) -> Reading:
    own = settings.Settings()
    records = table.records([[row for row in rows if not own.take(row)] for rows in sheets], notes)
    if len(records) > MOST_TOPICS:
        raise too_many_topics()
    found = entries.entries(records, notes)
    if not found:
        if beside := next((record.row for record in records if record.row.filled), None):
            raise beside.refusal("the “topic” column is empty, here and all the way down")
        raise BadInput("there are no topics in it: write one on each line")
    pack = Pack(clean(name), tuple(entry for _, entry in found), own.letters, own.articles)
    for row, entry in found:
        checks.check_entry(entry, row, notes)
    checks.check_letters(pack, own.row, notes)
    return Reading(pack, notes.sentences())
