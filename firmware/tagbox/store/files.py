"""Making, opening, backing up and setting aside database files, whenever the power may go."""

import os
import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path

from msgspec import DecodeError, json

from tagbox.errors import BadInput
from tagbox.paths import sync_folder
from tagbox.store import schema
from tagbox.store.reading import check_length, snapshot
from tagbox.store.records import Result
from tagbox.store.schema import Damaged, Write

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


def lock(folder: Path) -> int:
    """Take the folder, and return the descriptor whose closing gives it back."""
    if sys.platform == "win32":
        handle = os.open(folder / "tagbox.lock", os.O_RDWR | os.O_CREAT)
        seize = partial(msvcrt.locking, handle, msvcrt.LK_NBLCK, 1)
    else:  # the folder itself: that needs no room on the disk, and it is what 1.0.0 locks
        handle = os.open(folder, os.O_RDONLY)
        seize = partial(fcntl.flock, handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    try:
        seize()
    except OSError as error:
        os.close(handle)
        if isinstance(error, BlockingIOError | PermissionError):
            reason = f"Another tagbox is using {folder}. Stop it, or choose another --data-dir."
            raise BadInput(reason) from None
        raise
    return handle


_LOGS = ("-wal", "-shm", "-journal")
_CACHE_KB = 64  # writes only touch the ends of the tables
_LOG_PAGES = 100  # a short log is quick to fold in, and to recover after a power cut
_GAMES_AT_ONCE = 3  # in a step of the backup: a move may be waiting


def connect(path: Path, durable: bool) -> sqlite3.Connection:
    """Open for writing, in today's format. A missing file is created."""
    if not path.exists():
        create(path, durable)
    check_length(path)
    db = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
    try:
        if schema.version(db) < 1:
            raise Damaged
        db.executescript(f"""
            PRAGMA synchronous = {"FULL" if durable else "OFF"};
            PRAGMA journal_mode = WAL;
            PRAGMA wal_autocheckpoint = {_LOG_PAGES};
            PRAGMA cache_size = -{_CACHE_KB};
            PRAGMA cell_size_check = ON;
        """)
        try:
            schema.migrate(db)
        except (DecodeError, UnicodeError, TypeError) as error:
            raise Damaged from error
        # SQLite opens a read-only file without complaint, so ask to write, but write nothing.
        db.executescript("BEGIN IMMEDIATE; DELETE FROM settings WHERE 0; ROLLBACK")
    except BaseException:
        db.close()
        raise
    return db


def commit(db: sqlite3.Connection, writes: Iterable[Write]) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        for statement, values in writes:
            db.execute(statement, values)


def catch_up(main: sqlite3.Connection, backup: sqlite3.Connection) -> bool:
    """Copy the settings and the next few ended games, and say whether there are more.

    Only news is copied, so the cost does not grow, and a bad page cannot spread to the backup.
    """
    newest = backup.execute("SELECT * FROM games ORDER BY number DESC LIMIT 1").fetchone()
    done = newest[0] if newest else 0
    if main.execute("SELECT * FROM games WHERE number = ?", (done,)).fetchone() != newest:
        raise Damaged  # this is some other store's backup
    ended = "SELECT number FROM games WHERE number > ? AND ended ORDER BY number LIMIT ?"
    waiting = main.execute(ended, (done, _GAMES_AT_ONCE + 1)).fetchall()
    until = max((number for (number,) in waiting[:_GAMES_AT_ONCE]), default=done)
    writes = [*_rows(main, "settings"), *_rows(main, "records")]
    (copied,) = backup.execute("SELECT count(*) FROM events WHERE number = ?", (done,)).fetchone()
    writes += _rows(main, "events", f"number = {done} AND place >= {copied}")
    writes += _rewritten(main, backup, done)
    for table in ("games", "events", "results"):
        writes += _rows(main, table, f"number > {done} AND number <= {until}")
    commit(backup, writes)
    return len(waiting) > _GAMES_AT_ONCE


def _rewritten(main: sqlite3.Connection, backup: sqlite3.Connection, done: int) -> list[Write]:
    """The recent results in which a score was corrected, or somebody was renamed."""
    recent = "SELECT value FROM results WHERE number <= ? ORDER BY number DESC LIMIT ?"
    ours, theirs = (set(db.execute(recent, (done, schema.RECENT_RESULTS))) for db in (main, backup))
    try:
        return [schema.result(json.decode(value, type=Result)) for (value,) in ours - theirs]
    except (DecodeError, UnicodeError, TypeError) as error:
        raise Damaged from error


def _rows(db: sqlite3.Connection, table: str, where: str = "1") -> Iterator[Write]:
    for row in db.execute(f"SELECT * FROM {table} WHERE {where}"):
        yield f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row


def create(path: Path, durable: bool, source: Path | None = None) -> None:
    """Make an empty store, or a checked copy of one. It appears whole or not at all."""
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    try:
        draft.touch()  # SQLite would deny the group, whatever the umask; its logs copy this mode
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.execute(f"PRAGMA page_size = {schema.PAGE_BYTES}")
            db.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY")
            if source:
                with snapshot(source) as original:
                    original.backup(db)
            schema.migrate(db)
            db.execute("PRAGMA journal_mode = WAL")
        if durable:
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
        if any(Path(f"{path}{log}").exists() for log in _LOGS):
            set_aside(path)  # another file's log would be replayed into this one
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    if durable:
        sync_folder(path.parent)


def looks_short(path: Path) -> bool:
    """Whether the file has fewer pages than its header says. Its log may yet hold the rest."""
    with path.open("rb") as file:
        pages = int.from_bytes(file.read(32)[28:])
    return path.stat().st_size < pages * schema.PAGE_BYTES


def set_aside(path: Path) -> None:
    """Move a file and its logs to a name that nothing has."""
    names = (f"{path.stem}-damaged-{n}.db" for n in count(1))
    aside = path.with_name(next(name for name in names if not any(path.parent.glob(f"{name}*"))))
    for suffix in ("", *_LOGS):
        if (file := Path(f"{path}{suffix}")).exists():
            file.rename(f"{aside}{suffix}")
