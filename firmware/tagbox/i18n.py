"""Everything that a family reads passes through here, as a whole sentence with named blanks.

A sentence belongs to the package whose code wrote it. It is looked up in that package's catalogue,
then in the box's, and is otherwise left in English. The maker's commands and the log stay English.

The rules import this module and are pure, so `tagbox.languages` reads the catalogues. Babel is
imported only where it is used, because most starts never need it.
"""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, NamedTuple, Self

if TYPE_CHECKING:
    from datetime import date

ENGLISH = "en"
CONTEXT_MARK = "\x04"  # gettext's, between a context and its sentence


class Catalogue(NamedTuple):
    """The translations in one .po file."""

    sentences: Mapping[str, Sequence[str]]  # each plural form, by the English singular
    form_for: Callable[[int], int]  # which of the forms goes with a count


class Translator(NamedTuple):
    """A language's code, and the catalogues to try in turn for a package's sentences."""

    code: str
    catalogues: Callable[[str], Sequence[Catalogue]]


UNTRANSLATED = Translator(ENGLISH, lambda package: ())

_installed = UNTRANSLATED
_override: ContextVar[Translator] = ContextVar("translator")  # for one thread, briefly
_marked: dict[tuple[str, str], str] = {}  # what `N_` gave for a package and a sentence
_marked_by: dict[int, str] = {}  # the package, by the id of what `N_` gave


def install(translator: Translator) -> None:
    global _installed
    _installed = translator


def language() -> str:
    """Return the code of the box's language, such as "de"."""
    return _installed.code


def catalogues(package: str) -> Sequence[Catalogue]:
    """Return the catalogues that a package's sentences are looked up in, the box's last."""
    return _installed.catalogues(package)


def _(sentence: str, /, **blanks: object) -> str:
    """Translate a sentence and fill its blanks, as in `_("{name} wins!", name="Mia")`.

    Call it when the sentence is shown and never at import, because the language can change.
    """
    translated = translate(_package_of(sentence), sentence)
    return _filled(translated, blanks) if blanks else translated


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """Translate a sentence that depends on a count, which also fills the blank `{count}`."""
    translated = _find(_package_of(one), one, count) or (one if count == 1 else many)
    return _filled(translated, {"count": count, **blanks})


def pgettext(context: str, sentence: str, /, **blanks: object) -> str:
    """Translate a short word that has two meanings. The context tells a translator which."""
    translated = _find(_package_of(sentence), context + CONTEXT_MARK + sentence)
    return _filled(translated or sentence, blanks)


def N_(sentence: str) -> str:  # noqa: N802 (gettext's own name)
    """Mark a sentence in a constant, to be given to `_` when it is shown.

    It is translated from the catalogue of the package that marked it, whoever shows it.
    """
    if len(sentence) < 2:  # Python keeps only one of each such string
        return sentence
    # Each package gets a copy of its own, which is known again by its identity. A subclass of str
    # could carry the package's name, but msgspec would refuse to store it or send it to a phone.
    package = _package_of(sentence)
    copy = _marked.setdefault((package, sentence), sentence[:1] + sentence[1:])
    _marked_by[id(copy)] = package
    return copy


def translate(package: str, sentence: str) -> str:
    """Translate a sentence of the named package or module, such as one that a game stored."""
    return _find(package, sentence) or sentence


def _package_of(sentence: str) -> str:
    """The package that marked the sentence, or else the one that called this function's caller."""
    return _marked_by.get(id(sentence)) or sys._getframe(2).f_globals.get("__package__") or ""


def _find(package: str, key: str, count: int | None = None) -> str | None:
    for catalogue in _override.get(_installed).catalogues(package):
        if forms := catalogue.sentences.get(key):
            return forms[0 if count is None else min(catalogue.form_for(count), len(forms) - 1)]
    return None


def _filled(sentence: str, blanks: dict[str, Any]) -> str:
    numbers = {name: _Number(it) for name, it in blanks.items() if type(it) in (int, float)}
    return sentence.format_map(blanks | numbers)


class _Number:
    """Formats as Python does, but with the language's decimal and thousands marks."""

    def __init__(self, value: float) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        english = format(self._value, spec)
        if {",", "."}.isdisjoint(english) or not (locale := _locale()):
            return english
        from babel.numbers import get_decimal_symbol, get_group_symbol

        # The fonts lack the narrow space that French puts between thousands.
        thousands = get_group_symbol(locale).replace("\u202f", "\N{NO-BREAK SPACE}")
        return english.translate({ord(","): thousands, ord("."): get_decimal_symbol(locale)})


def all_of(items: Iterable[str]) -> str:
    """Join names as the box's language does, as in "Mia, Theo and Gran"."""
    names = list(items)
    if len(names) < 2:
        return "".join(names)
    if not (locale := _locale()):
        return f"{', '.join(names[:-1])} and {names[-1]}"
    from babel.lists import format_list

    return format_list(names, locale=locale)


def short_date(day: "date") -> str:
    """Write a date for a narrow column, as in "24 Dec 2026"."""
    if not (locale := _locale()):
        return f"{day.day} {day:%b %Y}"
    from babel.dates import format_skeleton

    return format_skeleton("yMMMd", day, locale=locale)


def _locale() -> str | None:
    """None for a language that Babel lacks, and for English, whose tables would take 6 MB."""
    if (code := _override.get(_installed).code) == ENGLISH:
        return None
    from babel.localedata import exists

    return code if exists(code) else None


class Translatable(str):
    """A sentence that is kept for later, such as a part's fault.

    As a string it is English, for the log. `in_current_language` words it again for the screen.
    """

    phrase: Callable[[], str]

    def __new__(cls, phrase: Callable[[], str]) -> Self:
        token = _override.set(UNTRANSLATED)
        try:
            self = super().__new__(cls, phrase())
        finally:
            _override.reset(token)
        self.phrase = phrase
        return self


def in_current_language(words: str) -> str:
    """Word a `Translatable` in the box's language. Any other string is returned as it is."""
    return words.phrase() if isinstance(words, Translatable) else words
