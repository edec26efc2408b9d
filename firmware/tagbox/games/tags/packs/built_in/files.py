"""A pack for each language: its tags in CODE.toml, and its topics in CODE.csv.

The tests keep these files clean, so the box need not check them.
"""

import csv
import tomllib
from functools import cache, lru_cache
from pathlib import Path

from msgspec import Struct

from tagbox.api.words import ENGLISH

from ...rules.setup import Letter, Place, Topic
from ..pack import Pack, PackEntry, with_backs

FOLDER = Path(__file__).parent
_PLACES = Place.STARTS, Place.ENDS, Place.INCLUDES


class TagSet(Struct, frozen=True):
    name: str  # the language's own word for itself
    letters: tuple[Letter, ...]
    rare: frozenset[str]  # initials that count as difficult letters
    articles: tuple[str, ...]

    def articles_for(self, pack: Pack) -> tuple[str, ...]:
        """A pack with letter tags of its own may be in any language, so it borrows none."""
        return pack.articles or (() if pack.letters else self.articles)


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in FOLDER.glob("*.toml")))


def or_english(language: str) -> str:
    """The menus can have a language that has no pack."""
    return language if language in languages() else ENGLISH


@cache
def tags(language: str) -> TagSet:
    about = tomllib.loads((FOLDER / f"{language}.toml").read_text(encoding="utf-8"))
    fronts = [(text, place) for place in _PLACES for text in about[place].split()]
    rare = [(text, Place.STARTS) for text in about["rare"].split()]
    # Rare initials have backs of their own, or in a first game "W Y Z" would give W away.
    letters = with_backs(tag for tag in fronts if tag not in rare) + with_backs(rare)
    articles = tuple(about["articles"].split())
    return TagSet(about["name"], letters, frozenset(text for text, _ in rare), articles)


@lru_cache(maxsize=1)  # only the language in use stays in memory
def pack(language: str) -> Pack:
    with (FOLDER / f"{language}.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))[1:]
    entries = tuple(
        PackEntry(Topic(text, category, int(stars)), tuple(answers.split("; ")))
        for text, category, stars, answers in rows
    )
    own = tags(language)
    if language == ENGLISH:  # it was released as a plain table, with no `letters:` line
        return Pack(own.name, entries, built_in=True)
    return Pack(own.name, entries, own.letters, own.articles, built_in=True)
