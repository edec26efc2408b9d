"""What `doctor` and `watch` share: their options and the baselines."""

import argparse
from pathlib import Path

from tagbox.board import Hole
from tagbox.cli import add_data_dir
from tagbox.config import SYSTEM_FILE, Config, Mode, find, load
from tagbox.sensing import Vector
from tagbox.sim.table import Table
from tagbox.store import read_setting


def options(parser: argparse.ArgumentParser, *, data: bool = True) -> None:
    parser.add_argument("--sim", action="store_true", help="use simulated parts")
    parser.add_argument("--config", type=Path, metavar="FILE", help=f"default: {SYSTEM_FILE}")
    if data:
        add_data_dir(parser)


def chosen_config(args: argparse.Namespace) -> Config:
    config = load(find(args.config))
    return config.simulated() if args.sim else config


def baselines(args: argparse.Namespace, config: Config, table: Table) -> dict[Hole, Vector]:
    """Raises `BadInput` if the box's store cannot be read."""
    if not config.grid.needs_calibrating:
        return {}
    if config.grid.mode is Mode.SIMULATED:
        return table.baselines()
    return read_setting(args.data_dir, "baselines", dict[Hole, Vector], {})
