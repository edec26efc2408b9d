"""Measure the figures in docs/developers/performance.md.

python -m tests.store.figures [500 5000 50000]
"""

import shutil
import statistics
import sys
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec import Raw

from tagbox.rules import Outcome, Standing
from tagbox.store import Store, archive, journals, schema
from tests.store.playing import bytes_written, settle

PEOPLE = [f"Player {letter}" for letter in "ABCDEFGHIJKLMNOP"]
MOVES, ROUND, REPEATS = 300, 75, 15
rng = Random(1)


def events():
    take = b'{"type":"Take","hole":%d}'
    return [(n * 2000 + rng.randrange(999), take % rng.randrange(20)) for n in range(MOVES)]


def timed(call, *args):
    """Processor time in ms, which leaves out waiting for the disk and for other programs."""
    began = time.process_time()
    call(*args)
    return (time.process_time() - began) * 1000


def finish(store, number):
    """Half of the games are against the box, by groups that are mostly new."""
    sides = [Standing(name, rng.randrange(99), False) for name in rng.sample(PEOPLE, 5)]
    together = Outcome(level=rng.choice(["Easy", "Hard"]), margin=rng.randrange(99))
    store.finish(number, sides, together if number % 2 else Outcome())


def fill(store, games):
    """Each journal is put in whole, as its end would leave it."""
    packed = [journals.events(0, events())[2] for _ in range(50)]  # more than gzip remembers
    while store.history.games < games:
        finish(store, number := store.begin("tags", 1, {"sides": PEOPLE[:5]}))
        store.rows.put(journals.EVENTS, schema.key(number), packed[number % 50])
        if number % 500 == 0:
            store.flush()


def a_game(store):
    def move(at_ms, event):
        store.append(number, at_ms, Raw(event))
        settle(store)

    def a_round():
        store.back_up_game()
        settle(store)

    def end():
        finish(store, number)

    def history():
        return store.results(), store.records("tags"), store.history.evening(), store.people()

    number, before = store.begin("tags", 1, {"sides": PEOPLE[:5]}), bytes_written()
    for place, each in enumerate(events()):
        if place % ROUND == 0:
            yield "Copying a round, ms", timed(a_round)
        yield "Committing a move, ms", timed(move, *each)
    yield "A game's end, on the loop, ms", timed(end)
    yield "Writing and copying it, ms", timed(store.flush)
    yield "The check that follows, ms", timed(settle, store)
    yield "History, ms", timed(history)
    yield "Written for a game, MB", (bytes_written() - before) / 1e6


def rescues(folder):
    def back_up():
        with file.open("wb") as out:
            archive.write(folder, out)

    def restore(source):
        archive.unpack(source, folder / "staged")
        assert store.restore(folder / "staged") and store.history.games == games

    file = folder.with_name("made.backup")
    yield "tagbox.db, MB", (folder / "tagbox.db").stat().st_size / 1e6
    yield "Making a backup file, s", timed(back_up) / 1000
    yield "Its size, MB", file.stat().st_size / 1e6
    with closing(Store(folder)) as store:
        games = store.history.games
        yield "Restoring it, s", timed(restore, file) / 1000
        yield "Going back, s", timed(restore, folder / "before-restore-1") / 1000
    with (folder / "tagbox.db").open("r+b") as main:
        main.write(bytes(4096))
    yield "Opening when tagbox.db is damaged, s", timed(lambda: Store(folder).close()) / 1000
    for kept in folder.glob("before-restore-*"):
        shutil.rmtree(kept)


def measure(folder, games):
    with closing(Store(folder, durable=False)) as store:
        fill(store, games)
    for _ in range(REPEATS):
        began = time.process_time()
        with closing(Store(folder)) as store:
            settle(store)
            yield "Start-up, ms", (time.process_time() - began) * 1000
            yield from a_game(store)
    yield from rescues(folder)


if __name__ == "__main__":
    sizes = [*map(int, sys.argv[1:])] or [500, 5000, 50_000]
    table = defaultdict(lambda: defaultdict(list))
    with archive.scratch() as scratch:
        for games in sizes:
            for figure, value in measure(Path(scratch, "data"), games):
                table[figure][games].append(value)
    print(
        f"| Games | {' | '.join(f'{games:,}' for games in sizes)} |\n|{'---|' * (len(sizes) + 1)}"
    )
    for figure, found in table.items():
        print(f"| {figure} | {' | '.join(f'{statistics.median(v):.3g}' for v in found.values())} |")
