"""`tagbox export`: a stored game as a scenario."""

from argparse import ArgumentParser, Namespace

from tagbox import __version__
from tagbox.cli import add_data_dir
from tagbox.errors import BadInput, Illegal
from tagbox.sim.games import SIM_GAMES
from tagbox.store import read_journal


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", type=int, nargs="?", help="counting from 1 (default: the latest)")
    add_data_dir(parser)


def main(args: Namespace) -> int:
    journal = read_journal(args.data_dir, args.number)
    if journal.game not in SIM_GAMES:
        raise BadInput(f"game {journal.number} is “{journal.game}”, which has no scenarios")
    print(f"# Game {journal.number}, exported by tagbox {__version__}.")
    try:
        for line in SIM_GAMES[journal.game].export(journal):
            print(line)
    except Illegal as reason:
        raise BadInput(f"game {journal.number} cannot be told any further: {reason}") from reason
    return 0
