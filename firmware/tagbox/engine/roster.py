"""Who plays: where a game's set-up lists them, and the names that they go by."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tagbox.board import Tint
from tagbox.i18n import N_, _
from tagbox.rules import Player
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


class Roster(Struct, frozen=True):
    """Says who a game's players are, as in `Roster("players", range(2, 5))`.

    With it the box can offer the players menu, and keep the game's remembered set-up up to date
    when somebody is renamed or the language changes.
    """

    field: str  # of the set-up: a tuple of players
    sizes: range  # how many can play
    kind: type[Player] = Player  # or a subclass whose other fields have defaults
    teams: bool = False  # whether that subclass has `members`, a tuple of names

    def players(self, setup: object) -> tuple[Any, ...]:
        return tuple(getattr(setup, self.field))

    def names(self, players: Iterable[Any]) -> list[str]:
        """Return these players' names, and those of their teams' members."""
        return [name for each in players for name in (each.name, *self._members(each))]

    def _members(self, player: Any) -> tuple[str, ...]:
        return player.members if self.teams else ()

    def is_free(self, name: str, players: Iterable[Any]) -> bool:
        return identity(name) not in map(identity, self.names(players))

    def free_name(self, tint: Tint, players: Sequence[Any]) -> str:
        """Return a name to go by until another is chosen: this colour's, if nobody has it."""
        names = map(default_name, (tint, *Tint))
        return next((name for name in names if self.is_free(name, players)), default_name(tint))

    def check(self, setup: object) -> None:
        """Raise `Illegal` if anybody is on two teams."""
        if self.teams:
            check_sides(self.players(setup))

    def translated(self, setup: Any) -> Any:
        """Give whoever goes by a colour's name in another language their colour's in this one."""
        current = {identity(default_name(tint)) for tint in Tint}
        players = list(self.players(setup))
        for seat, player in enumerate(players):
            if is_colour(player.name) and identity(player.name) not in current:
                players[seat] = replace(player, name=self.free_name(player.tint, players))
        return replace(setup, **{self.field: tuple(players)})

    def renamed(self, setup: Any, old: str, new: str | None) -> Any:
        """Rename somebody, or unseat them if `new` is None or has a seat already."""
        players = self.players(setup)
        if new and identity(new) != identity(old) and not self.is_free(new, players):
            new = None

        def rename(player: Any) -> Any:
            if members := self._members(player):
                player = replace(player, members=renamed(members, old, new))
            if identity(player.name) == identity(old):
                player = replace(player, name=new or self.free_name(player.tint, players))
            return player

        return replace(setup, **{self.field: tuple(map(rename, players))})
