"""`tagbox play`: the simulated box in a window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tagbox import config
from tagbox.cli import add_data_dir
from tagbox.sim.window import NoScreen, play


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="see docs/configuration.md")
    add_data_dir(parser)


def main(args: Namespace) -> int:
    try:
        return play(args.data_dir, config.load(args.config))
    except NoScreen as reason:
        from tagbox.cli.demo import tell

        print(f"{reason} The box will play by itself instead.")
        return tell("tags")
