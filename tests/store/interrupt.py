"""Stop the store at each of its writes in turn, by a kill and by a disk that stays full.

python -m tests.store.interrupt [--every 1]. It needs strace.
"""

import argparse
import logging
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from tagbox.errors import BadInput
from tagbox.store import SavedData, Store, archive
from tests.store.playing import everything, play, settle

RELEASE = Path(__file__).parents[1] / "release"
MISHAPS = {
    "killed at a write": ("pwrite64", "signal=KILL:when={}"),
    "killed at a rename": ("/^(rename|unlink)", "signal=KILL:when={}"),
    "disk full": ("pwrite64", "error=ENOSPC:when={}+"),
}


def upgrade(folder):
    Store(folder).close()


def game(folder):
    with closing(Store(folder)) as store:
        play(store)


def packs(folder):
    SavedData(folder, "packs").update({"a": b"1" * 3000, "b": b"2" * 3000})


def mend(folder):
    upgrade(folder)


def restore(folder):
    with closing(Store(folder)) as store:
        archive.unpack(RELEASE / "1.1.0.backup", folder / "staged")
        store.restore(folder / "staged")


def prepared(job, folder):
    shutil.copytree(RELEASE / "1.0.0", folder)
    if job is not upgrade:
        upgrade(folder)
    if job is mend:
        (folder / "tagbox.db").write_bytes(bytes(1024) + (folder / "tagbox.db").read_bytes()[1024:])
    return folder


def recovered(folder):
    """What the box has after its next start, which each file must then hold alone."""
    with closing(Store(folder, durable=False)) as store:
        settle(store)
    whole = everything(folder)
    (folder / "tagbox.db").unlink()
    return whole if everything(folder) == whole else None


def outcomes(job, scratch, calls, how, every):
    original, trial = prepared(job, scratch / "original"), scratch / "trial"
    old = everything(original)
    job(shutil.copytree(original, trial))
    new = everything(trial)
    for nth in count(1, every):
        shutil.rmtree(trial)
        shutil.copytree(original, trial)
        trace = [
            "strace",
            "-o",
            scratch / "log",
            "-e",
            calls,
            f"--inject={calls}:{how.format(nth)}",
        ]
        child = [sys.executable, "-m", __spec__.name, "--do", job.__name__, trial]
        status = subprocess.run([*trace, *child], capture_output=True).returncode
        if not (status or "INJECTED" in (scratch / "log").read_text()):
            return
        held = recovered(trial) if status <= 0 else None
        yield "all of the old" if held == old else "all of the new" if held == new else "NEITHER"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--every", type=int, default=1, help="try only each so-manyth write")
    parser.add_argument("--do", nargs=2, help=argparse.SUPPRESS)
    args, total = parser.parse_args(), Counter()
    logging.disable()
    jobs = {job.__name__: job for job in (upgrade, game, packs, mend, restore)}
    if args.do:
        with suppress(BadInput):
            jobs[args.do[0]](Path(args.do[1]))
        return
    for name, job in jobs.items():
        for mishap, (calls, how) in MISHAPS.items():
            with tempfile.TemporaryDirectory() as scratch:
                every = args.every if calls == "pwrite64" else 1
                found = Counter(outcomes(job, Path(scratch), calls, how, every))
            print(f"{name}, {mishap}: {dict(found)}", flush=True)
            total += found
    print(f"{total.total()} trials")
    sys.exit("FAILED" if total["NEITHER"] else 0)


if __name__ == "__main__":
    main()
