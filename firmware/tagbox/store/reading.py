"""Reading a store without changing it, whether or not a daemon has it open."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, Raw, Struct, json

from tagbox.errors import BadInput
from tagbox.store import schema
from tagbox.store.records import Records, Result
from tagbox.store.schema import RECENT_RESULTS, Damaged, Journal, TooNew

T = TypeVar("T")

TROUBLE = (OSError, sqlite3.Error, Damaged, TooNew)

# A plain SQLITE_ERROR from statements that are known to be good means a table has gone.
_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
}
_NO_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


class Contents(Struct):
    """The part of a store that the box holds in memory. Its size does not grow with use."""

    settings: dict[str, bytes] = {}
    records: dict[str, Records] = {}
    results: tuple[Result, ...] = ()
    latest: int = 0
    unfinished: Journal | None = None


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    return isinstance(error, Damaged) or error_code(error) in _DAMAGE


def decode_setting(stored: bytes | None, kind: type[T], default: T) -> T:
    try:
        return default if stored is None else json.decode(stored, type=kind)
    except (DecodeError, ValueError, TypeError):
        return default


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """The file at one instant, in today's format."""
    try:
        with closing(_connect(path)) as db:
            found = schema.version(db)
            if found < 1:
                raise Damaged
            if found == len(schema.MIGRATIONS):
                yield db
                return
            with closing(sqlite3.connect(":memory:")) as copy:
                db.backup(copy)
                schema.migrate(copy)
                yield copy
    except (DecodeError, UnicodeError, TypeError) as error:
        raise Damaged from error


def check_length(path: Path) -> None:
    """SQLite would pad a cut page with zeros, and take an empty file for new and delete its log."""
    size = path.stat().st_size
    if not size or size % schema.PAGE_BYTES:
        raise Damaged


def _connect(path: Path) -> sqlite3.Connection:
    check_length(path)
    uri = path.absolute().as_uri()
    if not Path(f"{path}-wal").exists():  # closed cleanly, so leave no new files beside it
        return _begin(f"{uri}?immutable=1", "NORMAL")
    try:
        return _begin(f"{uri}?mode=ro", "NORMAL")
    except sqlite3.OperationalError:  # no room or right to index the log on disk: do it in memory
        return _begin(f"{uri}?mode=ro&vfs={_NO_LOCKS}", "EXCLUSIVE")


def _begin(uri: str, locking: str) -> sqlite3.Connection:
    db = sqlite3.connect(uri, uri=True, isolation_level=None)
    db.text_factory = bytes.decode  # so that garbled text raises UnicodeError
    try:
        db.executescript(f"PRAGMA locking_mode = {locking}; BEGIN; SELECT 1 FROM sqlite_master")
    except BaseException:
        db.close()
        raise
    return db


def read_contents(path: Path) -> Contents:
    """Reading this is also the check at start: it visits every page that play depends on."""
    with snapshot(path) as db:
        latest = _latest(db)
        under_way = db.execute("SELECT 1 FROM games WHERE number = ? AND NOT ended", (latest,))
        records = db.execute("SELECT game, value FROM records")
        newest_first = "SELECT value FROM results ORDER BY number DESC LIMIT ?"
        recent = db.execute(newest_first, (RECENT_RESULTS,))
        results = tuple(json.decode(value, type=Result) for (value,) in recent)
        journal = _journal(db, latest)
        return Contents(
            dict(db.execute("SELECT key, value FROM settings")),
            {game: json.decode(value, type=Records) for game, value in records},
            results,
            max(latest, results[0].number if results else 0),  # a result can outlive its journal
            journal if under_way.fetchone() else None,
        )


def is_sound(path: Path) -> bool:
    """Check every page. This takes longer the more games there are, so it is for after a fault."""
    try:
        read_contents(path)
        with snapshot(path) as db:
            return db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
    except TROUBLE as error:
        if is_damage(error):
            return False
        raise


def _latest(db: sqlite3.Connection) -> int:
    return db.execute("SELECT max(number) FROM games").fetchone()[0] or 0


def _journal(db: sqlite3.Connection, number: int) -> Journal | None:
    game = db.execute("SELECT game, rules_version, setup FROM games WHERE number = ?", (number,))
    if (found := game.fetchone()) is None:
        return None
    name, rules_version, setup = found
    in_order = "SELECT place, at_ms, event FROM events WHERE number = ? ORDER BY place"
    rows = db.execute(in_order, (number,)).fetchall()
    if [place for place, _, _ in rows] != list(range(len(rows))):
        raise Damaged
    events = tuple((at_ms, _checked(event)) for _, at_ms, event in rows)
    return Journal(number, name, rules_version, _checked(setup), events)


def _checked(stored: bytes) -> bytes:
    json.decode(stored, type=Raw)
    return stored


@contextmanager
def _for_a_command(folder: Path) -> Iterator[sqlite3.Connection | None]:
    path = folder / schema.MAIN
    try:
        with snapshot(path) as db:
            yield db
    except FileNotFoundError:
        yield None
    except TooNew:
        raise BadInput(f"{path} was saved by a newer tagbox. Upgrade to read it.") from None
    except TROUBLE as error:
        if is_damage(error):
            raise BadInput(f"{path} is damaged. {schema.BACKUP} beside it is a backup.") from None
        raise BadInput(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from None


def read_journal(folder: Path, number: int | None) -> Journal:
    """A stored game; with no number, the latest."""
    with _for_a_command(folder) as db:
        if db is None or not (latest := _latest(db)):
            raise BadInput(f"No games are stored in {folder}.")
        wanted = latest if number is None else number
        if not 0 < wanted <= latest or (journal := _journal(db, wanted)) is None:
            raise BadInput(f"There is no game {wanted} in {folder}. The latest is game {latest}.")
        return journal


def read_setting(folder: Path, key: str, kind: type[T], default: T) -> T:
    """A setting, or the default if it was never saved. An unreadable store is BadInput."""
    with _for_a_command(folder) as db:
        row = db and db.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()
    return decode_setting(row[0] if row else None, kind, default)
