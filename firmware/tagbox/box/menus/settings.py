"""Settings, and the ways out of a game and out of the box."""

from functools import partial
from typing import Any

from tagbox.box.house import House
from tagbox.box.match import Match
from tagbox.box.memory import Kept
from tagbox.box.menus.goodbye import GoodbyePage
from tagbox.box.menus.menu import Option, action, confirm, dial, submenu
from tagbox.box.menus.phones import phones_option
from tagbox.box.menus.sound import sound_options
from tagbox.box.scenes import Entry
from tagbox.box.service.menu import service_options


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


def _tenths(label: str, level: Kept[int], lowest: int) -> Option:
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
