"""The title screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tagbox.board import Button
from tagbox.engine.game import Game
from tagbox.engine.house import House
from tagbox.engine.menus import MenuPage, legend
from tagbox.engine.menus.history import history_options
from tagbox.engine.menus.settings import ask_to_shut_down, settings_options
from tagbox.engine.page import STEPS, Page
from tagbox.engine.scenes import Entry, Home
from tagbox.engine.view import Beat, View


class HomePage(Page):
    def __init__(self, house: House, games: Sequence[Game[Any, Any, Any]]) -> None:
        self._house = house
        self._games = len(games)
        titles = {game.rules.name: game.title for game in games}
        history = partial(MenuPage, house, "History", partial(history_options, house, titles))
        settings = partial(MenuPage, house, "Settings", partial(settings_options, house))
        self._entries = (
            *(Entry(game.title, game.blurb, game.rules.name) for game in games),
            Entry("History", "Past games and records", "history"),
            Entry("Settings", "Sound, light and more", "settings"),
        )
        self._pages: list[Callable[[], Page]] = [*(game.lobby for game in games), history, settings]
        last = house.memory.last_game.get()
        self._cursor = list(titles).index(last) if last in titles else 0

    def press(self, button: Button) -> None:
        self._house.voice.cue(Beat.CLICK)
        if button in STEPS:
            self._cursor = (self._cursor + STEPS[button]) % len(self._entries)
        elif button is Button.GO:
            self._house.pages.open(self._pages[self._cursor]())
        else:
            ask_to_shut_down(self._house)

    def view(self) -> View:
        prompt = f"Press GO for {self._entries[self._cursor].label}."
        buttons = legend("Shut down", "Left", "Right", "Choose")
        return View(Home(self._entries, self._cursor, self._games), prompt, buttons)
