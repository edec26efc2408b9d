"""The stored format: one table of checksummed rows, and the ways in which a file can be wrong."""

import os
import sqlite3
from collections.abc import Iterable
from zlib import crc32

from msgspec import DecodeError, json, msgpack

FORMAT = 4
MAIN = "tagbox.db"
BACKUP = "backup.db"
PAGE_BYTES = 1024  # a move changes three pages, which then fit in one block of the card
PHONE_SETTINGS = "phones."  # keys that begin so hold codes and seats, and never leave the box
PHONE_KEYS = "phones.keys"

SETTINGS, RESULTS, STORE = "settings", "results", "store"  # kinds of row
SAVED = "saved:"  # with a name, the kind of a game's own rows
PACKS = f"{SAVED}packs"

# Each write gives its row the next stamp, and a deleted row stays with no value. So all that one
# file lacks of another is the rows after its own last stamp.
TABLE = (
    "CREATE TABLE rows (stamp INTEGER PRIMARY KEY, kind TEXT NOT NULL, key TEXT NOT NULL,"
    " crc INTEGER NOT NULL, value BLOB, UNIQUE (kind, key))"
)
Row = tuple[int, str, str, int, bytes | None]
Change = tuple[str, str, bytes | None]  # a kind, a key and the new value


class Damaged(Exception):
    """The file opens, but what it holds makes no sense."""


class TooNew(Exception):
    """A later release wrote the file."""


_NONSENSE = (Damaged, DecodeError, UnicodeError, RecursionError)
TROUBLE = (OSError, sqlite3.Error, TooNew, *_NONSENSE)

# A plain SQLITE_ERROR from statements that are known to be good means a table has gone.
_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_TOOBIG,
}


def error_code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    return isinstance(error, _NONSENSE) or error_code(error) in _DAMAGE


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def key(number: int) -> str:
    """A key that sorts as the number does."""
    return f"{number:08}"


def checksum(*values: object) -> int:
    """SQLite notices a broken page, but not a changed value."""
    return crc32(msgpack.encode(values))


def is_intact(row: Row) -> bool:
    return len(row) == 5 and row[3] == checksum(*row[:3], row[4])


def select(db: sqlite3.Connection, where: str, *values: object) -> list[Row]:
    """Raises `Damaged` unless every one of the rows is as it was written."""
    found = db.execute(f"SELECT * FROM rows WHERE {where}", values).fetchall()
    if not all(map(is_intact, found)):
        raise Damaged
    return found


def find(db: sqlite3.Connection, kind: str, key: str) -> Row | None:
    return next(iter(select(db, "kind = ? AND key = ?", kind, key)), None)


def last_stamp(db: sqlite3.Connection) -> int:
    return next((row[0] for row in select(db, "1 ORDER BY stamp DESC LIMIT 1")), 0)


def write(db: sqlite3.Connection, changes: Iterable[Change]) -> None:
    """Within the caller's transaction."""
    stamped = enumerate(changes, last_stamp(db) + 1)
    rows = ((n, kind, key, checksum(n, kind, key, new), new) for n, (kind, key, new) in stamped)
    db.executemany("REPLACE INTO rows VALUES (?, ?, ?, ?, ?)", rows)


def new_identity() -> Change:
    """The row that vouches for the header's format, and tells this store's files from another's."""
    return STORE, "identity", json.encode([FORMAT, os.urandom(8).hex()])


def identity(db: sqlite3.Connection) -> bytes | None:
    row = find(db, STORE, "identity")
    return row[4] if row else None
