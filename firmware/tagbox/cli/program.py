"""The `tagbox` command."""

import importlib
import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tagbox import __version__
from tagbox.errors import BadInput
from tagbox.paths import default_data_dir

INTERRUPTED, CUT_OFF = 130, 141  # as a shell reports SIGINT and SIGPIPE


def add_data_dir(parser: ArgumentParser) -> None:
    where = "where games and settings are kept (default: %(default)s)"
    usual = default_data_dir()
    parser.add_argument("--data-dir", type=Path, metavar="DIR", default=usual, help=where)


# Each command's job, and the function that adds its arguments. That function's module has the
# command's `main(args) -> int`, unless it sets another as a default. Only the chosen one is
# imported, because start-up time matters on a Pi.
COMMANDS = {
    "play": ("open the simulated box in a window", ".simulated:play_arguments"),
    "demo": ("let the simulated box play a whole game by itself", ".simulated:demo_arguments"),
    "card": ("make a Pi's SD card a tagbox, or upgrade one", ".card:arguments"),
    "run": ("run the box: the daemon that systemd starts", ".run:arguments"),
    "script": ("play scenario files against the simulated box", ".simulated:script_arguments"),
    "export": ("print a stored game as a scenario, to report a bug", ".simulated:export_arguments"),
    "backup": ("save games, people, packs and settings in one file", ".backup:backup_arguments"),
    "restore": ("put a backup in place, and keep what it replaces", ".backup:restore_arguments"),
    "config": ("check a config file", ".run:config_arguments"),
    "doctor": ("check the Pi and every part, and say how to mend each fault", ".doctor:arguments"),
    "watch": ("show live readings from the grid or the reader", ".watch:arguments"),
    "report": ("write one file for a bug or a finished build", ".report:arguments"),
    "bench": ("measure how fast the box is on this computer", ".bench:arguments"),
}


def all_commands() -> dict[str, tuple[str, str]]:
    """The box's commands and the games' own. This is slow, since it imports the games."""
    from tagbox.engine.game import offering

    games = {name: job for own in offering("commands").values() for name, job in own.items()}
    return COMMANDS | {name: job for name, job in games.items() if name not in COMMANDS}


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_output()
    try:
        try:
            args = _parse(list(sys.argv[1:] if argv is None else argv))
            return int(args.main(args))
        finally:
            _flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the likes of `head` has read enough, but the work is not done
        return CUT_OFF
    except BadInput as mistake:
        print(f"tagbox: {mistake}", file=sys.stderr)
        return 2
    except OSError as error:  # a full disk, say
        place = f"{error.filename}: " if error.filename else ""
        print(f"tagbox: {place}{error.strerror or error}", file=sys.stderr)
        return 1


class _Log(io.FileIO):
    """Standard error. When that fails there is nobody to tell, and a game must go on."""

    def write(self, data: Any) -> int:
        with suppress(OSError):
            return super().write(data)
        return len(data)


def _prepare_output() -> None:
    """Files and pipes get UTF-8. A console keeps its own encoding, and must not crash on Greek."""
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:  # it was closed before the start
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
    if sys.__stderr__ and sys.stderr is sys.__stderr__:
        log = _Log(sys.stderr.fileno(), "w", closefd=False)
        sys.stderr = io.TextIOWrapper(log, sys.stderr.encoding, line_buffering=True)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Or Python would try again as it exits, and print the error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _parse(words: list[str]) -> Namespace:
    parser = ArgumentParser(prog="tagbox", description="A box that referees games.")
    parser.add_argument("--version", action="version", version=f"tagbox {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    offered = COMMANDS if words and words[0] in COMMANDS else all_commands()
    for name, (job, arguments) in offered.items():
        command = commands.add_parser(name, help=job, description=f"{job[0].upper()}{job[1:]}.")
        if words[:1] == [name]:
            module, _, function = arguments.partition(":")
            loaded = importlib.import_module(module, __package__)
            command.set_defaults(main=getattr(loaded, "main", None))
            getattr(loaded, function)(command)
    return parser.parse_args(words)
