"""From starting the process to READY=1, and how fast the virtual clock runs."""

import os
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

import msgspec

from tagbox.bench.figures import Figure, milliseconds, scaled
from tagbox.daemon.assembly import Task
from tagbox.games.tags.players import TagsPlayers
from tagbox.rules import Standing
from tagbox.sim.rig import Rig
from tagbox.store import Store, read_journal

STARTS = 11
STORED_GAMES = 1_000


def measure(scale: float) -> list[Figure]:
    starts, games = scaled(STARTS, scale), scaled(STORED_GAMES, scale)
    with TemporaryDirectory() as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        pace = _play_a_game(old)
        _copy_the_game(old, games - 1)
        empty, full = ([_start(folder) for _ in range(starts)] for folder in (new, old))
        return [
            milliseconds("Start to READY=1", empty, 0.5, 500),
            milliseconds(f"The same with {games} games", full, 0.5, 500),
            Figure("Virtual clock against real time", pace, "x", 25, at_least=True),
        ]


def _play_a_game(folder: Path) -> float:
    with closing(Rig(folder, draws=False)) as rig:
        players, began = TagsPlayers(rig.hands, Random(0)), monotonic()
        rig.attach(Task("players", players))
        while players.games_left:
            rig.wait(1)
        return rig.now / (monotonic() - began)


def _copy_the_game(folder: Path, copies: int) -> None:
    journal = read_journal(folder, None)
    with closing(Store(folder, durable=False)) as store:
        for copy in range(copies):
            number = store.begin(journal.game, journal.rules_version, msgspec.Raw(journal.setup))
            for at, event in journal.events:
                store.append(number, at, msgspec.Raw(event))
            store.finish(number, [Standing("Red", copy % 60, True), Standing("Teal", 0, False)])
            store.step(copy)


def _start(folder: Path) -> float:
    command = [sys.executable, "-m", "tagbox", "run", "--sim", "--data-dir", str(folder)]
    address = folder.with_suffix(".socket")
    address.unlink(missing_ok=True)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(address))
        systemd.settimeout(30)
        began, environment = monotonic(), os.environ | {"NOTIFY_SOCKET": str(address)}
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as daemon:
            try:
                while b"READY=1" not in systemd.recv(1024):
                    pass
                return monotonic() - began
            finally:
                daemon.terminate()
