"""The title screen."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tagbox.board import Button
from tagbox.engine.game import Game
from tagbox.engine.house import House
from tagbox.engine.page import STEPS, Page
from tagbox.engine.scenes import Entry, Home
from tagbox.engine.view import Beat, View
from tagbox.i18n import _, pgettext
from tagbox.menus.history import History
from tagbox.menus.options import MenuPage, legend
from tagbox.menus.settings import ask_to_shut_down, settings_options


def tile(game: Game[Any, Any, Any]) -> Entry:
    return Entry(_(game.title), _(game.blurb), game.rules.name)


class HomePage(Page):
    def __init__(self, house: House, games: Sequence[Game[Any, Any, Any]]) -> None:
        self._house, self._games = house, games
        names, last = [game.rules.name for game in games], house.memory.last_game.get()
        self._cursor = names.index(last) if last in names else 0

    def _entries(self) -> tuple[Entry, ...]:
        return (
            *map(tile, self._games),
            Entry(_("History"), _("Past games and records"), "history"),
            Entry(_("Settings"), _("Sound, light and more"), "settings"),
        )

    def _chosen(self) -> Page:
        house, entry = self._house, self._entries()[self._cursor]
        if self._cursor < len(self._games):
            game = self._games[self._cursor]
            house.pages.game = game.rules.name
            return game.lobby()
        if self._cursor == len(self._games):
            return MenuPage(house, entry.label, History(house, self._games).options)
        return MenuPage(house, entry.label, partial(settings_options, house))

    def press(self, button: Button) -> None:
        self._house.voice.cue(Beat.CLICK)
        if button in STEPS:
            self._cursor = (self._cursor + STEPS[button]) % len(self._entries())
        elif button is Button.GO:
            self._house.pages.open(self._chosen())
        else:
            ask_to_shut_down(self._house)

    def view(self) -> View:
        entries = self._entries()
        prompt = _("Press GO for {choice}.", choice=entries[self._cursor].label)
        left, right = pgettext("move", "Left"), pgettext("move", "Right")
        buttons = legend(_("Shut down"), left, right, _("Choose"))
        return View(Home(entries, self._cursor, len(self._games)), prompt, buttons)
