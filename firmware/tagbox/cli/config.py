"""`tagbox config check`: print the settings in force, or the mistake."""

import argparse
import sys
from pathlib import Path

from tagbox.config import SYSTEM_FILE, find, load
from tagbox.config.file import as_toml


def arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    check = actions.add_parser("check", help="print the settings in force, or the mistake")
    check.add_argument("file", type=Path, nargs="?", help=f"default: {SYSTEM_FILE}, if it exists")


def main(args: argparse.Namespace) -> int:
    path = find(args.file)
    config = load(path)
    for failure in filter(None, (config.grid.failure, config.reader.failure)):
        print(failure, file=sys.stderr)
    verdict = f"{path} has no mistakes" if path else "No config file, so this is the reference box"
    print(f"# {verdict}. The settings in force:\n\n{as_toml(config)}", end="")
    return 0
