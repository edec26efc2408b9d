"""Finding a removed person's names in stored text, and taking them out."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import count

from msgspec import Struct, json

from tagbox.board import Tint
from tagbox.store.people import identity

_JSON_STRING = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*"')
_BLANK = re.compile(r"\?\d+")
_TINTS = frozenset(Tint)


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

        Only the first is searched. The rest are a game's moves, where a topic may use the word.
        """
        first, must_go = documents[0], self.is_one if whole_names_only else self.is_in
        free = (blank for n in count(1) if (blank := b'"?%d"' % n) not in first)
        texts = {found: json.decode(found, type=str) for found in _JSON_STRING.findall(first)}
        blanks = {
            found: next(free)
            for found, text in texts.items()
            if must_go(text) and not _is_part_of_the_format(text, found + b":" in first)
        }
        if not blanks:
            return list(documents)
        return [_JSON_STRING.sub(lambda it: blanks.get(it[0], it[0]), each) for each in documents]

    @cached_property
    def _gone(self) -> frozenset[str]:
        return frozenset(map(identity, self.names))

    @cached_property
    def _any_name(self) -> re.Pattern[str]:
        """The longest name wins. German makes "Omas Team" of Oma."""
        names = sorted(self._gone.union(map(identity, self.others)), key=len, reverse=True)
        return re.compile(rf"(?<![^\W\d_])({'|'.join(map(re.escape, names))})s?(?![^\W\d_])")


def is_blank(name: str) -> bool:
    """Whether this is what a journal calls somebody who was removed."""
    return bool(_BLANK.fullmatch(name))


def _is_part_of_the_format(text: str, is_key: bool) -> bool:
    """Somebody may be called Blue, or Sand."""
    return text in _TINTS or (is_key and text.islower())
