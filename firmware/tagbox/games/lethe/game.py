"""The Lethe, as the box offers it, and its lobby."""

from functools import partial

from msgspec.structs import replace

from tagbox.board import Tint
from tagbox.engine.game import Game, Match, current_host
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.games.lethe.host import LESSON, LetheHost
from tagbox.games.lethe.rules import RULES
from tagbox.games.lethe.rules.cards import DECK
from tagbox.games.lethe.rules.events import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Event,
    Player,
    Relay,
    Setup,
)
from tagbox.games.lethe.rules.state import State
from tagbox.games.lethe.scene import LetheScene
from tagbox.i18n import N_, _
from tagbox.menus.names import PlayersMenu
from tagbox.menus.options import MenuPage, Option, action, how_to_play, start_option, submenu
from tagbox.menus.phones import phones_option

FIRST_GAME = Setup(tuple(Player(tint.title(), tint) for tint in tuple(Tint)[:4]))
RELAYS = {  # what the lobby calls each rule, and its meaning
    Relay.CHAIN: (
        N_("Down the chain"),
        N_("It passes on for as long as the tagged player is pointing."),
    ),
    Relay.ONCE: (
        N_("Once only"),
        N_("It passes on once. The second player tagged must block or be It."),
    ),
}


class TableMenu(PlayersMenu):
    field, kind, sizes = "players", Player, range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    title, add_label, first_label = N_("Player {number}"), N_("Add a player"), N_("First It")
    list_hint = add_hint = N_("List the players clockwise.")


class Lethe(Game[Setup, State, Event]):
    # Translators: the game's name, after the river of forgetting.
    title = N_("The Lethe")
    # Translators: the playground game of chasing. Whoever chases is "It".
    blurb = N_("Tag, played with cards")
    rules = RULES
    phone = "tagbox.games.lethe.phone"
    place = 2
    painters = {LetheScene: "tagbox.games.lethe.screens:paint_lethe"}
    cover = "tagbox.games.lethe.cover:paint_cover"
    pictures = "tagbox.games.lethe.screens.illustrations:LETHE_PICTURES"
    script = "tagbox.games.lethe.script:LetheScript"
    export = "tagbox.games.lethe.script:export"
    players = "tagbox.games.lethe.players:LethePlayers"

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self.setup = Stored(house.store, "lethe.setup", Setup, FIRST_GAME)

    def lobby(self) -> MenuPage:
        return MenuPage(self.house, _(self.title), self._lobby_options)

    def _lobby_options(self) -> list[Option]:
        house, setup = self.house, self.setup.get()
        names = ", ".join(player.name for player in setup.players)
        relay, meaning = map(_, RELAYS[setup.relay])
        other = replace(setup, relay=next(rule for rule in Relay if rule is not setup.relay))
        change, players = partial(self.setup.set, other), TableMenu(house, self.setup).options
        return [
            start_option(partial(self.start, setup)),
            submenu(house, _("Players"), players, "players", _("Three to eight can play."), names),
            action(_("Passing It on"), change, "swap", meaning, relay, verb=_("Change")),
            phones_option(house),
            how_to_play(house, LESSON),
        ]

    def start(self, setup: Setup) -> None:
        deck = setup.deck or tuple(self.house.rng.sample(DECK, len(DECK)))
        before = current_host(self.house)
        super().start(replace(setup, deck=deck))
        host = current_host(self.house)
        assert isinstance(host, LetheHost)
        if before:
            seating, names = self.house.memory.seating, [player.name for player in setup.players]
            seating.set(seating.get().carried(before.match.number, host.match.number, names))
        host.call_out()

    def host(self, match: Match[Setup, State, Event]) -> LetheHost:
        again = replace(match.setup, deck=())
        return LetheHost(self.house, match, rematch=lambda: self.start(again))
