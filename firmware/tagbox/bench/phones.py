"""What phones cost the game: twelve that follow it, a stalled one, and a 5 MB pack coming in."""

import os
import re
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from time import monotonic, sleep

from tagbox.bench import Figure, milliseconds, resident_mb, scaled
from tagbox.bench.harness import PATIENCE_S, BenchHarness, harnessed
from tagbox.bench.play import STOP_TARGET_MS, STOPS, lateness
from tagbox.config import Config, PhonesConfig
from tagbox.engine.phones import Keys
from tagbox.games.tags.rules.setup import Times
from tagbox.games.tags.rules.state import Phase

TARGET_MB = 30


@harnessed(Config(phones=PhonesConfig("127.0.0.1", port=0)))
def measure(harness: BenchHarness, scale: float) -> list[Figure]:
    count = scaled(STOPS, scale)
    lateness(harness, 1)  # so that what any game needs is in memory already
    before, keys = resident_mb(), Keys.new()
    ours, theirs = get_context("spawn").Pipe()
    arguments = theirs, _switch_on(harness, keys), keys
    crowd = get_context("spawn").Process(target=_crowd, args=arguments, daemon=True)
    crowd.start()
    theirs.close()  # so that a failure there ends the wait here
    ours.recv()
    late = lateness(harness, count)
    ours.send("enough")
    uploads, fewest_messages = ours.recv()
    crowd.join()
    added = _peak_mb() - before
    harness.start_game(Times())
    harness.start_round()
    harness.until(Phase.TURN)
    return [
        milliseconds("Stop late by, with phones and uploads", late, 0.99, STOP_TARGET_MS),
        Figure(f"Memory added by them, at its peak ({uploads} uploads)", added, "MB", TARGET_MB),
        Figure("Fewest updates that a phone got", fewest_messages, "", count, at_least=True),
        Figure("Memory added once that pack is in play", resident_mb() - before, "MB"),
    ]


def _switch_on(harness: BenchHarness, keys: Keys) -> str:
    harness.do(lambda house: house.memory.phone_keys.set(keys))
    ends = monotonic() + PATIENCE_S
    while (address := harness.box.machine.house.status.address) is None:
        if monotonic() > ends:
            raise TimeoutError("the phone page never opened")
        sleep(0.02)
    return address


def _peak_mb() -> float:
    (kilobytes,) = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) * 1024 / 1e6


def _crowd(pipe: Connection, address: str, keys: Keys) -> None:
    """The daemon's process must not import aiohttp before its memory is first read."""
    import asyncio

    from tagbox.bench.crowd import gather

    os.nice(10)  # real phones bring their own processors
    asyncio.run(gather(pipe, address, keys))
