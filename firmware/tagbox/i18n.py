"""Everything that a family reads passes through here, as a whole sentence with named blanks.

The maker's commands and the log stay English, and do not.
"""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from gettext import NullTranslations
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from datetime import date

ENGLISH = "en"
UNTRANSLATED = NullTranslations()

_language = ENGLISH
_catalogue = UNTRANSLATED
_override: ContextVar[NullTranslations] = ContextVar("catalogue")  # for one thread, briefly


def install(code: str, catalogue: NullTranslations) -> None:
    """For `tagbox.languages`, which reads the files: the rules import this module, and are pure."""
    global _language, _catalogue
    _language, _catalogue = code, catalogue


def language() -> str:
    """The code of the language in use, such as "de"."""
    return _language


def _(sentence: str, /, **blanks: object) -> str:
    """Call it as the sentence is wanted, never at import: the language can change."""
    translated = _override.get(_catalogue).gettext(sentence) if sentence else ""
    return _filled(translated, blanks) if blanks else translated


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """`count` also fills the blank of that name."""
    return _filled(_override.get(_catalogue).ngettext(one, many, count), {"count": count, **blanks})


def pgettext(context: str, sentence: str, /, **blanks: object) -> str:
    """For a short word that means two things."""
    return _filled(_override.get(_catalogue).pgettext(context, sentence), blanks)


def N_(sentence: str) -> str:  # noqa: N802 (gettext's own name)
    """Mark a sentence in a table, to be given to `_` when it is shown."""
    return sentence


class _Number:
    def __init__(self, value: float) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        # Translators: this number as you write it. The box takes the two marks from it.
        sample = _override.get(_catalogue).gettext(N_("1,234.5"))
        return format(self._value, spec).translate({ord(","): sample[1], ord("."): sample[5]})


def _filled(sentence: str, blanks: dict[str, Any]) -> str:
    numbers = {name: _Number(it) for name, it in blanks.items() if type(it) in (int, float)}
    return sentence.format_map(blanks | numbers)


class Lasting(str):
    """Words that outlive the moment, as a part's fault does. As a string they are English, for
    the log. `shown` gives them in whichever language is in use by then."""

    phrase: Callable[[], str]

    def __new__(cls, phrase: Callable[[], str]) -> Self:
        token = _override.set(UNTRANSLATED)
        try:
            self = super().__new__(cls, phrase())
        finally:
            _override.reset(token)
        self.phrase = phrase
        return self


def shown(words: str) -> str:
    return words.phrase() if isinstance(words, Lasting) else words


def all_of(items: Iterable[str]) -> str:
    """A, B and C."""
    *others, last = items
    # Translators: the end of a list of names or holes. {others} is "A" or "A, B".
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def short_date(day: "date") -> str:
    # Translators: twelve short forms, with a space between them.
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
    # Translators: a date in a narrow column, as in "24 Dec 2026".
    return _("{day} {month} {year}", day=day.day, month=month, year=day.year)
