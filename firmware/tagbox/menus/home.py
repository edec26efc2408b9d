"""The title screen."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tagbox import hangs
from tagbox.board import Button
from tagbox.engine.game import Game
from tagbox.engine.loop import CarryOn
from tagbox.engine.page import STEPS, Page
from tagbox.engine.scenes import Entry, Home
from tagbox.engine.state import BoxState
from tagbox.engine.view import Beat, View
from tagbox.i18n import _, pgettext
from tagbox.menus.history import HistoryMenu
from tagbox.menus.options import MenuPage, action, confirm, legend
from tagbox.menus.settings import settings_options
from tagbox.menus.shutdown import ask_to_shut_down
from tagbox.store import Journal


def waiting_page(box: BoxState, game: Game[Any, Any, Any], journal: Journal) -> Page:
    """Asks about a match that was put aside because its game hung or was missing."""

    def abandon() -> None:
        box.store.stop_waiting(journal.game)
        box.pages.close()

    question = _("Abandon this game?"), _("Nobody wins, and it will not be among the past games.")
    ask = partial(confirm, box.house, *question, _("Yes, abandon it"), abandon)
    options = [
        action(_("Back to the game"), partial(box.outbox.append, CarryOn(journal)), "play"),
        action(_("Abandon the game"), ask, "remove"),
    ]
    text = _("A game that was not finished has been waiting for you.")
    return MenuPage(box.house, _(game.title), lambda: options, text)


class HomePage(Page):
    def __init__(self, box: BoxState, games: Sequence[Game[Any, Any, Any]]) -> None:
        self._box, self._games = box, games
        names, last = [game.rules.name for game in games], box.memory.last_game.get()
        self._cursor = names.index(last) if last in names else 0

    def _entries(self) -> tuple[Entry, ...]:
        return (
            *(Entry(_(game.title), _(game.blurb), game.rules.name) for game in self._games),
            Entry(_("History"), _("Past games and records"), "history"),
            Entry(_("Settings"), _("Sound, light and more"), "settings"),
        )

    def _chosen(self) -> Page:
        box, entry = self._box, self._entries()[self._cursor]
        if self._cursor < len(self._games):
            game = self._games[self._cursor]
            if journal := box.store.waiting(game.rules.name):
                return waiting_page(box, game, journal)
            box.pages.game = game.rules.name
            with hangs.watching(game.rules.name):
                return game.lobby()
        if self._cursor == len(self._games):
            return MenuPage(box.house, entry.label, HistoryMenu(box, self._games).options)
        return MenuPage(box.house, entry.label, partial(settings_options, box))

    def press(self, button: Button) -> None:
        self._box.voice.cue(Beat.CLICK)
        if button in STEPS:
            self._cursor = (self._cursor + STEPS[button]) % len(self._entries())
        elif button is Button.GO:
            self._box.pages.open(self._chosen())
        else:
            ask_to_shut_down(self._box)

    def view(self) -> View:
        entries = self._entries()
        prompt = _("Press GO for {choice}.", choice=entries[self._cursor].label)
        left, right = pgettext("move", "Left"), pgettext("move", "Right")
        buttons = legend(_("Shut down"), left, right, _("Choose"))
        return View(Home(entries, self._cursor, len(self._games)), prompt, buttons)
