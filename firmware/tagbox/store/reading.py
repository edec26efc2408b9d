"""Reading a store without changing it, whether or not a daemon has it open."""

import sqlite3
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, Raw, Struct, json

from tagbox.errors import BadInput
from tagbox.store import schema
from tagbox.store.records import Records, Result
from tagbox.store.schema import RECENT_RESULTS, Damaged, Journal, Row, TooNew

T = TypeVar("T")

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


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def is_damage(error: Exception) -> bool:
    return isinstance(error, _NONSENSE) or error_code(error) in _DAMAGE


def decode_setting(stored: bytes | None, kind: type[T], default: T) -> T:
    try:
        return default if stored is None else json.decode(stored, type=kind)
    except (DecodeError, ValueError, TypeError, RecursionError):
        return default


@contextmanager
def as_it_is(path: Path) -> Iterator[sqlite3.Connection]:
    """The file at one instant, in whichever format it has."""
    try:
        with closing(_connect(path)) as db:
            if schema.version(db) < 1:
                raise Damaged
            yield db
    except TypeError as error:  # a number where JSON should be
        raise Damaged from error


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """The file at one instant, in today's format."""
    with as_it_is(path) as db:
        if schema.version(db) == len(schema.MIGRATIONS):
            yield db
            return
        with closing(sqlite3.connect(":memory:")) as copy:
            copy.text_factory = bytes.decode
            db.backup(copy)
            schema.migrate(copy)
            yield copy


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


def rows(db: sqlite3.Connection, table: str, games: tuple[int, int] | None = None) -> Iterator[Row]:
    """Every row, or those of the games from one number to another, each checked."""
    where = "WHERE number BETWEEN ? AND ?" if games else ""
    return _checked(table, db.execute(f"SELECT * FROM {table} {where}", games or ()))


def _checked(table: str, found: Iterable[Row]) -> Iterator[Row]:
    for row in found:
        if not schema.is_intact(table, row):
            raise Damaged
        yield row


def whole_games(db: sqlite3.Connection, first: int, last: int) -> dict[str, list[Row]]:
    """The rows of these games and of their moves, of which none may be missing."""
    games, events = (list(rows(db, table, (first, last))) for table in ("games", "events"))
    counts = {row[0]: 0 for row in games}
    for number, place, *_ in events:
        if counts.get(number) != place:
            raise Damaged
        counts[number] += 1
    if any(counts[number] < moves for number, *_, moves, _crc in games):
        raise Damaged
    return {"games": games, "events": events}


def latest_game(db: sqlite3.Connection) -> int:
    last = db.execute("SELECT * FROM games ORDER BY number DESC LIMIT 1")
    return next((row[0] for row in _checked("games", last)), 0)


def read_contents(path: Path) -> Contents:
    with snapshot(path) as db:
        return contents_of(db)


def contents_of(db: sqlite3.Connection) -> Contents:
    """Reading this is also the check at start: it visits every page that play depends on."""
    latest = latest_game(db)
    _check_pages(db, "settings")  # nothing else would show that one had gone
    _check_pages(db, "records")
    last = db.execute("SELECT * FROM events ORDER BY number DESC, place DESC LIMIT 1")
    if any(row[0] > latest for row in _checked("events", last)):
        raise Damaged
    recent = db.execute("SELECT * FROM results ORDER BY number DESC LIMIT ?", (RECENT_RESULTS,))
    results = tuple(json.decode(row[1], type=Result) for row in _checked("results", recent))
    under_way = db.execute("SELECT 1 FROM games WHERE number = ? AND NOT ended", (latest,))
    journal = _journal(db, latest)
    return Contents(
        {key: value for key, value, _crc in rows(db, "settings")},
        {game: json.decode(value, type=Records) for game, value, _crc in rows(db, "records")},
        results,
        max(latest, results[0].number if results else 0),  # a result can outlive its journal
        journal if under_way.fetchone() else None,
    )


def every_row(db: sqlite3.Connection) -> Iterator[tuple[str, Row]]:
    """With its table. All is checked on the way, which takes longer the more games there are."""
    _check_pages(db)
    contents_of(db)
    for table in ("settings", "records", "results"):
        yield from ((table, row) for row in rows(db, table))
    events = 0
    for number, *_ in rows(db, "games"):
        game = whole_games(db, number, number)
        events += len(game["events"])
        yield from ((table, row) for table in game for row in game[table])
    if db.execute("SELECT count(*) FROM events").fetchone() != (events,):
        raise Damaged


def is_sound(path: Path) -> bool:
    """Check every page and every row: for after a fault."""
    try:
        with snapshot(path) as db:
            deque(every_row(db), maxlen=0)
    except TROUBLE as error:
        if is_damage(error):
            return False
        raise
    return True


def _check_pages(db: sqlite3.Connection, table: str | None = None) -> None:
    if db.execute(f"PRAGMA quick_check({table or 1})").fetchall() != [("ok",)]:
        raise Damaged


def _journal(db: sqlite3.Connection, number: int) -> Journal | None:
    found = whole_games(db, number, number)
    for _number, name, rules_version, setup, *_ in found["games"]:
        events = tuple((at_ms, _json(event)) for _, _, at_ms, event, _ in found["events"])
        return Journal(number, name, rules_version, _json(setup), events)
    return None


def _json(stored: bytes) -> bytes:
    """What was garbled before it had a checksum has been given a good one."""
    json.decode(stored, type=Raw)
    return stored


@contextmanager
def _for_a_command(path: Path) -> Iterator[sqlite3.Connection | None]:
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
        raise BadInput(f"Cannot read {path}: {cause_of(error)}.") from None


def read_journal(folder: Path, number: int | None) -> Journal:
    """A stored game; with no number, the latest. The backup stands in for one that has ended."""
    try:
        return _read_journal(folder, number)
    except BadInput:
        with suppress(*TROUBLE), snapshot(folder / schema.BACKUP) as db:
            ended = (n for (n,) in db.execute("SELECT number FROM games WHERE ended"))
            if number and number in ended and (journal := _journal(db, number)):
                return journal
        raise


def _read_journal(folder: Path, number: int | None) -> Journal:
    with _for_a_command(folder / schema.MAIN) as db:
        if db is None or not (latest := latest_game(db)):
            raise BadInput(f"No games are stored in {folder}.")
        wanted = latest if number is None else number
        if not 0 < wanted <= latest or (journal := _journal(db, wanted)) is None:
            raise BadInput(f"There is no game {wanted} in {folder}. The latest is game {latest}.")
        return journal


def read_setting(folder: Path, key: str, kind: type[T], default: T) -> T:
    """A setting, or the default if it was never saved. An unreadable store is BadInput."""
    with _for_a_command(folder / schema.MAIN) as db:
        stored = (
            next((row[1] for row in rows(db, "settings") if row[0] == key), None) if db else None
        )
    return decode_setting(stored, kind, default)
