"""`tagbox demo`: the simulated box plays a game by itself."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tagbox.daemon.machine import Task
from tagbox.sim.games import SIM_GAMES
from tagbox.sim.rig import Rig

LONGEST_GAME_S = 3600


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--game", choices=SIM_GAMES, default="tags")
    parser.add_argument(
        "--watch", action="store_true", help="show it in the window, at playing speed"
    )
    parser.add_argument("--seed", type=int, help="play the same game every time")


def main(args: Namespace) -> int:
    if args.watch:
        from tagbox.sim.window import NoScreen, play

        players = partial(
            SIM_GAMES[args.game].players, rng=Random(args.seed), tell=_say, patience=4
        )
        try:
            with TemporaryDirectory() as folder:
                return play(Path(folder), players=players)
        except NoScreen as reason:
            print(f"{reason} The game will be told instead.")
    return tell(args.game, args.seed)


def _say(line: str) -> None:
    print(line, flush=True)


def tell(game: str, seed: int | None = None) -> int:
    """Play on the virtual clock, and tell the story in the terminal."""
    rng = Random(seed)
    with (
        TemporaryDirectory() as folder,
        closing(Rig(Path(folder), seed=rng.getrandbits(32))) as rig,
    ):
        players = SIM_GAMES[game].players(rig.hands, rng, tell=_say)
        rig.attach(Task("players", players))
        while players.games_left and rig.now < LONGEST_GAME_S:
            rig.wait(1)
    return 1 if players.games_left else 0
