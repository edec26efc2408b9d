"""The box's languages, in assets/languages, and where each game's catalogues are found."""

import sys
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

import msgspec

from tagbox import i18n
from tagbox.catalogues import load
from tagbox.i18n import Catalogue
from tagbox.paths import ASSETS
from tagbox.text import unaccented

FOLDER = ASSETS / "languages"


class Language(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the box knows of a language besides its sentences: CODE.toml."""

    name: str  # its own name for itself
    letters: str  # the speller's keys
    voice: str  # espeak-ng's
    hyphenation: str  # Pyphen's dictionary
    sorted_after: dict[str, str] = {}  # accented letters with places of their own: {"ñ": "n"}


def available() -> list[str]:
    """The codes of the box's languages, with English first."""
    codes = sorted(file.stem for file in FOLDER.glob("*.toml"))
    return sorted(codes, key=lambda code: code != i18n.ENGLISH)


@cache
def about(code: str) -> Language:
    """Return a language's name, letters, voice and hyphenation."""
    return msgspec.toml.decode((FOLDER / f"{code}.toml").read_bytes(), type=Language)


def sort_key(text: str) -> list[tuple[str, int]]:
    """For an order like that of the language's dictionaries, in which Åsa comes before Bo."""
    code = i18n.language()
    own = about(code).sorted_after if code != i18n.ENGLISH else {}
    key = []
    for letter in text.casefold():
        if letter in own:
            key.append((own[letter], 1 + list(own).index(letter)))
        else:
            key += [(plain, 0) for plain in unaccented(letter) if plain.isalnum() or plain == " "]
    return key


def use(code: str, data_dir: Path | None = None) -> None:
    """Change the language of the whole process. Each catalogue is read when it is first needed.

    Compiled catalogues are kept in `data_dir`, if it is given, which makes the next start faster.
    """
    if code == i18n.ENGLISH:
        i18n.install(i18n.UNTRANSLATED)
        return

    @cache
    def catalogues(package: str) -> list[Catalogue]:
        """The catalogue of this package or the nearest that encloses it, and then the box's."""
        if not package:
            return load(FOLDER / f"{code}.po", "tagbox", data_dir)
        places = getattr(sys.modules.get(package), "__path__", ())
        for file in (Path(place, "languages", f"{code}.po") for place in places):
            if file.exists():
                return load(file, package, data_dir) + catalogues("")
        return catalogues(package.rpartition(".")[0])

    i18n.install(i18n.Translator(code, catalogues))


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
