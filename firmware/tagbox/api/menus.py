"""Menus that four buttons can work: a game's lobby, its players and its pause menu."""

from tagbox.engine.scenes import Entry
from tagbox.menus.names import PlayersMenu, ask_name, checked_name
from tagbox.menus.options import (
    MenuPage,
    Option,
    action,
    confirm,
    dial,
    how_to_play,
    legend,
    on_buttons,
    start_option,
    submenu,
    switch,
)
from tagbox.menus.phones import phones_option
from tagbox.menus.service.grid import LeaveOutPage
from tagbox.menus.service.verdict import shortfalls
from tagbox.menus.settings import game_options

__all__ = [
    "Entry", "LeaveOutPage", "MenuPage", "Option", "PlayersMenu", "action", "ask_name",
    "checked_name", "confirm", "dial", "game_options", "how_to_play", "legend", "on_buttons",
    "phones_option", "shortfalls", "start_option", "submenu", "switch",
]  # fmt: skip
