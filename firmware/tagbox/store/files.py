"""Making, opening and setting aside database files, whenever the power may go."""

import os
import sqlite3
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path

from filelock import lock_descriptor

from tagbox.errors import BadInput
from tagbox.paths import sync_folder
from tagbox.store import schema
from tagbox.store.reading import check_length, every_row, snapshot
from tagbox.store.schema import Damaged, Write


class InUse(BadInput):
    """Another tagbox has the folder."""


def lock(folder: Path) -> int:
    """Take the folder, and return the descriptor whose closing gives it back."""
    if sys.platform == "win32":
        handle = os.open(folder / "tagbox.lock", os.O_RDWR | os.O_CREAT)
    else:  # the folder itself, which works on a full or read-only disk too
        handle = os.open(folder, os.O_RDONLY)
    try:
        if not lock_descriptor(handle, blocking=False):
            raise InUse(f"Another tagbox is using {folder}. Stop it, or choose another --data-dir.")
    except BaseException:
        os.close(handle)
        raise
    return handle


LOGS = ("-wal", "-shm", "-journal")
_CACHE_KB = 64  # writes only touch the ends of the tables
_LOG_PAGES = 100  # a short log is quick to fold in, and to recover after a power cut


def connect(path: Path, durable: bool) -> sqlite3.Connection:
    """Open for writing, in today's format. A missing file is created."""
    if not path.exists():
        create(path, durable)
    check_length(path)
    db = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
    db.text_factory = bytes.decode  # so that garbled text raises UnicodeError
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
        except TypeError as error:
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


def create(
    path: Path, durable: bool, fill: Callable[[sqlite3.Connection], object] = schema.migrate
) -> None:
    """Make a store, which appears whole or not at all. Any file in its way is set aside.

    `fill` is given a database with no tables.
    """
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    try:
        draft.touch()  # SQLite would deny the group, whatever the umask; its logs copy this mode
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.execute(f"PRAGMA page_size = {schema.PAGE_BYTES}")
            db.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY")
            fill(db)
            db.execute("PRAGMA journal_mode = WAL")
        if durable:
            sync_file(draft)
        if any(Path(f"{path}{suffix}").exists() for suffix in ("", *LOGS)):
            set_aside(path)  # even if only its log is left, which would be replayed into this one
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    if durable:
        sync_folder(path.parent)


def fill_with(writes: Iterable[Write], db: sqlite3.Connection) -> None:
    schema.migrate(db)
    commit(db, writes)


def copy(source: Path, path: Path, durable: bool) -> None:
    """Row by row, so that it is made only if the source is sound."""
    with snapshot(source) as original:
        writes = (schema.copy(*each) for each in every_row(original))
        create(path, durable, partial(fill_with, writes))


def sync_file(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def fold_log(db: sqlite3.Connection) -> None:
    """Afterwards, no damage to the log can take the file back to before this moment."""
    _busy, pages, _folded = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    if pages > 1:  # any write starts a new log, and half of the old one would replay old pages
        db.execute(f"PRAGMA user_version = {schema.version(db)}")


def claims_to_be_read_only(path: Path) -> bool:
    """One garbled byte of the header makes SQLite refuse writes, as if the disk were at fault."""
    with path.open("rb") as file:
        return file.read(19)[18:] > b"\2"


def looks_short(path: Path) -> bool:
    """Whether the file has fewer pages than its header says. Its log may yet hold the rest."""
    with path.open("rb") as file:
        pages = int.from_bytes(file.read(32)[28:])
    return path.stat().st_size < pages * schema.PAGE_BYTES


def set_aside(path: Path) -> None:
    """Move a file and its logs to a name that nothing has."""
    names = (f"{path.stem}-damaged-{n}.db" for n in count(1))
    aside = path.with_name(next(name for name in names if not any(path.parent.glob(f"{name}*"))))
    for suffix in ("", *LOGS):
        if (file := Path(f"{path}{suffix}")).exists():
            file.rename(f"{aside}{suffix}")
