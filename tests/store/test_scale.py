"""The work that a store does must not grow with its age. It is counted here, not timed."""

import sqlite3
import sys
import tracemalloc

import pytest

from tagbox.store import archive
from tests.store import figures
from tests.store.playing import bytes_written, play, settle, start


@pytest.fixture
def work(monkeypatch):
    """Grows by one for every hundred instructions that SQLite runs."""
    ticks = []

    def counted(*args, connect=sqlite3.connect, **options):
        db = connect(*args, **options)
        db.set_progress_handler(lambda: ticks.append(None), 100)
        return db

    monkeypatch.setattr(sqlite3, "connect", counted)
    return ticks


def test_work_and_bytes_do_not_grow_with_games_and_a_backups_grow_in_step(
    tmp_path, open_store, work
):
    def cost(job):
        work.clear()
        job()
        return len(work)

    def an_evening():
        store = open_store()
        play(store, moves=10)
        settle(store)
        store.close()

    def back_up_and_unpack():
        with (tmp_path / "file").open("wb") as out:
            archive.write(tmp_path, out)
        archive.unpack(tmp_path / "file", tmp_path / str(games), durable=False)

    found = []
    for games in (400, 1200):
        store = open_store()
        figures.fill(store, games)
        store.close()
        before = bytes_written() if sys.platform == "linux" else 0
        evening = cost(an_evening)
        written = bytes_written() - before if sys.platform == "linux" else 1
        found.append((evening, written, cost(back_up_and_unpack) / games))
    for young, old in zip(*found, strict=True):
        assert 0 < old <= young * 1.15


def test_memory_does_not_grow_with_games(open_store, monkeypatch):
    monkeypatch.setattr("tagbox.store.store.CHECKED_AFTER_A_GAME", 1)
    store = open_store()
    tracemalloc.start()
    for _ in range(200):
        play(store, moves=30)
        settle(store)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 150_000


def test_no_backup_gets_in_the_way_of_a_games_moves(used, open_store):
    store = open_store()
    start(store)
    settle(store)
    backup = (used / "backup.db").read_bytes()
    store.remember("volume", 1)
    settle(store)
    assert (used / "backup.db").read_bytes() == backup
