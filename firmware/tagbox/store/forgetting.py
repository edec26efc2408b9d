"""Finding a removed person's names in stored text, and taking them out."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import count
from typing import Any

from msgspec import Struct, json

from tagbox.store.people import identity

_BLANK = re.compile(r"\?\d+")
_FOR_NAMES = re.compile("name|member|player|team")  # in the name of a field


class Forgetting(Struct, dict=True):
    """Names that must go. It is stored until they have."""

    names: tuple[str, ...]
    others: tuple[str, ...] = ()  # of people who stay: forgetting Ann leaves Mary Ann
    key: str = ""

    def is_one(self, name: str) -> bool:
        return identity(name) in self._gone

    def is_in(self, text: str) -> bool:
        """Whether the text is one of the names or is named after one, as "Ann's Army" is."""
        return bool(self.names) and any(
            found in self._gone for found in self._any_name.findall(identity(text))
        )

    def blanked(self, documents: Sequence[bytes], whole_names_only: bool = False) -> list[bytes]:
        """JSON documents with "?1", "?2" and so on for those texts, so that sides stay distinct.

        The first is a set-up or a setting, and any others are that game's moves.
        """
        must_go = self.is_one if whole_names_only else self.is_in
        free = (f"?{n}" for n in count(1) if b'"?%d"' % n not in documents[0])
        blanks: dict[str, str] = {}

        def goes(text: str, field: str) -> bool:
            if _FOR_NAMES.search(field):
                return must_go(text)
            return (text in blanks or self.is_one(text)) and not _is_the_games_own(text, field)

        def blank(value: Any, field: str = "") -> Any:
            match value:
                case dict():
                    return {blank(key): blank(each, key) for key, each in value.items()}
                case list():
                    return [blank(each, field) for each in value]
                case str() if goes(value, field):
                    return blanks.get(value) or blanks.setdefault(value, next(free))
            return value

        def rewritten(document: bytes) -> bytes:
            after = blank(before := json.decode(document))
            return document if after == before else json.encode(after)

        return list(map(rewritten, documents))

    @cached_property
    def _gone(self) -> frozenset[str]:
        return frozenset(map(identity, self.names))

    @cached_property
    def _any_name(self) -> re.Pattern[str]:
        """The longest name wins. German makes "Omas Team" of Oma, and "Ann's" has no S in it."""
        names = sorted(self._gone.union(map(identity, self.others)), key=len, reverse=True)
        letter, either = r"[^\W\d_]", "|".join(map(re.escape, names))
        return re.compile(rf"(?<!{letter})(?!(?<=')s\b)({either})s?(?!{letter})")


def is_blank(name: str) -> bool:
    """Whether this is what a journal calls somebody who was removed."""
    return bool(_BLANK.fullmatch(name))


def _is_the_games_own(text: str, field: str) -> bool:
    """Somebody may be called D, Blue, Count or May: a suit, a colour, a move and a topic."""
    return len(text) == 1 or text.islower() or field in ("type", "text")
