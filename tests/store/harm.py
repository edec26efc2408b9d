"""Harm the store's files and a backup, for the figures in docs/developers/performance.md.

python -m tests.store.harm [--games 12] [--flips 1000] [--fuzz-seconds 120]
"""

import argparse
import gzip
import io
import logging
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

from tagbox.errors import BadInput
from tagbox.rules import Standing
from tagbox.store import SavedData, Store, archive
from tagbox.store.schema import BACKUP, MAIN, PAGE_BYTES
from tests.store.playing import Take, everything, play, settle, start, taken

ROUND, SINCE = 40, 7  # moves in the game under way: its first round, and after that
WHOLE, TO_THE_ROUND = "everything came back", "all but the moves since the last round came back"
PACK = b"[%s]" % b",".join(b'"topic %d"' % n for n in range(300))
COPY = "import shutil, sys; shutil.copytree(*sys.argv[1:])"  # here, it would drop the files' locks
FINE = {WHOLE, TO_THE_ROUND}


def lived_in(folder, games, moves):
    """Two copies of one store with a game under way: one shut down, and one unplugged."""
    shut, cut = folder / "shut down", folder / "unplugged"
    with closing(Store(shut, durable=False)) as store:
        store.remember("baselines", {f"hole {n}": [n / 7] * 3 for n in range(20)})
        store.remember("marbles", [f"{n:014x}" for n in range(300)])  # longer than a page
        SavedData(shut, "packs").update({"shed": PACK})
        for game in range(games):
            play(store, ada=game, moves=moves)
            settle(store)
        number = start(store, ROUND)
        store.back_up_game()
        settle(store)
        for move in range(ROUND, ROUND + SINCE):
            store.append(number, move * 100, Take(move))
            settle(store)
        subprocess.run([sys.executable, "-c", COPY, shut, cut], check=True)
    return shut, cut


def play_on(folder):
    """End the game under way as it always ends. Returns what the box had in memory at first."""
    with closing(Store(folder, durable=False)) as store:
        journal, held = store.unfinished, (store.results(), store.records("tags"))
        settings = [store.setting(key, object, None) for key in ("baselines", "marbles")]
        settings.append(SavedData(folder, "packs").read())
        if journal:
            for move in range(len(journal.events), ROUND + SINCE + 1):
                store.append(journal.number, move * 100, Take(move))
            store.finish(journal.number, [Standing("Ada", 3, True)])
        settle(store)
    return journal and journal.events, (held, settings)


class Trials:
    def __init__(self, original):
        self.original, self._copy = original, original.with_name("trial")
        _, self._held = play_on(self._fresh())
        self._whole = everything(self._copy)

    def _fresh(self):
        shutil.rmtree(self._copy, ignore_errors=True)
        return shutil.copytree(self.original, self._copy)

    def outcome(self, name, harm):
        """Harm one file, play on, and then lose the other file altogether."""
        folder = self._fresh()
        (folder / name).write_bytes(harm((folder / name).read_bytes()))
        events, held = play_on(folder)
        if events not in (taken(moves) for moves in range(ROUND, ROUND + SINCE + 1)):
            return "the game under way was lost or changed"
        if held != self._held:
            return "history, settings or packs were wrong"
        (folder / (BACKUP if name == MAIN else MAIN)).unlink()
        Store(folder, durable=False).close()
        if everything(folder) != self._whole:
            return "the harm went unnoticed"
        return WHOLE if len(events) == ROUND + SINCE else TO_THE_ROUND

    def pages(self, name, fill):
        for at in range(0, (self.original / name).stat().st_size, PAGE_BYTES):
            yield self.outcome(name, partial(overwritten, at, fill(PAGE_BYTES)))

    def flips(self, name, count, rng):
        """In bytes that are not zero: most others are unused."""
        used = [at for at, byte in enumerate((self.original / name).read_bytes()) if byte]
        for at in rng.sample(used, count):
            yield self.outcome(name, partial(flipped, at, rng.randrange(8)))


def overwritten(at, new, data):
    return data[:at] + new + data[at + len(new) :]


def flipped(at, bit, data):
    return overwritten(at, bytes([data[at] ^ 1 << bit]), data)


def mutated(data, rng):
    for _ in range(rng.choice([1, 1, 2, 8])):
        page = rng.randrange(0, len(data) + 1, PAGE_BYTES)
        at = min(len(data) - 1, rng.choice([rng.randrange(len(data)), page + rng.randrange(120)]))
        size, other = rng.choice([1, 4, 64, PAGE_BYTES]), rng.randrange(len(data))
        data = rng.choice(
            [
                *[flipped(at, rng.randrange(8), data)] * 4,
                overwritten(at, rng.randbytes(size), data),
                overwritten(at, bytes(size), data),
                overwritten(at, data[other : other + size], data),
                data[: at + 1] + data[at + 1 + size :],
                data[: at + 1],
            ]
        )
    return data


def fuzz(folder, rng):
    """Half are changed as they are. Half are changed inside and zipped again, to get past gzip."""
    made, file, out = io.BytesIO(), folder.with_name("fuzzed"), folder.with_name("unpacked")
    archive.write(folder, made)
    whole, plain = everything(folder), gzip.decompress(made.getvalue())
    while True:
        for data in (mutated(made.getvalue(), rng), gzip.compress(mutated(plain, rng), 1)):
            file.write_bytes(data)
            shutil.rmtree(out, ignore_errors=True)
            try:
                archive.unpack(file, out, durable=False)
            except BadInput as refusal:
                yield str(refusal)
            else:
                yield WHOLE if everything(out) == whole else "accepted, though it differs"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--flips", type=int, default=1000, help="in all")
    parser.add_argument("--fuzz-seconds", type=float, default=120)
    args, rng, bad = parser.parse_args(), Random(1), set()
    logging.disable()

    def report(title, outcomes):
        counts = Counter(outcomes)
        bad.update(each for each in counts if each not in FINE and not each.endswith("."))
        print(f"{title}: {counts.total()}", flush=True)
        print("".join(f"  {n} {each}\n" for each, n in counts.most_common()), end="")

    with tempfile.TemporaryDirectory() as scratch:
        big, small = lived_in(Path(scratch, "big"), args.games, 300), lived_in(Path(scratch), 3, 60)
        for (one, other), name in product(zip(big, small, strict=True), (MAIN, BACKUP)):
            trials = Trials(one)
            pages = [*trials.pages(name, bytes), *trials.pages(name, rng.randbytes)]
            report(f"{one.name}, {name}, each page zeroed and each filled with noise", pages)
            report(f"{one.name}, {name}, flips", Trials(other).flips(name, args.flips // 4, rng))
        ends, cases = time.monotonic() + args.fuzz_seconds, fuzz(small[0], rng)
        report("Fuzzed backups", iter(lambda: time.monotonic() < ends and next(cases), False))
    sys.exit(f"FAILED: {', '.join(bad)}" if bad else 0)


if __name__ == "__main__":
    main()
