"""Opening, making and setting aside database files, whenever the power may go."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import lock_descriptor

from tagbox.errors import BadInput
from tagbox.paths import sync_folder
from tagbox.store import schema
from tagbox.store.schema import Damaged

LOGS = ("-wal", "-shm", "-journal")
_CACHE_KB = 64
_LOG_PAGES = 400  # a short log is quick to fold in, and to recover after a power cut
_NO_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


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


def _open(path: Path, options: str, script: str) -> sqlite3.Connection:
    # SQLite would pad a cut page with zeros, and take an empty file for new and delete its log.
    if not (size := path.stat().st_size) or size % schema.PAGE_BYTES:
        raise Damaged
    uri = f"{path.absolute().as_uri()}?{options}"
    db = sqlite3.connect(uri, 2, uri=True, isolation_level=None, check_same_thread=False)
    db.text_factory = bytes.decode  # so that garbled text raises UnicodeError
    try:
        db.executescript(f"{script}; PRAGMA cell_size_check = ON; PRAGMA cache_size = -{_CACHE_KB}")
    except BaseException:
        db.close()
        raise
    return db


def for_reading(path: Path) -> sqlite3.Connection:
    """Open a file of any format, whether or not a box is writing it."""
    touch = "PRAGMA trusted_schema = OFF; SELECT 1 FROM sqlite_master"
    if not Path(f"{path}-wal").exists():  # closed cleanly, so leave no new files beside it
        return _open(path, "immutable=1", touch)
    try:
        return _open(path, "mode=ro", touch)
    except sqlite3.OperationalError:  # no room or right to index the log on disk: do it in memory
        return _open(path, f"mode=ro&vfs={_NO_LOCKS}", f"PRAGMA locking_mode = EXCLUSIVE; {touch}")


def for_writing(path: Path, durable: bool) -> sqlite3.Connection:
    # SQLite opens a read-only file without complaint, so ask to write, but write nothing.
    script = f"""
        PRAGMA synchronous = {"FULL" if durable else "OFF"};
        PRAGMA journal_mode = WAL;
        PRAGMA wal_autocheckpoint = {_LOG_PAGES};
        BEGIN IMMEDIATE; DELETE FROM rows WHERE 0; ROLLBACK
    """
    try:
        return _open(path, "mode=rw", script)
    except sqlite3.OperationalError as error:
        if schema.error_code(error) == sqlite3.SQLITE_READONLY and claims_to_be_read_only(path):
            raise Damaged from error
        raise


def claims_to_be_read_only(path: Path) -> bool:
    """One garbled byte of the header makes SQLite refuse writes, as if the disk were at fault.

    Closing the file drops this process's locks on it, so ask only while it is not being written.
    """
    with path.open("rb") as file:
        return file.read(19)[18:] > b"\2"


def looks_short(path: Path) -> bool:
    """Whether a file has fewer pages than its header says. Its log may yet hold the rest."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        return path.stat().st_size < int.from_bytes(file.read(32)[28:]) * schema.PAGE_BYTES
    return False


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


def fold_log(db: sqlite3.Connection) -> None:
    """Afterwards, no damage to the log can take the file back to before this moment."""
    _busy, pages, _folded = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    if pages > 1:  # any write starts a new log, and half of the old one would replay old pages
        db.execute(f"PRAGMA user_version = {schema.FORMAT}")


def empty_log(db: sqlite3.Connection) -> bool:
    """Fold the log in and cut it to nothing. False if a reader is in the way."""
    return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def blank(path: Path | str) -> sqlite3.Connection:
    """An empty store that nothing relies on yet. With "" for a path, closing it deletes it."""
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    db.executescript(f"""
        PRAGMA page_size = {schema.PAGE_BYTES}; PRAGMA synchronous = OFF;
        PRAGMA journal_mode = MEMORY; PRAGMA user_version = {schema.FORMAT}; {schema.TABLE}
    """)
    return db


@contextmanager
def draft(folder: Path, name: str) -> Iterator[Path]:
    """An empty file, which is deleted unless it has been installed."""
    path = (folder / name).with_suffix(".new")
    path.unlink(missing_ok=True)
    try:
        path.touch()  # SQLite would deny the group, whatever the umask; its logs copy this mode
        yield path
    finally:
        path.unlink(missing_ok=True)


def install(new: Path, path: Path, durable: bool, keep_old: bool = False) -> None:
    """Put a draft in a file's place, whole or not at all."""
    with closing(sqlite3.connect(new)) as db:
        db.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL")
    if durable:
        with new.open("r+b") as file:
            os.fsync(file.fileno())
    if not keep_old and path.exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as db:
            empty_log(db)
    if keep_old or any(Path(f"{path}{log}").exists() for log in LOGS):
        set_aside(path)  # even if only its log is left, which would be replayed into the new file
    new.replace(path)
    if durable:
        sync_folder(path.parent)


def set_aside(path: Path) -> None:
    """Move a file and its logs to a name that nothing has."""
    names = (f"{path.stem}-damaged-{n}{path.suffix}" for n in count(1))
    aside = path.with_name(next(name for name in names if not any(path.parent.glob(f"{name}*"))))
    for suffix in ("", *LOGS):
        if (file := Path(f"{path}{suffix}")).exists():
            file.rename(f"{aside}{suffix}")
