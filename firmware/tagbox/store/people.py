"""Who is who: when two names are one person, and which people a side stands for."""

from collections.abc import Iterable
from typing import Protocol

from tagbox.board import Tint
from tagbox.errors import Illegal
from tagbox.i18n import _
from tagbox.text import clean

_colours = frozenset(tint.value for tint in Tint)


class Side(Protocol):
    """A player or a team, in a set-up or in a result."""

    @property
    def name(self) -> str: ...

    @property
    def members(self) -> tuple[str, ...]: ...


def identity(name: str) -> str:
    """The same for every way of writing one name. Accents count: Zoe and Zoë may be cousins."""
    return clean(name).casefold()


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """Each person once, as they were first written."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(identity(name), name)
    return tuple(first.values())


def is_colour(name: str) -> bool:
    """Whoever has not chosen a name goes by their colour's, and is somebody else next time."""
    return identity(name) in _colours


def know_colours(names: Iterable[str]) -> None:
    """Their names in each language that this box has spoken. English ones are always known."""
    global _colours
    _colours = frozenset(map(identity, (*Tint, *names)))


def people_of(side: Side) -> tuple[str, ...]:
    return distinct(side.members) or (() if is_colour(side.name) else (side.name,))


def renamed(names: Iterable[str], old: str, new: str | None) -> tuple[str, ...]:
    """With one person under a new name, or left out. Whoever has that name already is them."""
    meant = {identity(old), identity(new or old)}
    return distinct(filter(None, (new if identity(name) in meant else name for name in names)))


def check_sides(sides: Iterable[Side]) -> None:
    """Raises `Illegal` if anybody would play twice. A team may be named after its own member."""
    seated: set[str] = set()
    for side in sides:
        captain = identity(side.name) in map(identity, side.members)
        for name in side.members if captain else (side.name, *side.members):
            if identity(name) in seated:
                raise Illegal(_("{name} is in the game twice. Choose one side.", name=name))
            seated.add(identity(name))
