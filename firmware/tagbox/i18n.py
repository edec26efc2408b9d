"""Everything that a family reads passes through here, as a whole sentence with named blanks.

The maker's commands and the log stay English, and do not.
"""

from collections.abc import Iterable
from gettext import NullTranslations

ENGLISH = "en"

_language = ENGLISH
_catalogue = NullTranslations()


def language() -> str:
    """The code of the language in use, such as "de"."""
    return _language


def _(sentence: str, /, **blanks: object) -> str:
    """Call it as the sentence is wanted, never at import: the language can change."""
    translated = _catalogue.gettext(sentence)
    return translated.format(**blanks) if blanks else translated


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """`count` also fills the blank of that name."""
    return _catalogue.ngettext(one, many, count).format(count=count, **blanks)


def pgettext(context: str, sentence: str, /, **blanks: object) -> str:
    """For a short word that means two things."""
    return _catalogue.pgettext(context, sentence).format(**blanks)


def N_(sentence: str) -> str:  # noqa: N802 (gettext's own name)
    """Mark a sentence in a table, to be given to `_` when it is shown."""
    return sentence


def all_of(items: Iterable[str]) -> str:
    """A, B and C."""
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def any_of(items: Iterable[str]) -> str:
    """A, B or C."""
    *others, last = items
    return f"{', '.join(others)} or {last}" if others else last
