"""Just enough of a game to fill a store."""

import sqlite3
from contextlib import closing

from msgspec import Struct

from tagbox.parts import NEVER
from tagbox.rules import Standing
from tagbox.store.reading import snapshot
from tagbox.store.schema import KEYS


class Take(Struct, frozen=True, tag=True):
    hole: int


def settle(store, now=0.0):
    """Step until nothing is due now, and return the news."""
    news = []
    for _ in range(1000):
        messages, due = store.step(now, None)
        news += messages
        if due > now:
            return news
    raise AssertionError("the store never comes to rest")


def is_idle(store, now=0.0):
    news, due = store.step(now, None)
    return not news and due == NEVER and not store.pending


def start(store, moves=3, game="tags"):
    number = store.begin(game, 1, {"sides": 2})
    for move in range(moves):
        store.append(number, move * 100, Take(move))
    return number


def play(store, ada=10, bo=5, moves=3, game="tags"):
    number = start(store, moves, game)
    store.finish(number, [Standing("Ada", ada, ada >= bo), Standing("Bo", bo, bo >= ada)])
    return number


def taken(moves):
    """The events that `start` journals."""
    return tuple((move * 100, b'{"type":"Take","hole":%d}' % move) for move in range(moves))


def as_format_1(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript("".join(f"ALTER TABLE {table} DROP crc;" for table in KEYS))
        db.executescript("ALTER TABLE games DROP moves; PRAGMA user_version = 1")


def everything(folder):
    """All that a data folder holds, read with plain SQL."""
    name = "tagbox.db" if (folder / "tagbox.db").exists() else "backup.db"
    with snapshot(folder / name) as db:
        held = {f"setting {key}": value for key, value, _ in db.execute("SELECT * FROM settings")}
        held["games"] = db.execute("SELECT number, game, setup, ended FROM games").fetchall()
        for table in ("records", "results", "events"):
            held[table] = db.execute(f"SELECT * FROM {table}").fetchall()
    others = [*folder.glob("packs/*"), *folder.glob("simulated-*")]
    return held | {file.name: file.read_bytes() for file in others}


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}
