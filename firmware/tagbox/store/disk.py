"""The data folder: what can be read from it, whether it can be written, and mending it."""

import errno
import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from shutil import disk_usage

from tagbox.i18n import N_, _
from tagbox.store import files, schema
from tagbox.store.reading import TROUBLE, Contents, error_code, is_damage, is_sound, read_contents
from tagbox.store.schema import TooNew, Write

_FULL_BYTES = 64 * 1024
_TOO_NEW = N_("The saved games need a newer tagbox: you can play, but nothing is being saved.")
_RESTORED = N_("The saved games were damaged, so the last backup is in use. The old file is kept.")
_MISSING = N_("The saved games were missing, so the last backup is in use.")
_AFRESH = N_("The saved games were damaged, so the box is starting afresh. The old file is kept.")


class Disk:
    """Any of these calls may wait for the card, and those that write may raise TROUBLE."""

    def __init__(self, folder: Path, durable: bool) -> None:
        self._folder = folder
        self._main = folder / schema.MAIN
        self._backup = folder / schema.BACKUP
        self._durable = durable
        self._lock: int | None = None
        self._db: sqlite3.Connection | None = None
        self._replaced: set[Path] = set()
        self.ours = False  # locked and understood, so writing to it can harm nothing

    def open(self) -> tuple[Contents, str | None]:
        """Whatever can be read, and a warning if anything is amiss."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._lock = files.lock(self._folder)
            contents, warning = self._read_or_restore()
        except TROUBLE as error:
            return self._read_either(), self.explain(error)
        self.ours = True
        try:
            self._connected()
            if self._is_full():
                raise OSError(errno.ENOSPC, "no room for a game")
        except TROUBLE as error:
            warning = self.explain(error)
        return contents, warning

    def _read_or_restore(self) -> tuple[Contents, str | None]:
        if damaged := self._main.exists():
            try:
                if not files.looks_short(self._main) or is_sound(self._main):
                    return read_contents(self._main), None
            except TROUBLE as error:
                if not is_damage(error):
                    raise
            files.set_aside(self._main)
        if self._restore():
            return read_contents(self._main), _(_RESTORED if damaged else _MISSING)
        return Contents(), _(_AFRESH) if damaged else None

    def _read_either(self) -> Contents:
        for path in (self._main, self._backup):
            with suppress(*TROUBLE):
                return read_contents(path)
        return Contents()

    def _restore(self) -> bool:
        """Make the main file from the backup, if there is a good one."""
        if not self._backup.exists():
            return False
        if sound := is_sound(self._backup):
            files.create(self._main, self._durable, self._backup)
        else:
            files.set_aside(self._backup)
        return sound

    def _connected(self) -> sqlite3.Connection:
        if self._db is None:
            if not self._main.exists():
                self._restore()
            self._db = files.connect(self._main, self._durable)
        return self._db

    def commit(self, writes: Iterable[Write]) -> None:
        files.commit(self._connected(), writes)

    def back_up(self) -> bool:
        """Copy a little to the backup, and say whether there is more."""
        main = self._connected()
        main.execute("PRAGMA wal_checkpoint(PASSIVE)")  # never be behind the backup
        try:
            with closing(files.connect(self._backup, self._durable)) as copy:
                return files.catch_up(main, copy)
        except TROUBLE as error:
            if not is_damage(error):
                return False  # play is still being saved, and the game's end tries again
            if not is_sound(self._main):
                raise
            return self._replace(self._backup)

    def start_again(self) -> bool:
        """Set a damaged main file aside, so that the next write goes to a copy of the backup."""
        self.disconnect()
        return self._replace(self._main)

    def _replace(self, path: Path) -> bool:
        if path in self._replaced:  # a dying card must not fill up with attempts
            return False
        files.set_aside(path)
        self._replaced.add(path)
        return True

    def explain(self, error: Exception) -> str:
        """Why nothing is being saved, for the family's screen."""
        code, number = error_code(error), getattr(error, "errno", None)
        if isinstance(error, TooNew):
            return _(_TOO_NEW)
        if is_damage(error):
            return _("The saved games are damaged: you can play, but nothing is being saved.")
        if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC or self._is_full():
            return _("The disk is full: you can play, but nothing is being saved.")
        barred = os.access(self._folder, os.F_OK) and not os.access(self._folder, os.W_OK)
        if code == sqlite3.SQLITE_READONLY or number == errno.EROFS or barred:
            return _("The disk is read-only: you can play, but nothing is being saved.")
        return _("The disk cannot be written: you can play, but nothing is being saved.")

    # SQLite reports most failures to make a file as "cannot open", so ask the folder.
    def _is_full(self) -> bool:
        with suppress(OSError):
            return disk_usage(self._folder).free < _FULL_BYTES
        return False

    def disconnect(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    def release(self) -> None:
        self.ours = False
        self.disconnect()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None
