"""The data folder: what can be read from it, whether it can be written, and mending it."""

import errno
import logging
import os
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from shutil import disk_usage

from tagbox.i18n import N_, Translatable, _
from tagbox.store import files, mirror, schema, swap
from tagbox.store.reading import (
    TROUBLE,
    Contents,
    error_code,
    is_damage,
    is_sound,
    latest_game,
    read_contents,
)
from tagbox.store.schema import Damaged, TooNew, Write

_FULL_BYTES = 64 * 1024
_TOO_NEW = N_("The saved games need a newer tagbox: you can play, but nothing is being saved.")
_RESTORED = N_("The saved games were damaged, so the last backup is in use. The old file is kept.")
_MISSING = N_("The saved games were missing, so the last backup is in use.")
_AFRESH = N_("The saved games were damaged, so the box is starting afresh. The old file is kept.")

log = logging.getLogger(__name__)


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
        self._next_to_check = 1
        self.ours = False  # locked and understood, so writing to it can harm nothing

    def open(self) -> tuple[Contents, str | None]:
        """Whatever can be read, and a warning if anything is amiss."""
        self.ours = False
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if self._lock is None:
                self._lock = files.lock(self._folder)
            swap.finish(self._folder)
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
                    contents = read_contents(self._main)
                    if not files.claims_to_be_read_only(self._main):
                        return contents, None
            except TROUBLE as error:
                if not is_damage(error):
                    raise
        elif not self._backup.exists():
            return Contents(), None
        self._mend()
        if (contents := read_contents(self._main)) == Contents():
            return contents, Translatable(lambda: _(_AFRESH))
        return contents, Translatable(lambda: _(_RESTORED if damaged else _MISSING))

    def _read_either(self) -> Contents:
        for path in (self._main, self._backup):
            with suppress(*TROUBLE):
                return read_contents(path)
        return Contents()

    def _mend(self) -> None:
        """Make the main file anew from what is good in both, and then the backup if need be."""
        from tagbox.store.salvage import salvage  # not at every start-up

        files.create(self._main, self._durable, partial(salvage, (self._backup, self._main)))
        if self._backup.exists() and not is_sound(self._backup):
            files.copy(self._main, self._backup, self._durable)

    def _connected(self) -> sqlite3.Connection:
        if self._db is None:
            if not self._main.exists() and self._backup.exists():
                self._mend()
            self._db = files.connect(self._main, self._durable)
        return self._db

    def commit(self, writes: Iterable[Write]) -> None:
        files.commit(self._connected(), writes)

    def back_up(self) -> None:
        self._with_backup(mirror.catch_up)

    def check_some(self) -> None:
        """Compare the next few games in both files. After the latest, it starts again."""
        first = self._next_to_check if self._next_to_check <= latest_game(self._connected()) else 1
        self._next_to_check = first + mirror.GAMES_AT_ONCE
        self._with_backup(partial(mirror.compare, first=first))

    def _with_backup(self, work: Callable[[sqlite3.Connection, sqlite3.Connection], None]) -> None:
        """Damage to the main file is raised. A damaged backup is replaced."""
        main = self._connected()
        files.fold_log(main)  # never be behind the backup
        try:
            with closing(files.connect(self._backup, self._durable)) as backup:
                work(main, backup)
        except TROUBLE as error:
            # The main file is written as usual, so it is this file's header that says otherwise.
            garbled = isinstance(error, TooNew) or error_code(error) == sqlite3.SQLITE_READONLY
            if not (garbled or is_damage(error)):
                return  # play is still being saved, and the next round tries again
            if not is_sound(self._main):
                raise Damaged from error
            if self._may_replace(self._backup):
                files.copy(self._main, self._backup, self._durable)

    def start_again(self) -> bool:
        """Mend a main file that was found damaged in use, and say whether that was allowed."""
        self.disconnect()
        if allowed := self._may_replace(self._main):
            self._mend()
        return allowed

    def _may_replace(self, path: Path) -> bool:
        """Once a run: a dying card must not fill up with attempts."""
        if path in self._replaced:
            return False
        log.warning("%s is damaged. It is set aside, and made again.", path)
        self._replaced.add(path)
        return True

    def exchange(self, staged: Path, writes: Sequence[Write]) -> Path:
        """Put another data folder's contents in place, and return where the old ones are kept."""
        for name in (schema.MAIN, schema.BACKUP):
            with closing(files.connect(staged / name, self._durable)) as db:
                files.commit(db, writes)
        self.disconnect()
        swap.decide(staged, self._folder)
        swap.finish(self._folder)
        return [*swap.replaced(self._folder).values()][-1]

    def explain(self, error: Exception) -> str:
        """Why nothing is being saved, for the family's screen."""
        sentence = self._reason(error)
        return Translatable(lambda: _(sentence))

    def _reason(self, error: Exception) -> str:
        code, number = error_code(error), getattr(error, "errno", None)
        if isinstance(error, TooNew):
            return _TOO_NEW
        if is_damage(error):
            return N_("The saved games are damaged: you can play, but nothing is being saved.")
        if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC or self._is_full():
            return N_("The disk is full: you can play, but nothing is being saved.")
        barred = os.access(self._folder, os.F_OK) and not os.access(self._folder, os.W_OK)
        if code == sqlite3.SQLITE_READONLY or number == errno.EROFS or barred:
            return N_("The disk is read-only: you can play, but nothing is being saved.")
        return N_("The disk cannot be written: you can play, but nothing is being saved.")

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
