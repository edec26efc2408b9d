"""Measure the figures in docs/developers/performance.md: python -m tests.store.figures"""

import io
import statistics
import tempfile
import time
import tracemalloc
from contextlib import closing
from pathlib import Path

from tagbox.store import Store, archive
from tests.store.playing import Take, play, settle


def timed(call, *args):
    """Processor time, which leaves out waiting for the disk and for other programs."""
    began = time.process_time()
    outcome = call(*args)
    return (time.process_time() - began) * 1000, outcome


def fill(folder, games):
    with closing(Store(folder, durable=False)) as store:
        for _ in range(games):
            play(store, moves=300)
            store.step(0)
        settle(store)


def opening(folder):
    times = []
    for _ in range(30):
        took, store = timed(Store, folder)
        store.close()
        times.append(took)
    return statistics.median(times)


def writing(folder):
    moves, backups, checks = [], [], []
    with closing(Store(folder)) as store:
        for _ in range(10):
            number = store.begin("tags", 1, {})
            for move in range(300):
                if move % 75 == 0:
                    store.back_up_game()
                    backups.append(timed(settle, store)[0])
                store.append(number, move, Take(move))
                moves.append(timed(settle, store)[0])
            store.abandon(number)
            backups.append(sum(timed(store.step, 0)[0] for _ in ("the end", "its backup")))
            checks.append(timed(settle, store)[0])
    return moves, backups, checks


def rescuing(folder):
    made, file = io.BytesIO(), folder.with_name("made.backup")
    making, _ = timed(archive.write, folder, made)
    file.write_bytes(made.getvalue())
    unpacking, _ = timed(archive.unpack, file, folder.with_name("unpacked"))
    print(f"a backup: {made.tell() / 1e6:.1f} MB, {making:.0f} ms; unpacked in {unpacking:.0f} ms")
    with (folder / "tagbox.db").open("r+b") as main:
        main.seek(4096)
        main.write(bytes(4096))
    mending, store = timed(Store, folder)
    store.close()
    print(f"opening a damaged store: {mending:.0f} ms")


with tempfile.TemporaryDirectory() as scratch:
    for games in (1, 1000):
        folder = Path(scratch, str(games))
        fill(folder, games)
        size = (folder / "tagbox.db").stat().st_size / 1e6
        print(f"{games} games: {size:.1f} MB, opens in {opening(folder):.1f} ms")
    moves, backups, checks = writing(folder)
    print(f"a move: median {statistics.median(moves):.1f} ms, longest {max(moves):.1f} ms")
    print(f"a round: median {statistics.median(backups):.1f} ms, longest {max(backups):.1f} ms")
    print(f"checking every game: {checks[0]:.0f} ms; ten: {statistics.median(checks):.0f} ms")
    rescuing(folder)
    with closing(Store(Path(scratch, "memory"), durable=False)) as store:
        tracemalloc.start()
        for _ in range(200):
            play(store, moves=300)
            settle(store)
        print(f"Python's heap after 200 games: +{tracemalloc.get_traced_memory()[0] / 1e6:.2f} MB")
