"""Reads the box's languages from assets/languages, and each game's from its own package."""

import logging
import re
import sys
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from gettext import c2py
from io import BytesIO
from pathlib import Path

import msgspec

from tagbox import i18n
from tagbox.i18n import Catalogue
from tagbox.paths import ASSETS

FOLDER = ASSETS / "languages"
COUNTS = range(200)  # enough to meet each plural form of any language
_BLANK_OR_BRACE = re.compile(r"\{[^{}]*\}|[{}]")

log = logging.getLogger(__name__)


class Language(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the box knows of a language besides its sentences: CODE.toml."""

    name: str  # its own name for itself
    letters: str  # the speller's keys
    voice: str  # espeak-ng's
    hyphenation: str  # Pyphen's dictionary


def available() -> list[str]:
    """The codes of the box's languages, with English first."""
    codes = sorted(file.stem for file in FOLDER.glob("*.toml"))
    return sorted(codes, key=lambda code: code != i18n.ENGLISH)


@cache
def about(code: str) -> Language:
    return msgspec.toml.decode((FOLDER / f"{code}.toml").read_bytes(), type=Language)


def use(code: str) -> None:
    """Change the language of the whole process. A catalogue is read when it is first needed."""
    if code == i18n.ENGLISH:
        i18n.install(i18n.UNTRANSLATED)
    elif code != i18n.language():
        i18n.install(i18n.Translator(code, cache(partial(_catalogues, code, cache(_read)))))


def _catalogues(
    code: str, read: Callable[[Path], Catalogue | None], package: str
) -> list[Catalogue]:
    """The package's own catalogue and then the box's, leaving out any that is absent or damaged."""
    files = [folder / f"{code}.po" for folder in (_own_folder(package), FOLDER) if folder]
    return [catalogue for file in files if file.exists() and (catalogue := read(file))]


def _own_folder(package: str) -> Path | None:
    """The `languages` folder in this package, or in the nearest one that encloses it."""
    while package:
        for place in getattr(sys.modules.get(package), "__path__", ()):
            if any((folder := Path(place, "languages")).glob("*.po")):
                return folder
        package = package.rpartition(".")[0]
    return None


def _read(file: Path) -> Catalogue | None:
    """Read the translator's own file, so that no compiled copy can be out of date."""
    from babel.messages.pofile import read_po

    try:
        with file.open(encoding="utf-8-sig") as lines:
            messages = read_po(lines, abort_invalid=True)
        form_for = c2py(messages.plural_expr)
        if not {form_for(count) for count in COUNTS} <= set(range(messages.num_plurals)):
            raise ValueError("its Plural-Forms picks a form that it does not have")
    except Exception as damage:  # Babel raises many kinds
        log.error("The catalogue %s is damaged, and is not used: %s", file, damage)
        return None
    sentences = {}
    for message in messages:
        english, translated = forms(message.id), forms(message.string)
        if not message.id or message.fuzzy or not all(translated):
            continue
        known = _BLANK_OR_BRACE.findall(" ".join(english) + "{count}" * message.pluralizable)
        if strange := set(_BLANK_OR_BRACE.findall(" ".join(translated))).difference(known):
            why = "In %s, the translation of “%s” is not used: the English has no “%s”."
            log.error(why, file, english[0], min(strange))
            continue
        context = message.context + i18n.CONTEXT_MARK if message.context else ""
        sentences[context + english[0]] = translated
    return Catalogue(sentences, form_for)


def forms(text: str | Sequence[str] | None) -> Sequence[str]:
    """Babel gives a plural's forms as a sequence, and any other sentence bare."""
    return [text] if isinstance(text, str) else text or [""]


@lru_cache(maxsize=256)
def breaks_in(word: str, code: str) -> tuple[int, ...]:
    """Where a word may be hyphenated.

    Pyphen gets only the patterns that occur in it. All the German ones take a second and 18 MB.
    """
    import pyphen

    with pyphen.LANGUAGES[about(code).hyphenation].open("rb") as file:
        encoding = file.readline()
        dotted = f".{word.lower()}.".encode(encoding.decode().strip(), "replace")
        patterns = [line for line in file if line.translate(None, b"0123456789\r\n") in dotted]
    patterns.insert(0, b"_1_\n")  # Pyphen refuses an empty dictionary
    dictionary = pyphen.HyphDict(_InMemory(b"".join([encoding, *patterns])))
    return tuple(int(at) for at in dictionary.positions(word) if 2 <= at <= len(word) - 2)


class _InMemory(bytes):
    """As much of a `Path` as Pyphen needs: the screen must not depend on a disk with room."""

    def open(self, mode: str) -> BytesIO:
        return BytesIO(self)

    def read_text(self, encoding: str) -> str:
        return self.decode(encoding)
