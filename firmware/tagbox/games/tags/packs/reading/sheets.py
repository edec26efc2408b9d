"""A file becomes sheets of rows: a workbook, a table with any separator, or a list of lines."""

import csv
import datetime
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from xml.parsers import expat

from tagbox.errors import BadInput
from tagbox.games.tags.packs.reading import table
from tagbox.games.tags.packs.reading.rows import MOST_TOPICS, Notes, Row, quoted, too_many_topics
from tagbox.i18n import N_, _
from tagbox.text import UNICODE, decode

_OTHER_FORMATS: dict[bytes | tuple[bytes, ...], str] = {
    b"\xd0\xcf\x11\xe0": N_(
        "this is an old Excel or Word file, or has a password: save it as .xlsx"
    ),
    b"%PDF": N_("this is a PDF: save it as .xlsx or as “CSV UTF-8”"),
    b"{\\rtf": N_("this is rich text: save it as .xlsx or as “CSV UTF-8”"),
    b"\x00\x05\x16\x07": N_("this is the hidden “._” companion that a Mac makes, not the pack"),
    (b"<?xml", b"<!DOCTYPE", b"<!doctype", b"<html"): N_(
        "this is XML or a web page: save it as .xlsx or as “CSV UTF-8”"
    ),
}

_SEPARATORS = "\t;,|"
_MOST_ROWS = MOST_TOPICS + table.SEARCHED
_LONGEST_LINE = 30_000
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# A code fence, Excel's hint at the separator, or the rule under a Markdown table's headings.
_NOT_CONTENT = re.compile(r"^(?:```\w*|\ufeff?\"?sep=.\"?|[|:= ]*-{3}[-|:= ]*)$", re.MULTILINE)
_BULLET = re.compile(r"\s*(?:[-*•–·]|\d{1,5}[.)])\s+")
_QUOTED_WHOLE = re.compile(r'"((?:[^"]|"")*)"')

_MOST_UNPACKED = 50 << 20
_MOST_CELLS = 2_000_000  # counting the empty ones among them
_MERGED = re.compile(rb'mergeCell ref="(([A-Z]{1,3})\d+:\2\d+)"')  # down one column
_UNSAVED = re.compile(
    rb'<c (r="\w+")(?![^>]*t="str")[^>]*><f\b[^>]*>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>'
)
_FORMULA = "\ufdd0"  # a non-character, put before a formula that has no saved result


def of_file(data: bytes, notes: Notes) -> list[list[Row]]:
    if data.startswith(b"PK\x03\x04"):
        return _of_workbook(data, notes)
    for signature, refusal in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise BadInput(_(refusal))
    text, encoding = decode(data)
    if encoding not in (*UNICODE, "cp1252") and (word := re.search(r"\w{0,20}[^\0-\x7f]\w*", text)):
        row = Row(text.count("\n", 0, word.start()) + 1, ())
        cause = N_("read as {encoding}, this is {text}: if that is wrong, save it as “CSV UTF-8”")
        notes.warn(row, _(cause, encoding=encoding, text=quoted(word[0])))
    return [of_text(text)]


def of_text(text: str) -> list[Row]:
    text = _TERMINAL_COLOUR.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    lines = _NOT_CONTENT.sub("", text.removeprefix("\ufeff")).split("\n")
    if len(longest := max(lines, key=len)) > _LONGEST_LINE:
        cause = N_("a line may have {most:,} characters at most: one topic a line")
        raise Row(lines.index(longest) + 1, ()).refusal(_(cause, most=_LONGEST_LINE))
    separator = _separator(lines)
    found = _table(lines, separator) if separator else _list(lines)
    filled = list(islice((row for row in found if any(map(str.strip, row.cells))), _MOST_ROWS + 1))
    if len(filled) > _MOST_ROWS:
        raise too_many_topics()
    return filled if separator else _without_bullets(filled)


def _separator(lines: list[str]) -> str | None:
    """The one that reveals the most headings, or else one that makes the lines look like rows."""
    top = list(islice((line for line in lines if line.strip(" \t,;")), table.SEARCHED))
    tries = {each: [Row(0, _split(line, each)) for line in top] for each in _SEPARATORS}
    headers = {each: header for each in tries if (header := table.find_header(tries[each]))}
    if headers:
        best = max(headers, key=lambda each: headers[each].merit)
        return best if headers[best].width > 1 else None
    for separator, split in tries.items():
        if table.has_columns(split) or _on_most_lines(separator, top):
            return separator
    return None


def _on_most_lines(separator: str, lines: list[str]) -> bool:
    """Whether it seems to part cells, unlike the commas of "rivers, lakes" and "1,000"."""
    mark = re.escape(separator)
    between = re.compile(rf"\S{mark}(?!(?<=\d,)\d{{3}})[^\s{mark}]")
    parted = [bool(between.search(line)) and not _BULLET.match(line) for line in lines]
    return len(lines) > 1 and table.most(parted)


def _split(line: str, separator: str) -> tuple[str, ...]:
    return tuple(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))


def _table(lines: list[str], separator: str) -> Iterator[Row]:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    while reader.line_num < len(lines):
        first = reader.line_num
        try:
            cells = tuple(next(reader))
        except csv.Error as error:
            row, line = Row(first + 1, ()), lines[first]
            if reader.line_num > row.line or line.count('"') % 2:
                raise row.refusal(_('a quotation mark (") opens here and is not closed')) from error
            cells = _split(line, separator)  # only text after a closing quote, which is harmless
        yield Row(first + 1, cells)


def _list(lines: list[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, start=1):
        text = line.strip().rstrip(",;\t")  # a spreadsheet leaves these for its empty columns
        if whole := _QUOTED_WHOLE.fullmatch(text):
            text = whole[1].replace('""', '"')
        if text:
            yield Row(number, (text,))


def _without_bullets(rows: list[Row]) -> list[Row]:
    """Bullets and numbers are the list's, not the topics', when most lines have one."""
    bullets = [_BULLET.match(row.cells[0]) for row in rows]
    if len(rows) < 2 or not table.most([bool(bullet) for bullet in bullets]):
        return rows
    return [
        Row(row.line, (row.cells[0][bullet.end() :],)) if bullet else row
        for row, bullet in zip(rows, bullets, strict=True)
    ]


def _of_workbook(data: bytes, notes: Notes) -> list[list[Row]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    try:
        checked = _surveyed(data, notes)
        book = CalamineWorkbook.from_filelike(checked)
        names = [each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        grids = [book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names]
    except BadInput:
        raise
    except Exception as error:  # zip, zlib, XML and calamine each fail in many ways of their own
        cause = _("this workbook is damaged: open it and save it as .xlsx or as “CSV UTF-8”")
        raise BadInput(cause) from error
    labels = names if len(names) > 1 else [""]
    return [list(_of_grid(grid, label, notes)) for grid, label in zip(grids, labels, strict=False)]


def _of_grid(grid: Sequence[Sequence[object]], sheet: str, notes: Notes) -> Iterator[Row]:
    for number, values in enumerate(grid, start=1):
        if any(value != "" for value in values):
            place = Row(number, (), sheet)
            yield Row(number, tuple(_as_text(value, place, notes) for value in values), sheet)


def _as_text(value: object, row: Row, notes: Notes) -> str:
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        cause = _("the spreadsheet has made a cell into the date or time {text}", text=text)
        notes.warn(row, cause)
    elif text.startswith(_FORMULA):
        text = text.removeprefix(_FORMULA)
        cause = N_("the formula {text} has no saved result, so it is read as text")
        notes.warn(row, _(cause, text=quoted(text)))
    return text


def _surveyed(data: bytes, notes: Notes) -> io.BytesIO:
    """A copy within the limits. Calamine has none, and lays each sheet out whole in memory."""
    copy, size = io.BytesIO(), _Size()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as checked:
        parts = {part.filename: part for part in archive.infolist()}
        if not any(name.startswith("xl/") for name in parts):
            raise BadInput(_("this is not an Excel workbook: save it as .xlsx or as “CSV UTF-8”"))
        if sum(part.file_size for part in parts.values()) > _MOST_UNPACKED:
            cause = N_("a workbook may unpack to {most} MB at most: split it")
            raise BadInput(_(cause, most=_MOST_UNPACKED >> 20))
        for name, part in parts.items():
            with archive.open(part) as stream:
                xml = stream.read(part.file_size)  # no more than it admits to
            if b"sheetData" in xml:
                size.add(xml)
                if merged := _MERGED.search(xml):
                    cause = N_("merged cells, such as {cells}, fill only their first row")
                    notes.warn(None, _(cause, cells=merged[1].decode()))
                # Calamine would give errors, and formulas with no result, as empty cells.
                xml = _UNSAVED.sub(rf'<c \1 t="str"><v>{_FORMULA}=\2</v></c>'.encode(), xml)
                xml = xml.replace(b' t="e">', b' t="str">')
            checked.writestr(name, xml)
    copy.seek(0)
    return copy


class _Size:
    """Counts a workbook's topics and cells, and refuses as soon as there are too many."""

    def __init__(self) -> None:
        self._topics = 0
        self._cells = 0  # on the way to each row's last
        self._area = 0  # of the rectangles that hold the earlier sheets' values

    def add(self, sheet: bytes) -> None:
        self._row = self._column = self._width = 0
        self._height = self._filled = 0  # the lowest row with a value, and the latest
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._element
        parser.EntityDeclHandler = self._entity
        parser.Parse(sheet, True)
        self._area += self._height * self._width

    def _entity(self, *declaration: object) -> None:
        raise expat.ExpatError("no spreadsheet declares entities")

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        tag, place = name.rpartition(":")[2], attributes.get("r")
        before = self._column
        if tag == "row":
            self._row, self._column = int(place or self._row + 1), 0
        elif tag == "c" and place:
            letters = place.rstrip("0123456789")
            self._row, self._column = int(place.removeprefix(letters)), 0
            for letter in letters.upper():
                self._column = self._column * 26 + ord(letter) - ord("@")
        elif tag == "c":
            self._column += 1
        elif tag in ("v", "is", "f"):
            self._topics += self._filled not in (0, self._row)
            self._filled = self._row
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._topics > MOST_TOPICS:
            raise too_many_topics()
        self._cells += max(tag == "c", self._column - before)
        if max(self._cells, self._area + self._height * self._width) > _MOST_CELLS:
            cause = _("over {most:,} cells: copy the topics to a new workbook", most=_MOST_CELLS)
            raise BadInput(cause)
