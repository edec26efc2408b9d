import errno
import json
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from tagbox.parts import Health, PartName
from tagbox.store import files, read_journal, schema
from tagbox.store.disk import Disk
from tagbox.store.store import HUNG_S
from tests.store.playing import Take, is_idle, play, settle, start, taken


def test_a_folder_that_cannot_be_made_plays_from_memory(tmp_path, open_store):
    (tmp_path / "file").touch()
    store = open_store(tmp_path / "file" / "data")
    assert "nothing is being saved" in store.warning
    assert [play(store), play(store)] == [1, 2]
    assert store.records("tags").games == 2
    assert is_idle(store)
    store.close()
    assert (store.unsaved.reason, store.unsaved.games) == (store.warning, 2)


@pytest.mark.parametrize("written", [False, True], ids=["refused", "in doubt"])
def test_failed_writes_are_reported_once_and_retried_in_order(
    tmp_path, open_store, monkeypatch, written
):
    @contextmanager
    def full(db, transaction=files.transaction):
        with transaction(db):
            yield
            if not written:
                db.rollback()
        raise OSError(errno.ENOSPC, "No space left on device")

    store = open_store()
    with monkeypatch.context() as patch:
        patch.setattr(files, "transaction", full)
        play(store)
        (health,) = settle(store)
        assert health.fault.startswith("The disk is full")
        start(store, moves=5)
        store.remember("volume", 3)
        assert settle(store, now=10) == []
        assert (store.unsaved.games, store.unsaved.moves, store.unsaved.under_way) == (1, 5, True)
        assert store.unsaved.settings
    assert settle(store, now=20) == [Health(PartName.DISK, None)]
    assert store.unsaved is None
    store.drop()
    store = open_store()
    assert (store.records("tags").games, store.unfinished.events) == (1, taken(5))
    assert read_journal(tmp_path, 1).events == taken(3)


def test_a_stalled_disk_holds_up_none_of_the_loops_calls(tmp_path, open_store, monkeypatch):
    stalled, freed, waits = threading.Event(), threading.Event(), []

    def stall(db, writes, commit=schema.write):
        stalled.set()
        waits.append(freed.wait(10))
        commit(db, writes)

    store = open_store()
    monkeypatch.setattr(schema, "write", stall)
    number = start(store)
    worker = threading.Thread(target=settle, args=[store])
    worker.start()
    assert stalled.wait(10)
    store.append(number, 300, Take(3))
    store.abandon(number)
    store.remember("volume", 3)
    play(store)
    seen = store.setting("volume", int, 0), len(store.results()), store.records("tags").games
    freed.set()
    worker.join()
    assert all(waits)
    assert seen == (3, 1, 1)
    assert read_journal(tmp_path, number).events == taken(4)


def on_a_real_disk(folder, mishap):
    """Open a copy of the folder on a small disk, mounted where only the child can see it."""
    private = ["unshare", "--map-root-user", "--mount", "sh", "-ec"]
    mount = 'cd "$0"; mkdir -p ../disk; mount -t tmpfs -o size=1m none ../disk'
    if sys.platform != "linux" or subprocess.run([*private, mount, folder]).returncode:
        pytest.skip("this user cannot mount a disk")
    script = f'{mount}; cp ./*.db* ../disk; cd ../disk; {mishap}; exec "$1" -c "$2"'
    child = Path(__file__).with_name("open_and_report.py").read_text()
    return json.loads(subprocess.check_output([*private, script, folder, sys.executable, child]))


@pytest.mark.parametrize("left", ["shut down", "unplugged", "unplugged, index lost"])
@pytest.mark.parametrize(
    ("mishap", "cause"),
    [("mount -o remount,ro .", "read-only"), ("! cat /dev/zero >filler 2>&-", "full")],
    ids=["read-only", "full"],
)
def test_a_disk_that_takes_no_writes_is_still_read(tmp_path, open_store, left, mishap, cause):
    store = open_store(tmp_path / "data")
    play(store)
    start(store, moves=7)
    settle(store)
    if left == "shut down":
        store.close()
    if left.endswith("index lost"):
        mishap = f"rm tagbox.db-shm; {mishap}"
    seen = on_a_real_disk(tmp_path / "data", mishap)
    assert (seen["moves"], seen["results"]) == (7, 2)
    assert seen["warning"].startswith(f"The disk is {cause}")
    assert seen["faults"] == [seen["warning"]]


@pytest.mark.parametrize("job", ["_commit", "_mirror"])
def test_what_waits_behind_a_write_that_hangs_is_unsaved(open_store, monkeypatch, job):
    store, clock, seen, write = open_store(), [0.0], [], getattr(Disk, job)

    def hang(*arguments):
        monkeypatch.setattr(Disk, job, write)
        play(store)
        for _ in range(2):
            clock[0] += HUNG_S * 0.6
            seen.append(store.unsaved and store.unsaved.games)
        write(*arguments)

    monkeypatch.setattr("tagbox.store.store.monotonic", lambda: clock[0])
    monkeypatch.setattr(Disk, job, hang)
    store.remember("volume", 3)
    settle(store)
    assert seen == [None, 1]
    clock[0] += 100
    play(store)
    assert store.unsaved is None
