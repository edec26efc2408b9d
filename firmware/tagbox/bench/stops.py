"""How late the Stop reaches the rings."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import sleep

from tagbox.bench import Figure, milliseconds
from tagbox.bench.harness import BenchHarness, perform
from tagbox.engine.view import Beat
from tagbox.games.tags.rules.setup import Times
from tagbox.games.tags.rules.state import Phase

TARGET_MS = 10
STOPS = 120
SHORT_SAND_MS = 400  # for many Stops in little time; whole turns are measured as well


def measure(scale: float) -> list[Figure]:
    return perform(lambda stage: _play(stage, scale))


def _play(stage: BenchHarness, scale: float) -> list[Figure]:
    count = max(1, round(STOPS * scale))
    quiet = lateness(stage, count)
    with _every_core_busy():
        busy = lateness(stage, count)
        whole = lateness(stage, 4, Times().sand) if scale >= 1 else None
    figures = [
        milliseconds("Stop late by", quiet, 0.99, TARGET_MS),
        milliseconds("Stop late by, every core busy", busy, 0.99, TARGET_MS),
    ]
    if whole:
        figures.append(milliseconds("The same from 15.000 s", whole, 1, TARGET_MS))
    return figures


def lateness(stage: BenchHarness, count: int, sand: int = SHORT_SAND_MS) -> list[float]:
    """For each turn, from when its sand ran out until the Stop's ring write began."""
    sightings = stage.ring_began
    sightings.seen.clear()
    while True:
        stage.start_game(Times(sand, handover=100, tally=100), sides=4)
        while stage.phase is not Phase.FINISHED:
            stage.start_round()
            stage.until(Phase.FILLING, Phase.FINISHED)
            pairs = zip(sightings.of(Beat.TURN), sightings.of(Beat.STOP), strict=False)
            late = [at - turn.at - sand / 1000 for (turn, _), (_, at) in pairs]
            if len(late) >= count:
                return late[:count]


@contextmanager
def _every_core_busy() -> Iterator[None]:
    spin = [sys.executable, "-c", "import os\nme = os.getppid()\nwhile os.getppid() == me: pass"]
    spinners = [subprocess.Popen(spin) for _ in os.sched_getaffinity(0)]
    try:
        sleep(0.2)
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()
