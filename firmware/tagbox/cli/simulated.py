"""The commands of the simulated box: `play`, `demo`, `script` and `export`."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tagbox import __version__, config, languages
from tagbox.cli.program import add_data_dir
from tagbox.daemon.assembly import Task
from tagbox.doctor.report import as_stored
from tagbox.engine.game import offering
from tagbox.errors import BadInput
from tagbox.plugins import resolve
from tagbox.sim.players import players_of
from tagbox.sim.rig import Rig
from tagbox.sim.scenario.runner import run_scenario
from tagbox.sim.window import NoScreen, play
from tagbox.store import read_journal


def _add_language(parser: ArgumentParser, meaning: str) -> None:
    codes = languages.available()
    meaning = f"{meaning}: {', '.join(codes)}"
    parser.add_argument("--language", choices=codes, metavar="CODE", help=meaning)


def play_arguments(parser: ArgumentParser) -> None:
    parser.set_defaults(main=_play)
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help="see docs/makers/configuration.md"
    )
    add_data_dir(parser)
    _add_language(parser, "play in this language, now and from now on")
    way = parser.add_mutually_exclusive_group()
    table = "fill the screen with the game, to play by touch or mouse; F11 switches"
    way.add_argument("--table", action="store_true", help=table)
    guide = "try a new box's first-start guide; nothing is kept"
    way.add_argument("--guide", action="store_true", help=guide)


def _play(args: Namespace) -> int:
    settings = config.load(args.config)
    show = partial(play, language=args.language, ask_language=True)
    try:
        if args.guide:
            with TemporaryDirectory() as folder:
                return show(Path(folder), settings, guide=True)
        return show(args.data_dir, settings, table=args.table, config_file=args.config)
    except NoScreen as reason:
        print(f"{reason} The box will play by itself instead.")
        return tell(None, language=args.language)


LONGEST_GAME_S = 3600


def demo_arguments(parser: ArgumentParser) -> None:
    parser.set_defaults(main=_demo)
    parser.add_argument("--game", choices=offering("players"), help="default: the first")
    watch = "show it in the window, at playing speed"
    parser.add_argument("--watch", action="store_true", help=watch)
    parser.add_argument("--seed", type=int, help="play the same game every time")
    _add_language(parser, "tell it in this language")


def _demo(args: Namespace) -> int:
    if args.watch:
        players = partial(players_of(args.game), rng=Random(args.seed), tell=_say, patience=4)
        try:
            with TemporaryDirectory() as folder:
                return play(Path(folder), players=players, language=args.language)
        except NoScreen as reason:
            print(f"{reason} The game will be told instead.")
    return tell(args.game, args.seed, args.language)


def _say(line: str) -> None:
    print(line, flush=True)


def tell(game: str | None, seed: int | None = None, language: str | None = None) -> int:
    """Play on the virtual clock, and tell the story in the terminal."""
    rng = Random(seed)
    seed = rng.getrandbits(32)
    with (
        TemporaryDirectory() as folder,
        closing(Rig(Path(folder), seed=seed, language=language)) as rig,
    ):
        players = players_of(game)(rig.hands, rng, tell=_say)
        rig.attach(Task("players", players))
        while players.games_left and rig.now < LONGEST_GAME_S:
            rig.wait(1)
    return 1 if players.games_left else 0


def script_arguments(parser: ArgumentParser) -> None:
    parser.set_defaults(main=_script)
    parser.add_argument(
        "files", metavar="FILE", type=Path, nargs="+", help="see docs/developers/scenarios.md"
    )


def _script(args: Namespace) -> int:
    worst = 0
    for file in args.files:
        outcome = run_scenario(file)
        print(outcome.message, file=sys.stderr if outcome.status else sys.stdout, flush=True)
        worst = max(worst, outcome.status)
    return worst


def export_arguments(parser: ArgumentParser) -> None:
    parser.set_defaults(main=_export)
    parser.add_argument("number", type=int, nargs="?", help="counting from 1 (default: the latest)")
    add_data_dir(parser)


def _export(args: Namespace) -> int:
    journal = read_journal(args.data_dir, args.number)
    print(f"# Game {journal.number}, exported by tagbox {__version__}.")
    if not (export := offering("export").get(journal.game)):
        print(*as_stored(journal), sep="\n")
        raise BadInput(f"game {journal.number} is “{journal.game}”, which has no scenarios")
    try:
        for line in resolve(export)(journal):
            print(line)
    except OSError:
        raise
    except Exception as reason:  # the bug that set a game aside may well be met again here
        print(*as_stored(journal), sep="\n")
        raise BadInput(f"game {journal.number} cannot be told any further: {reason}") from reason
    return 0
