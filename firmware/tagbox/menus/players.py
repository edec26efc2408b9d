"""The menu of who plays a game: their order, names and colours."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from tagbox.board import Tint
from tagbox.engine.game import Game
from tagbox.engine.roster import default_name
from tagbox.engine.scenes import Entry
from tagbox.i18n import N_, _
from tagbox.menus.names import ask_name
from tagbox.menus.options import MenuPage, Option, action, dial, submenu


class PlayersMenu:
    """The players menu of a game that has a `roster`: put `PlayersMenu(game).option()` in a lobby.

    It offers the names that the family has used before, and changes the game's remembered `setup`.
    A subclass can reword it, and say more about each player with `traits` and `more_options`.
    """

    hint = ""  # in the lobby
    title = N_("Player {number}")  # of one player's page
    list_hint = add_hint = N_("List the players clockwise.")
    add_label = N_("Add a player")
    first_label = N_("Who starts")

    def __init__(self, game: Game[Any, Any, Any]) -> None:
        if not game.roster:
            raise TypeError(f"{type(game).__name__} needs a `roster` to have a players menu")
        self.house, self.sizes = game.house, game.roster.sizes
        self._game, self._roster = game, game.roster

    @property
    def players(self) -> tuple[Any, ...]:
        return self._roster.players(self._game.setup.get())

    def option(self) -> Option:
        """Return the lobby's line, which names the players and opens this menu."""
        names = ", ".join(player.name for player in self.players)
        return submenu(self.house, _("Players"), self.options, "players", _(self.hint), names)

    def traits(self, seat: int) -> str:
        """Return a few words to show beside this player's name."""
        return ""

    def more_options(self, seat: int) -> list[Option]:
        """Return what this player's page offers besides a name and a colour."""
        return []

    def change(self, seat: int, **changes: Any) -> None:
        """Change these fields of one player."""
        players = self.players
        self._seat(*players[:seat], replace(players[seat], **changes), *players[seat + 1 :])

    def names_beside(self, seat: int) -> list[str]:
        """Return the other players' names, and those of their teams' members."""
        return self._roster.names(self._others(seat))

    def options(self) -> list[Option]:
        players, hint, options = self.players, _(self.list_hint), []
        for seat, player in enumerate(players):
            page = MenuPage(self.house, _(self.title, number=seat + 1), partial(self._player, seat))
            edit, traits = partial(self.house.pages.open, page), self.traits(seat)
            options.append(action(player.name, edit, "", hint, traits, player.tint, _("Open")))
        if len(players) + 1 in self.sizes and len(players) < len(Tint):
            options.append(action(_(self.add_label), self._add, "add", _(self.add_hint)))
        rotate, first = partial(self._seat, *players[1:], players[0]), players[0].name
        return [*options, action(_(self.first_label), rotate, "play", value=first, verb=_("Next"))]

    def _others(self, seat: int) -> tuple[Any, ...]:
        return self.players[:seat] + self.players[seat + 1 :]

    def _seat(self, *players: Any) -> None:
        self._game.change_setup(**{self._roster.field: players})

    def _add(self) -> None:
        players = self.players
        tint = next(tint for tint in Tint if all(tint is not each.tint for each in players))
        self._seat(*players, self._roster.kind(self._roster.free_name(tint, players), tint))

    def _player(self, seat: int) -> list[Option]:
        player, others = self.players[seat], self._others(seat)
        tints, tint = [other.tint for other in others], player.tint

        def recolour(new: Tint) -> None:
            """Whoever still goes by their colour's name is renamed along with it."""
            name = default_name(new)
            follows = player.name == default_name(tint) and self._roster.is_free(name, others)
            self.change(seat, name=name if follows else player.name, tint=new)

        def remove() -> None:
            self.house.pages.close()
            self._seat(*others)

        spell = partial(
            ask_name, self.house, self.names_beside(seat), lambda name: self.change(seat, name=name)
        )
        free = [each for each in Tint if each is tint or each not in tints]
        return [
            action(_("Name"), spell, "name", value=player.name),
            dial(Entry(_("Colour"), default_name(tint), "colour", tint), free, tint, recolour),
            *self.more_options(seat),
            *([action(_("Remove"), remove, "remove")] if len(others) in self.sizes else []),
        ]
