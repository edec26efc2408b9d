"""The box's languages, as files in assets/languages. docs/developers/languages.md adds one."""

from functools import cache, lru_cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import msgspec

from tagbox import i18n
from tagbox.paths import ASSETS

FOLDER = ASSETS / "languages"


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


def catalogue_file(code: str) -> Path:
    return FOLDER / f"{code}.po"


def use(code: str) -> None:
    """Change the language of the whole process."""
    if code != i18n.language():
        i18n.install(code, i18n.UNTRANSLATED if code == i18n.ENGLISH else _compiled(code))


def _compiled(code: str) -> GNUTranslations:
    """In memory, from the translator's own file, so that no copy can be out of date."""
    import polib

    sentences = polib.pofile(catalogue_file(code), encoding="utf-8")
    return GNUTranslations(BytesIO(sentences.to_binary()))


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
