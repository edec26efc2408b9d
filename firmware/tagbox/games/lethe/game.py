"""The Lethe, as the box offers it."""

from msgspec.structs import replace

from tagbox.board import Tint
from tagbox.engine.game import Game, Match
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.engine.menus import MenuPage
from tagbox.games.lethe.host import LetheHost
from tagbox.games.lethe.menus import lobby_options
from tagbox.games.lethe.rules import RULES
from tagbox.games.lethe.rules.cards import DECK
from tagbox.games.lethe.rules.events import Event, Player, Setup
from tagbox.games.lethe.rules.state import State
from tagbox.games.lethe.scene import LetheScene
from tagbox.i18n import N_, _

FIRST_GAME = Setup(tuple(Player(tint.title(), tint) for tint in tuple(Tint)[:4]))


class Lethe(Game[Setup, State, Event]):
    title = N_("The Lethe")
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
        house = self.house
        return MenuPage(house, _(self.title), lambda: lobby_options(house, self.setup, self.start))

    def start(self, setup: Setup) -> None:
        deck = setup.deck or tuple(self.house.rng.sample(DECK, len(DECK)))
        super().start(replace(setup, deck=deck))

    def host(self, match: Match[Setup, State, Event]) -> LetheHost:
        again = replace(match.setup, deck=())
        return LetheHost(self.house, match, rematch=lambda: self.start(again))
