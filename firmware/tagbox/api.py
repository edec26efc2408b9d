"""The supported Python interface, for games and drivers. See docs/developers/extending.md."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from tagbox import config as _config
from tagbox.board import HOLES, POINTS, Button, Colour, Hole, Tint
from tagbox.config import FieldGridConfig, GridConfig, Mistake, Needs, Pin, ReaderConfig
from tagbox.drivers import LazyDevice, Wires
from tagbox.drivers.grid import Grid
from tagbox.drivers.reader import BUSY, Reader
from tagbox.engine.game import CHEER_S, Game, GameKind, Host, Match, read
from tagbox.engine.game import installed as _installed
from tagbox.engine.house import House
from tagbox.engine.page import Page
from tagbox.engine.scenes import Ledger, Poster
from tagbox.engine.view import Beat, Glow, Mood, Sand, Scene, View
from tagbox.errors import BadInput, Illegal
from tagbox.launch import daemon_for as _daemon_for
from tagbox.menus.options import MenuPage, action, legend
from tagbox.parts import NEVER, Health, Message, Part, PartName, Step
from tagbox.paths import default_data_dir as _default_data_dir
from tagbox.rules import Outcome, Rules, Standing
from tagbox.sensing import Held, Lifted, Pace, Placed, Pressed, Sorted, Surveyed, Tapped
from tagbox.sim.rig import Rig

__all__ = [  # noqa: RUF022, F822 (grouped by job; GAMES comes from __getattr__)
    "run", "play", "Rig", "GAMES", "BadInput", "Illegal",
    # A game
    "Rules", "Standing", "Game", "Host", "Match", "House", "Page", "MenuPage", "action", "legend",
    "View", "Poster", "Ledger", "Sand", "Glow", "Mood", "Beat", "Tint", "Button", "Hole", "Pace",
    "Scene", "Colour", "HOLES", "POINTS", "CHEER_S", "read", "Outcome",
    # A driver
    "Part", "PartName", "Step", "NEVER", "Message", "Health",
    "GridConfig", "FieldGridConfig", "ReaderConfig", "Needs", "Pin", "Mistake",
    "Grid", "Reader", "BUSY", "LazyDevice", "Wires",
    "Lifted", "Placed", "Sorted", "Surveyed", "Tapped", "Pressed", "Held",
]  # fmt: skip

# Imported on first use, so that a game costs the box's start little.
_LATER = {
    "tagbox.ui.canvas": "Canvas BODY around columns rows",
    "tagbox.ui": "palette widgets",
    "tagbox.ui.text": "Face",
    "tagbox.sim.scenario.script": "Script check",
    "tagbox.sim.players": "Players Tabletop Bowl",
}


def __getattr__(name: str) -> Any:
    if name == "GAMES":  # not at import: the games themselves import this module
        return tuple(_installed().values())
    if name == "phone":
        return import_module("tagbox.web.games")
    for module, names in _LATER.items():
        if name in names.split():
            return getattr(__import__(module, fromlist=[name]), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def run(
    *,
    games: Sequence[GameKind] | None = None,
    parts: Mapping[PartName, Part[Any]] | None = None,
    config: Path | None = None,
    data_dir: Path | None = None,
) -> int:
    """As `tagbox run`, with these games, and these drivers in place of the usual ones."""
    settings = _config.load(_config.find(config))
    return _daemon_for(settings, data_dir or _default_data_dir(), games=games, parts=parts).run()


def play(*, games: Sequence[GameKind] | None = None, data_dir: Path | None = None) -> int:
    """As `tagbox play`, with these games. Raises `BadInput` if there is no screen."""
    from tagbox.sim.window import play as _play

    return _play(data_dir or _default_data_dir(), games=games)
