"""The `tagbox` command."""

import argparse
import importlib
import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from tagbox import __version__
from tagbox.errors import BadInput
from tagbox.paths import default_data_dir


def add_data_dir(parser: ArgumentParser) -> None:
    where = "where games and settings are kept (default: %(default)s)"
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", default=default_data_dir(), help=where
    )


# Each is a module here with `arguments(parser)` and `main(args) -> int`. Only the chosen one is
# imported, because start-up time matters on a Pi.
COMMANDS = {
    "play": "open the simulated box in a window",
    "demo": "let the simulated box play a whole game by itself",
    "run": "run the box: the daemon that systemd starts",
    "script": "play scenario files against the simulated box",
    "export": "print a stored game as a scenario, for a bug report",
    "pack": "check, add and remove your own topic packs",
    "config": "check a config file",
    "doctor": "check the Pi and every part, and say how to mend each fault",
    "watch": "show live readings from the grid or the reader",
    "bench": "measure the figures in docs/performance.md",
}


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Greek topic must not crash a plain console
        sys.stdout.reconfigure(errors="replace")
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="tagbox", description="A box that referees TAGS.")
    parser.add_argument("--version", action="version", version=f"tagbox {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, job in COMMANDS.items():
        command = commands.add_parser(name, help=job, description=f"{job[0].upper()}{job[1:]}.")
        if words[:1] == [name]:
            module = importlib.import_module(
                "tagbox.games.tags.packs.command" if name == "pack" else f"{__name__}.{name}"
            )
            module.arguments(command)
            command.set_defaults(main=module.main)
    args = parser.parse_args(words)
    try:
        status: int = args.main(args)
        sys.stdout.flush()
    except BrokenPipeError:  # the likes of `head` has read enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except BadInput as mistake:
        print(f"tagbox: {mistake}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
