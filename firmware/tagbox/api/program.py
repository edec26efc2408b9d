"""The box, started from a program of your own."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tagbox.config import find, load
from tagbox.engine.game import GameKind
from tagbox.parts import Part, PartName
from tagbox.paths import default_data_dir

__all__ = ["play", "run"]


def run(
    *,
    games: Sequence[GameKind] | None = None,
    parts: Mapping[PartName, Part[Any]] | None = None,
    config: Path | None = None,
    data_dir: Path | None = None,
) -> int:
    """Do as `tagbox run` does, with these games and parts, and return its exit status."""
    from tagbox.launch import daemon_for

    folder, file = data_dir or default_data_dir(), find(config)
    return daemon_for(load(file), folder, games=games, parts=parts, config_file=file).run()


def play(*, games: Sequence[GameKind] | None = None, data_dir: Path | None = None) -> int:
    """Do as `tagbox play` does, with these games. Raises `BadInput` if there is no screen."""
    from tagbox.sim import window

    return window.play(data_dir or default_data_dir(), games=games)
