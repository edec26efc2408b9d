"""The game's tile on the title screen, and its lobby."""

from pathlib import Path

from tagbox import api
from tagbox.api.words import N_, _

from .host import PearlsHost, Seabed
from .rules import RULES, Event, Setup, State

LESSON = [
    api.Poster(
        N_("Dive for pearls"),
        N_("Pearls lie under some marbles. Take turns to lift one. A pearl earns another dive."),
        "pearls-shell",
    ),
    api.Poster(
        N_("Read the numbers"),
        N_("A number counts the pearls in the eight holes around it. The most pearls wins."),
        "grid",
    ),
]


class Pearls(api.Game[Setup, State, Event]):
    title, blurb = N_("Pearls"), N_("Find what the marbles hide")
    rules = RULES
    first_setup = Setup(api.first_players(2))
    roster = api.Roster("players", range(2, 5))

    icons = Path(__file__).with_name("icons")
    painters = {Seabed: "pearls.screens:paint_seabed"}
    cover = "pearls.screens:paint_cover"

    def lobby(self) -> api.Page:
        return api.MenuPage(self.house, _(self.title), self.options)

    def options(self) -> list[api.Option]:
        setup = self.setup.get()
        pearls = api.Entry(_("Hidden pearls"), str(setup.pearls), "pearls-shell")
        return [
            api.start_option(lambda: self.start(setup)),
            api.PlayersMenu(self).option(),
            api.dial(pearls, (3, 5, 7, 9), setup.pearls, lambda n: self.change_setup(pearls=n)),
            api.how_to_play(self.house, LESSON),
        ]

    def host(self, match: api.Match[Setup, State, Event]) -> PearlsHost:
        return PearlsHost(self.house, match)
