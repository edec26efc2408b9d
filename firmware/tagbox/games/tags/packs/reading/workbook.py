"""An .xlsx file becomes sheets of rows. Its size is judged before the slow library sees it."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from typing import Any

from tagbox.errors import BadInput
from tagbox.games.tags.packs.reading.decoding import SAVE_AGAIN
from tagbox.games.tags.packs.reading.rows import MOST_TOPICS, Notes, Row, quoted, too_many_topics

SIGNATURE = b"PK\x03\x04"
MOST_UNPACKED = 50 << 20
_MOST_CELLS = 2_000_000  # counting the empty ones on the way to each row's last

_ROW_END = re.compile(rb"</(?:\w+:)?row>")
_VALUE_END = re.compile(rb"[^>]</(?:\w+:)?[vt]>")
_MERGED = re.compile(rb'mergeCell ref="(([A-Z]{1,3})\d+:\2\d+)"')  # down one column
_ESCAPE = re.compile(r"_x(00[01][0-9A-F])_")  # how Excel writes a control character


def sheets(data: bytes, notes: Notes) -> list[list[Row]]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            _survey(data, notes)
            return _sheets(data, notes)
    except BadInput:
        raise
    except Exception as error:  # zip, zlib, XML and openpyxl each fail in many ways of their own
        raise BadInput(f"this workbook is damaged: open it and {SAVE_AGAIN}") from error


def _survey(data: bytes, notes: Notes) -> None:
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            raise BadInput(f"this is not an Excel workbook: {SAVE_AGAIN}")
        if sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise BadInput(f"a workbook may unpack to {MOST_UNPACKED >> 20} MB at most: split it")
        below_headings = 0
        for part in parts:
            if part.filename.startswith("xl/worksheets/"):
                with archive.open(part) as stream:
                    xml = stream.read(part.file_size)  # no more than it admits to
                below_headings += max(0, _filled_rows(xml) - 1)
                if below_headings > MOST_TOPICS:
                    raise too_many_topics()
                if merged := _MERGED.search(xml):
                    cells = merged[1].decode()
                    notes.warn(None, f"merged cells, such as {cells}, fill only their first row")


def _filled_rows(xml: bytes) -> int:
    """How many rows hold a value, counting no further than it takes to refuse."""
    count = position = 0
    while count <= MOST_TOPICS + 1 and (value := _VALUE_END.search(xml, position)):
        end = _ROW_END.search(xml, value.end())
        count, position = count + 1, end.end() if end else len(xml)
    return count


def _sheets(data: bytes, notes: Notes) -> list[list[Row]]:
    typed = list(_cells(data, results=False))
    formulas = any(cell.data_type == "f" for _, _, cells in typed for cell in cells)
    shown = _cells(data, results=True) if formulas else typed
    found: dict[str, list[Row]] = {}
    for (unit, number, cells), (_, _, results) in zip(typed, shown, strict=True):
        place = Row(number, (), unit)
        texts = tuple(_text(*pair, place, notes) for pair in zip(cells, results, strict=True))
        if any(texts):
            found.setdefault(unit, []).append(Row(number, texts, unit))
    return list(found.values())


def _cells(data: bytes, results: bool) -> Iterator[tuple[str, int, tuple[Any, ...]]]:
    """Each row's unit, number and cells, with formulas as typed or as their saved `results`."""
    import openpyxl

    book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results)
    budget = _MOST_CELLS
    for sheet in book.worksheets:
        unit = f"sheet {quoted(sheet.title)}, row" if len(book.worksheets) > 1 else "row"
        sheet.reset_dimensions()  # some programs understate them, which would hide rows
        for number, cells in enumerate(sheet.iter_rows(), start=1):
            budget -= len(cells) + 1
            if budget < 0:
                raise BadInput(f"over {_MOST_CELLS:,} cells: copy the topics to a new workbook")
            if cells:
                yield unit, number, cells


def _text(typed: Any, result: Any, row: Row, notes: Notes) -> str:
    value = result.value
    if value is None and typed.data_type == "f" and result.data_type != "str":
        value = typed.value if isinstance(typed.value, str) else "="
        notes.warn(row, f"the formula {quoted(value)} has no saved result, so it is read as text")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        value = str(value).removesuffix(" 00:00:00")
        notes.warn(row, f"the spreadsheet has made a cell into the date or time {value}")
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else _ESCAPE.sub(lambda code: chr(int(code[1], 16)), str(value))
