"""Who plays: where a game's set-up lists them, and the names that they go by."""

from collections.abc import Callable, Iterable
from itertools import filterfalse
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tagbox.board import Tint
from tagbox.rules import Player
from tagbox.store.forgetting import is_blank
from tagbox.store.people import People, check_sides, distinct, identity


class Roster(Struct, frozen=True):
    """Says who a game's players are, as in `Roster("players", range(2, 5))`.

    With it the box can offer the players menu, tell a child called Lila from the German for
    purple, and keep the game's remembered set-up up to date when somebody is renamed or the
    language changes.
    """

    field: str  # of the set-up: a tuple of players
    sizes: range  # how many can play
    kind: type[Player] = Player  # or a subclass whose other fields have defaults
    teams: bool = False  # whether that subclass has `members`, a tuple of names

    def players(self, setup: object) -> tuple[Any, ...]:
        return tuple(getattr(setup, self.field))

    def members(self, player: Any) -> tuple[str, ...]:
        return player.members if self.teams else ()

    def names(self, players: Iterable[Any]) -> list[str]:
        """Return these players' names, and those of their teams' members."""
        return [name for each in players for name in (each.name, *self.members(each))]

    def check(self, setup: object) -> None:
        """Raise `Illegal` if anybody is on two teams."""
        if self.teams:
            check_sides(self.players(setup))

    def people_in(self, setup: object, people: People) -> list[str]:
        """Return the names that are people's, and neither a team's nor a colour that stands in."""
        names: list[str] = []
        for player in self.players(setup):
            if members := self.members(player):
                names += members
            elif not _stands_in(player, people):
                names.append(player.name)
        return [name for name in names if not is_blank(name)]

    def unnamed(self, setup: Any, people: People, chosen: Callable[[Any], bool]) -> Any:
        """Let each chosen player go by their colour. Members who were removed leave their teams."""
        players = list(self.players(setup))
        for seat, player in enumerate(players):
            if any(map(is_blank, members := self.members(player))):
                player = replace(player, members=tuple(filterfalse(is_blank, members)))
                players[seat] = player
            if chosen(player):
                taken = self.names(players[:seat] + players[seat + 1 :])
                players[seat] = replace(player, name=people.stand_in(player.tint, taken))
        return replace(setup, **{self.field: tuple(players)})

    def translated(self, setup: Any, people: People) -> Any:
        """Let whoever goes by a colour go by its word in the box's language."""
        return self.unnamed(setup, people, lambda player: _stands_in(player, people))

    def renamed(self, setup: Any, people: People, old: str, new: str | None) -> Any:
        """Rename somebody, or unseat them if `new` is None or has a seat already."""
        players = self.players(setup)

        def is_old(name: str) -> bool:
            return identity(name) == identity(old)

        if new and not is_old(new) and identity(new) in map(identity, self.names(players)):
            new = None

        def rename(player: Any) -> Any:
            if members := self.members(player):
                names = filter(None, (new if is_old(name) else name for name in members))
                player = replace(player, members=distinct(names))
            return replace(player, name=new) if new and is_old(player.name) else player

        setup = replace(setup, **{self.field: tuple(map(rename, players))})
        return setup if new else self.unnamed(setup, people, lambda player: is_old(player.name))


def _stands_in(player: Any, people: People) -> bool:
    """Lila on the red side is somebody. Scenarios give English colours to any side."""
    tint = people.colour_of(player.name)
    english = identity(player.name) in tuple(Tint)
    return bool(tint and (tint is player.tint or english))
