"""Text becomes rows: a table with whichever separator it uses, or a list of whole lines."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from tagbox.games.tags.packs.reading import table
from tagbox.games.tags.packs.reading.rows import MOST_TOPICS, Row, too_many_topics

_SEPARATORS = "\t;,|"
_MOST_ROWS = MOST_TOPICS + table.SEARCHED
_LONGEST_LINE = 30_000
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# A code fence, Excel's hint at the separator, or the rule under a Markdown table's headings.
_NOT_CONTENT = re.compile(r"^(?:```\w*|\ufeff?\"?sep=.\"?|[|:= ]*-{3}[-|:= ]*)$", re.MULTILINE)
_BULLET = re.compile(r"\s*(?:[-*•–·]|\d{1,5}[.)])\s+")
_QUOTED_WHOLE = re.compile(r'"((?:[^"]|"")*)"')


def rows(text: str) -> list[Row]:
    text = _TERMINAL_COLOUR.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    lines = _NOT_CONTENT.sub("", text.removeprefix("\ufeff")).split("\n")
    if len(longest := max(lines, key=len)) > _LONGEST_LINE:
        row = Row(lines.index(longest) + 1, ())
        raise row.refusal(f"a line may have {_LONGEST_LINE:,} characters at most: one topic a line")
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
                raise row.refusal('a quotation mark (") opens here and is not closed') from error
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
