"""The stored format: what is remembered of games, and every way of writing it."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Any
from zlib import crc32

from msgspec import Struct, json, msgpack

from tagbox.store.records import Records, Result
from tagbox.store.upgrades import count_people

RECENT_RESULTS = 100


class Journal(Struct, frozen=True):
    """All it takes to replay a game. The set-up and the events are JSON."""

    number: int
    game: str
    rules_version: int
    setup: bytes
    events: tuple[tuple[int, bytes], ...]  # each with its time in game milliseconds


MAIN = "tagbox.db"
BACKUP = "backup.db"
PAGE_BYTES = 4096
PHONE_SETTINGS = "phones."  # keys that begin so hold codes and seats, and never leave the box
PHONE_KEYS = "phones.keys"
KEYS = {  # of each table
    "settings": ("key",),
    "records": ("game",),
    "games": ("number",),
    "events": ("number", "place"),
    "results": ("number",),
}

Row = tuple[Any, ...]  # its last value is the checksum of the others


def checksum(table: str, *values: object) -> int:
    """SQLite notices a broken page, but not a changed value."""
    return crc32(msgpack.encode((table, *values)))


def is_intact(table: str, row: Row) -> bool:
    return bool(row[-1] == checksum(table, *row[:-1]))


def _add_checksums(db: Connection) -> None:
    db.execute("ALTER TABLE games ADD moves INTEGER NOT NULL DEFAULT 0")
    db.execute("UPDATE games SET moves = (SELECT count(*) FROM events WHERE number = games.number)")
    for table in ("settings", "records", "games", "events", "results"):
        columns = ", ".join(column[1] for column in db.execute(f"PRAGMA table_info({table})"))
        db.execute(f"ALTER TABLE {table} ADD crc INTEGER NOT NULL DEFAULT 0")
        db.execute(f"UPDATE {table} SET crc = checksum('{table}', {columns})")


# Step n turns format n into format n + 1. Add to the end; never edit one that has shipped.
MIGRATIONS: list[str | Callable[[Connection], None]] = [
    """
    CREATE TABLE settings (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE records (game TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        rules_version INTEGER NOT NULL,
        setup BLOB NOT NULL,
        ended INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE events (
        number INTEGER,
        place INTEGER,
        at_ms INTEGER NOT NULL,
        event BLOB NOT NULL,
        PRIMARY KEY (number, place)
    ) WITHOUT ROWID;
    CREATE TABLE results (number INTEGER PRIMARY KEY, value BLOB NOT NULL);
    """,
    count_people,
    _add_checksums,
]
CHECKSUMS_SINCE = 3

# A statement and its values. Each can safely be made twice, so a doubtful commit is retried.
Write = tuple[str, Row]


class Damaged(Exception):
    """The file opens, but what it holds makes no sense."""


class TooNew(Exception):
    """A later release wrote the file."""


def version(db: Connection) -> int:
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise TooNew
    return found


def migrate(db: Connection, to: int | None = None) -> None:
    db.create_function("checksum", -1, checksum)  # a step that changes a row must renew it
    for old in range(version(db), len(MIGRATIONS) if to is None else to):
        step = MIGRATIONS[old]
        with db:
            if isinstance(step, str):
                db.executescript(f"BEGIN; {step}")
            else:
                db.execute("BEGIN")
                step(db)
            db.execute(f"PRAGMA user_version = {old + 1}")


def copy(table: str, row: Row) -> Write:
    return f"REPLACE INTO {table} VALUES (?{', ?' * (len(row) - 1)})", row


def new_row(table: str, *values: object) -> Write:
    return copy(table, (*values, checksum(table, *values)))


def setting(key: str, value: bytes) -> Write:
    return new_row("settings", key, value)


def records(game: str, value: Records) -> Write:
    return new_row("records", game, json.encode(value))


def game(journal: Journal, moves: int, ended: bool = False) -> Write:
    """It has at least so many moves, so a journal that has lost its end is noticed."""
    begun = journal.number, journal.game, journal.rules_version, journal.setup
    return new_row("games", *begun, int(ended), moves)


def event(number: int, place: int, at_ms: int, value: bytes) -> Write:
    return new_row("events", number, place, at_ms, value)


def result(value: Result) -> Write:
    return new_row("results", value.number, json.encode(value))
