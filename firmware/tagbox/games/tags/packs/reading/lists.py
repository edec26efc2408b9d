"""A single column becomes records, by the rules in docs/makers/packs.md."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from tagbox.api.files import clean
from tagbox.api.words import N_, _

from .. import words
from .rows import SPREADSHEET_ERROR, Notes, Record, Row, most, quoted

TITLE = N_("{text} looks like a title or a total, so it is left out")
_MAYBE_TITLE = N_("{text} is read as a topic: remove it if it is a title or a note")
_INDENTED = N_("the lines indented under {text} are read as its answers")
_MAYBE_SEVERAL = N_("{text} is read as one topic: put each topic on a line of its own")

# Bullets, arrows, shapes, emoji and tick boxes, with those of Word's symbol fonts.
_BULLET = r"[-*+>–—] |\[[ xX✓✔]?\]|\( \)|[•·‣⁃∙←-⇿■-◿☐-☒✅✓-✘❏-❒➔-➾⬛⬜\uf000-\uf0ff]|[☀-➿🌀-🫿] "
_NUMBER = r"#?\d{1,5}(?:[.:、](?!\d)|\.?\)|[º°]? ?[-–—] )|[(\[]\d{1,5}[)\]]|#\d{1,5} |[①-⑳]"
_LETTER = r"\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)] (?![A-Z]\.)"
_BULLETS = re.compile(rf"(?:(?:{_BULLET}) ?)+(?=.)")
_MARKERS = re.compile(rf"(?:(?:{_BULLET}|{_NUMBER}|{_LETTER}) ?)+(?=.)")
_BARE_NUMBER = re.compile(r"(?:\d+\.)?0*(\d{1,5})[.º°]? (?=(.))")
_EMPHASIS = re.compile(r"(\*\*|__)([^*_]+)\1")
_PLAIN = re.compile(r"""(?:"([^"]+)"|'([^']+)'|(.*[^ :_]))[ :_]*""")  # less quotes and a blank
_WITH_ANSWERS = re.compile(r"(.+?)(?:: | [-–—=] )(.+)")
_BETWEEN_ITEMS = re.compile(r"[,;，、](?!\d{3})| [|/•·] ")


def records(rows: list[Row], column: int, notes: Notes) -> list[Record]:
    lines = [Row(row.line, (text,), row.sheet) for row in rows if clean(text := row.cell(column))]
    found = _outline(lines, notes)
    parts = [_WITH_ANSWERS.fullmatch(record.topic) for record in found]
    if most(parts) and any(part and _BETWEEN_ITEMS.search(part[2]) for part in parts):
        pairs = zip(found, parts, strict=True)
        return [Record(r.row, p[1], answers=[p[2], *r.answers]) if p else r for r, p in pairs]
    for record in found:
        text = record.topic
        items = text.split(";") if ";" in text else _BETWEEN_ITEMS.split(text)
        if len(items) > 2 and len(found) == 1:
            notes.warn(record.row, _("the only line is split into several topics"))
            return [Record(record.row, item) for item in items if item]
        if len(items) > 2 or (len(items) > 1 and ": " in text):
            notes.warn(record.row, _(_MAYBE_SEVERAL, text=quoted(text)))
    return found


def unmarked(cells: Iterable[str]) -> list[str]:
    """Bullets always go. Numbers go if the list is numbered, unlike a lone "19. Jahrhundert"."""
    texts = [clean(cell) for cell in cells]
    numbered = any(a and b for a, b in pairwise(map(_MARKERS.match, texts)))
    bare = pairwise(map(_BARE_NUMBER.match, texts))
    counted = any(a and b and (a[1], b[1]) == ("1", "2") and a[2].isupper() for a, b in bare)
    marker = _MARKERS if numbered else _BARE_NUMBER if counted else _BULLETS
    return [text[found.end() :] if (found := marker.match(text)) else text for text in texts]


def is_marker(cell: str) -> bool:
    """Whether a cell holds only a number, a bullet or a tick."""
    return cell.isdigit() or cell in ("True", "False", "o") or bool(_MARKERS.match(f"{cell} x"))


def is_title(text: str) -> bool:
    """Such as "## Animals" and "Round 1: Animals", but not "Round things"."""
    section = re.match(r"\W*(\w+) ?#?\d+\W*?(?:$|[-:–—(])", text)
    hashed = text.startswith("#") and not SPREADSHEET_ERROR.fullmatch(text)
    return hashed or bool(section and words.meaning(section[1]) == "section")


def _outline(lines: list[Row], notes: Notes) -> list[Record]:
    """A title shows itself by doing what most of the lines do not, and an answer by its indent."""
    typed, taken = [line.cell(0).expandtabs() for line in lines], {line.line for line in lines}
    texts, indents = unmarked(typed), [len(text) - len(text.lstrip()) for text in typed]
    bare = [text == line.filled[0] for line, text in zip(lines, texts, strict=True)]
    styled = [re.search(r"[:\[][ _]*$", text) or _EMPHASIS.fullmatch(text) for text in texts]
    titles = _few(bare) | _few(styled)
    if len(parents := {n for n, (a, b) in enumerate(pairwise(indents)) if b >= a + 2}) > 1:
        titles -= parents
    doubts = _few([len(lines) > 4 and not taken & {r.line - 1, r.line + 1} for r in lines])
    doubts |= _few([text.isupper() and len(text) > 4 for text in texts])
    found, depth = list[Record](), 0
    for n, (line, text) in enumerate(zip(lines, texts, strict=True)):
        heading = n == 0 and words.meaning(text) in ("category", "answers")
        plain = _PLAIN.fullmatch(_EMPHASIS.sub(r"\2", text)) if text.strip("[]{}*-=~.─ ") else None
        if plain and (is_title(text) or (bare[n] and (heading or n in titles))):
            notes.warn(line, _(TITLE, text=quoted(text)))
        elif plain and found and indents[n] >= depth + 2:
            if not found[-1].answers:
                notes.warn(found[-1].row, _(_INDENTED, text=quoted(found[-1].topic)))
            found[-1].answers.append("".join(plain.groups("")))
        elif plain:
            if (bare[n] and n in doubts) or re.search(r"://|www\.|\B©", text):
                notes.warn(line, _(_MAYBE_TITLE, text=quoted(text)))
            found.append(Record(line, "".join(plain.groups(""))))
            depth = indents[n]
    return found


def _few(truths: Sequence[object]) -> set[int]:
    """The positions of the true ones, unless most are."""
    return set() if most(truths) else {n for n, truth in enumerate(truths) if truth}
