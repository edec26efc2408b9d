"""The players in any game's set-up: a tuple of structs with a name, a tint and perhaps members."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from tagbox.board import Tint
from tagbox.i18n import N_, _
from tagbox.store.people import check_sides, identity, is_colour, renamed

TINT_LABELS = {
    # Translators: a side's colour, and its name until it has one. None may be a given name.
    Tint.RED: N_("Red"),
    Tint.TEAL: N_("Teal"),
    Tint.YELLOW: N_("Yellow"),
    Tint.PURPLE: N_("Purple"),
    Tint.GREEN: N_("Green"),
    Tint.ORANGE: N_("Orange"),
    Tint.BLUE: N_("Blue"),
    Tint.PINK: N_("Pink"),
}


def default_name(tint: Tint) -> str:
    """What a player goes by until they choose a name."""
    return _(TINT_LABELS[tint])


def names_on(player: Any) -> tuple[str, ...]:
    return player.name, *getattr(player, "members", ())


def free_name(tint: Tint, players: tuple[Any, ...]) -> str:
    """A name to go by until another is chosen: this colour's, if nobody has it."""
    taken = {identity(name) for player in players for name in names_on(player)}
    names = (name for name in map(default_name, (tint, *Tint)) if identity(name) not in taken)
    return next(names, default_name(tint))


def _rosters(setup: object) -> Iterator[tuple[str, tuple[Any, ...]]]:
    for field, value in asdict(setup).items() if isinstance(setup, Struct) else ():
        if isinstance(value, tuple) and all(map(_is_player, value)):
            yield field, value


def _is_player(value: object) -> bool:
    return isinstance(value, Struct) and {"name", "tint"} <= set(value.__struct_fields__)


def check(setup: object) -> None:
    """Raises `Illegal` if anybody is on two teams."""
    for _field, players in _rosters(setup):
        check_sides(player for player in players if hasattr(player, "members"))


def translated(setup: Any) -> Any:
    """Whoever goes by a colour's name in another language gets their own colour's in this one."""
    current = {identity(default_name(tint)) for tint in Tint}
    for field, players in _rosters(setup):
        seats = list(players)
        for seat, player in enumerate(players):
            if is_colour(player.name) and identity(player.name) not in current:
                seats[seat] = replace(player, name=free_name(player.tint, tuple(seats)))
        setup = replace(setup, **{field: tuple(seats)})
    return setup


def renaming(setup: Any, old: str, new: str | None) -> Any:
    """If two who are merged both have a seat, the old name's is given up."""
    for field, players in _rosters(setup):
        seated = {identity(name) for player in players for name in names_on(player)}
        heir = None if new and identity(new) in seated - {identity(old)} else new
        seats = tuple(_reseated(player, old, heir, players) for player in players)
        setup = replace(setup, **{field: seats})
    return setup


def _reseated(player: Any, old: str, new: str | None, players: tuple[Any, ...]) -> Any:
    if members := getattr(player, "members", ()):
        player = replace(player, members=renamed(members, old, new))
    if identity(player.name) == identity(old):
        player = replace(player, name=new or free_name(player.tint, players))
    return player
