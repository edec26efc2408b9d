"""The supported Python interface: enough to add a game or a driver. See docs/extending.md."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tagbox import config as _config
from tagbox.board import Button, Hole, Tint
from tagbox.daemon.games import GAMES
from tagbox.engine.game import Game, GameKind, Host, Match
from tagbox.engine.house import House
from tagbox.engine.menus import MenuPage, action, legend
from tagbox.engine.page import Page
from tagbox.engine.scenes import Ledger, Poster
from tagbox.engine.view import Beat, Glow, Mood, Sand, View
from tagbox.errors import BadInput, Illegal
from tagbox.launch import daemon_for as _daemon_for
from tagbox.parts import NEVER, Health, Message, Part, PartName, Step
from tagbox.paths import default_data_dir as _default_data_dir
from tagbox.rules import Rules, Standing
from tagbox.sensing import Held, Lifted, Pace, Placed, Pressed, Surveyed, Tapped
from tagbox.sim.rig import Rig
from tagbox.sim.window import play as _play

__all__ = [  # noqa: RUF022 (grouped by job)
    "run", "play", "Rig", "GAMES", "BadInput", "Illegal",
    # A game
    "Rules", "Standing", "Game", "Host", "Match", "House", "Page", "MenuPage", "action", "legend",
    "View", "Poster", "Ledger", "Sand", "Glow", "Mood", "Beat", "Tint", "Button", "Hole", "Pace",
    # A driver
    "Part", "PartName", "Step", "NEVER", "Message", "Health",
    "Lifted", "Placed", "Surveyed", "Tapped", "Pressed", "Held",
]  # fmt: skip


def run(
    *,
    games: Sequence[GameKind] = GAMES,
    parts: Mapping[PartName, Part[Any]] | None = None,
    config: Path | None = None,
    data_dir: Path | None = None,
) -> int:
    """As `tagbox run`, with these games, and these drivers in place of the usual ones."""
    settings = _config.load(_config.find(config))
    return _daemon_for(settings, data_dir or _default_data_dir(), games=games, parts=parts).run()


def play(*, games: Sequence[GameKind] = GAMES, data_dir: Path | None = None) -> int:
    """As `tagbox play`, with these games. Raises `BadInput` if there is no screen."""
    return _play(data_dir or _default_data_dir(), games=games)
