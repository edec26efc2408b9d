"""Warnings about a pack that reads properly but may not play as its writer hopes."""

import re

from tagbox import font
from tagbox.games.tags.packs.collection import Collection, script_of
from tagbox.games.tags.packs.pack import ENGLISH_LETTERS, Pack, PackEntry
from tagbox.games.tags.packs.reading.rows import Notes, Row, quoted
from tagbox.games.tags.rules.setup import Place
from tagbox.reference import COLUMNS, ROWS

LONGEST_SHOWN = 60  # characters that the screen always has room for
_LONGEST_GAME = 4  # rounds

_SEVERAL_CELLS = re.compile(r"\D([,;]) ?[2-5](?:\1|$)")
_MARKUP = re.compile(r"</?[a-z]+\d? ?/?>|&#?\w{2,6};|\*\*\w|\]\(http")
# UTF-8 that was once read as Windows text, and letters that a program could not save.
_GARBLED = re.compile(r"Ã[\xa1-\xbf]|â€|\ufffd|\?{3}[^?]{0,3}\?{2}|\w\?+[^\W\d_]")


def check_entry(entry: PackEntry, row: Row, notes: Notes) -> None:
    texts = (entry.topic.text, entry.topic.category, *entry.answers)
    if len(longest := max(texts, key=len)) > LONGEST_SHOWN:
        size = f"{len(longest)} characters, and the screen is sure of only {LONGEST_SHOWN}"
        notes.warn(row, f"{quoted(longest)} is too long to show: {size}")
    if _SEVERAL_CELLS.search(entry.topic.text):
        notes.warn(row, f"{quoted(entry.topic.text)} is read as one topic: check its separators")
    whole = " ".join(texts)
    _check_font(whole, row, notes)
    if markup := _MARKUP.search(whole):
        notes.warn(row, f"{quoted(markup[0])} looks like formatting, and will be shown as typed")
    if garbled := _GARBLED.search(whole):
        notes.warn(row, f"{quoted(garbled[0])} looks like letters garbled in an earlier save")


def check_letters(pack: Pack, row: Row | None, notes: Notes) -> None:
    """`row` is where the pack gives its own letter tags or articles, if it does."""
    if pack.articles and not pack.letters:
        words = quoted(" ".join(pack.articles))
        notes.warn(row, f"{words} are read as articles to ignore, with the English letter tags")
    _check_font("".join(letter.text for letter in pack.letters), row, notes)
    scripts = sorted({script_of(letter.text).title() for letter in pack.letters})
    if len(scripts) > 1:
        notes.warn(
            row, f"the letter tags mix {' and '.join(scripts)} letters, which may look alike"
        )
    for language in Collection([pack]).languages:
        if language.letters == ENGLISH_LETTERS:
            continue
        which = "with these letter tags"
        if not pack.letters:
            example = next(iter(language.cards.values())).topic.text
            which = f"in the alphabet of {quoted(example)}"
            mend = "add a line that starts “letters:” to choose them"
            notes.warn(row, f"topics {which} get letter tags from their own words: {mend}")
        initials = sum(letter.place is Place.STARTS for letter in language.letters)
        if min(len(language.cards) // COLUMNS, initials // ROWS) < _LONGEST_GAME:
            need = f"four sides need {_LONGEST_GAME * COLUMNS} and {_LONGEST_GAME * ROWS}"
            have = f"topics: {len(language.cards)}, initials: {initials}"
            notes.warn(row, f"topics {which} play apart from English ones ({have}; {need})")


def _check_font(text: str, row: Row | None, notes: Notes) -> None:
    if lacking := font.lacks(text):
        named = ", ".join(f"{each} (U+{ord(each):04X})" for each in lacking[:3])
        more = f" and {len(lacking) - 3} more" if len(lacking) > 3 else ""
        notes.warn(row, f"the screen's font lacks {named}{more}")
