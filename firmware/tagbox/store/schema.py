"""The stored format: what is remembered of games, and every way of writing it."""

from collections.abc import Callable
from sqlite3 import Connection

from msgspec import Struct, json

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
]

# A statement and its values. Each can safely be made twice, so a doubtful commit is retried.
Write = tuple[str, tuple[int | str | bytes, ...]]


class Damaged(Exception):
    """The file opens, but what it holds makes no sense."""


class TooNew(Exception):
    """A later release wrote the file."""


def version(db: Connection) -> int:
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise TooNew
    return found


def migrate(db: Connection) -> None:
    for old in range(version(db), len(MIGRATIONS)):
        step = MIGRATIONS[old]
        with db:
            if isinstance(step, str):
                db.executescript(f"BEGIN; {step}")
            else:
                db.execute("BEGIN")
                step(db)
            db.execute(f"PRAGMA user_version = {old + 1}")


def setting(key: str, value: bytes) -> Write:
    return "REPLACE INTO settings VALUES (?, ?)", (key, value)


def records(game: str, value: Records) -> Write:
    return "REPLACE INTO records VALUES (?, ?)", (game, json.encode(value))


def beginning(journal: Journal) -> Write:
    values = journal.number, journal.game, journal.rules_version, journal.setup
    return "REPLACE INTO games VALUES (?, ?, ?, ?, 0)", values


def event(number: int, place: int, at_ms: int, value: bytes) -> Write:
    return "REPLACE INTO events VALUES (?, ?, ?, ?)", (number, place, at_ms, value)


def ending(number: int) -> Write:
    return "UPDATE games SET ended = 1 WHERE number = ?", (number,)


def result(value: Result) -> Write:
    return "REPLACE INTO results VALUES (?, ?)", (value.number, json.encode(value))
