"""Soft hyphens for long topics: a phone's browser may have no dictionary of its own."""

import re
from itertools import pairwise

from tagbox.api.files import breaks_in
from tagbox.api.words import language

SOFT_HYPHEN = "\u00ad"
LONG_WORD = re.compile(r"[^\W\d_]{12,}")  # any shorter one fits a card on the smallest phone


def hyphenated(text: str) -> str:
    """By the rules of the box's language."""
    return LONG_WORD.sub(lambda found: SOFT_HYPHEN.join(_syllables(found[0])), text)


def _syllables(word: str) -> list[str]:
    cuts = 0, *breaks_in(word, language()), len(word)
    return [word[start:end] for start, end in pairwise(cuts)]
