"""Menus that four buttons can work: a game's lobby, its players and its pause menu."""

from tagbox.engine.scenes import Entry
from tagbox.menus.for_games import leave_out_holes, marble_trouble, phones_option
from tagbox.menus.hosting import StandardHost, open_pause_menu
from tagbox.menus.names import ask_name, checked_name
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
from tagbox.menus.players import PlayersMenu

__all__ = [
    "Entry", "MenuPage", "Option", "PlayersMenu", "StandardHost", "action", "ask_name",
    "checked_name", "confirm", "dial", "how_to_play", "leave_out_holes", "legend", "marble_trouble",
    "on_buttons", "open_pause_menu", "phones_option", "start_option", "submenu", "switch",
]  # fmt: skip
