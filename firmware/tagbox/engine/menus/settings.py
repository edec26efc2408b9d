"""Settings, and the ways out of a game and out of the box."""

from enum import Enum, auto
from functools import partial
from typing import Any

from tagbox.board import Button
from tagbox.engine.game import Match
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.engine.menus import Option, action, confirm, dial, legend, submenu
from tagbox.engine.menus.phones import phones_option
from tagbox.engine.menus.sound import sound_options
from tagbox.engine.page import Page
from tagbox.engine.scenes import Entry, Poster
from tagbox.engine.service import service_options
from tagbox.engine.view import Glow, Mood, View
from tagbox.parts import Message


class Ending(Enum):
    POWERING_OFF = auto()
    PROGRAM_ONLY = auto()  # started by hand, or simulated
    REFUSED = auto()


class Halted(Message, frozen=True):
    """The daemon's answer to `House.halted`."""

    ending: Ending


_LAST_WORDS = {
    None: ("Shutting down", "Please wait."),
    Ending.POWERING_OFF: ("Goodbye", "Pull the plug in half a minute."),
    Ending.PROGRAM_ONLY: ("Goodbye", "tagbox is closing. The computer stays on."),
}


class GoodbyePage(Page):
    def __init__(self, house: House) -> None:
        self._house = house
        self._ending: Ending | None = None

    def follow(self, message: Message) -> None:
        if isinstance(message, Halted):
            self._ending = message.ending

    def press(self, button: Button) -> None:
        if button in self.view().legend:
            self._house.pages.close()

    def view(self) -> View:
        if self._ending is Ending.REFUSED:
            text = "It is still on. Its log says why."
            poster = Poster("The box could not shut down", text, "warning")
            return View(poster, "Press GO to carry on.", legend("Close", "", "", "OK"))
        title, prompt = _LAST_WORDS[self._ending]
        return View(Poster(title, "Everything is saved.", "power"), prompt, rings=Glow(Mood.DARK))


def settings_options(house: House) -> list[Option]:
    return [
        _tenths("Volume", house.memory.volume, lowest=0),
        *sound_options(house),
        _tenths("Brightness", house.memory.brightness, lowest=3),
        phones_option(house),
        submenu(
            house, "Service", partial(service_options, house), "service", "Test and mend the box."
        ),
        action("Shut down", partial(ask_to_shut_down, house), "power"),
    ]


def _tenths(label: str, level: Stored[int], lowest: int) -> Option:
    entry = Entry(label, f"{level.get() * 10}%" if level.get() else "Off", label.lower())
    return dial(entry, range(lowest, 11), level.get(), level.set)


def game_options(house: House, match: Match[Any, Any, Any]) -> list[Option]:
    """What ends every game's own menu."""

    def abandon() -> None:
        match.abandon()
        house.pages.home()

    question = "Abandon this game?", "Nobody wins, and it will not be among the past games."
    return [
        submenu(house, "Settings", partial(settings_options, house), "settings"),
        action(
            "Abandon the game",
            lambda: confirm(house, *question, "Yes, abandon it", abandon),
            "remove",
        ),
    ]


def ask_to_shut_down(house: House) -> None:
    def halt() -> None:
        house.halted = True
        house.pages.open(GoodbyePage(house))

    confirm(house, "Shut down?", "A game under way will wait for you.", "Yes, shut down", halt)
