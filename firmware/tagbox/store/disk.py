"""Writing a data folder's two files: committing, mirroring, checking and mending."""

import errno
import logging
import os
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from tagbox.i18n import N_, Translatable, _
from tagbox.store import copying, files, legacy, schema, swap
from tagbox.store.rows import PURGE, Rows
from tagbox.store.schema import BACKUP, FORMAT, MAIN, STORE, TROUBLE, Change, Damaged, TooNew

CHECKED_AT_ONCE = 50  # rows; a move may be waiting
CANNOT_WRITE = N_("The disk cannot be written: you can play, but nothing is being saved.")
_MOST_MENDS = 3  # in one run: a dying card must not fill up with attempts
_FULL_BYTES = 64 * 1024
_TOO_NEW = N_("The saved games need a newer tagbox: you can play, but nothing is being saved.")
_RESTORED = N_("The saved games were damaged, so the last backup is in use. The old file is kept.")
_MISSING = N_("The saved games were missing, so the last backup is in use.")
_PACK_LOST = N_("A topic pack was damaged, and is set aside. Add that pack again.")
_AFRESH = N_("The saved games were damaged, so the box is starting afresh. The old file is kept.")

log = logging.getLogger(__name__)


class Disk:
    """Any of these calls may wait for the card, and those that write may raise TROUBLE.

    Any process may commit and mirror. Only the one that has the folder's lock replaces a file.
    """

    def __init__(self, folder: Path, durable: bool) -> None:
        self.rows = Rows()
        self.ours = False  # locked and understood, so writing to it can harm nothing
        self.mended: str | None = None  # what the family should hear of any mending
        self.unchecked = 0  # rows to compare in both files
        self._folder, self._durable = folder, durable
        self._lock: int | None = None
        self._writers: dict[str, sqlite3.Connection] = {}
        self._readers = ExitStack()
        self._unmirrored: dict[tuple[str, str], bytes | None] = {}
        self._mends = 0
        self._checked: int | None = None  # the stamp that checking has reached

    def open(self) -> Exception | None:
        """Make `rows` read whatever can be read. Returns what stands in the way of writing."""
        self.ours, self.mended, self._checked = False, None, None
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if self._lock is None:
                self._lock = files.lock(self._folder)
            swap.finish(self._folder)
            self.ours = True
            self.rows.suspect = files.looks_short(self._folder / MAIN)
            self._connected()
            with suppress(*TROUBLE):  # they can be read where they are
                self._take_in_packs()
            if self._is_full():
                raise OSError(errno.ENOSPC, "no room for a game")
        except TROUBLE as error:
            try:
                self._read_again()
            except TROUBLE:
                self.ours = False
            return error
        return None

    def _read_again(self) -> list[copying.Source]:
        with self.rows.together:
            self._stop_reading()
            found = copying.sources(self._folder, self._readers)
            self.rows.files = copying.readable(found, self._readers)
        return found

    def _stop_reading(self) -> None:
        with self.rows.together:
            self.rows.files = ()
            self._readers.close()

    def _connected(self) -> sqlite3.Connection:
        if MAIN not in self._writers:
            try:
                self._connect()
            except TROUBLE as error:
                if not schema.is_damage(error):
                    raise
                self.mend()
        return self._writers[MAIN]

    def _connect(self) -> None:
        with ExitStack() as stack:
            found = copying.sources(self._folder, stack)
        fit = {s.path.name for s in found if s.sound and s.format == FORMAT and not s.ahead}
        if MAIN not in fit:
            raise Damaged
        self._writers[MAIN] = files.for_writing(self._folder / MAIN, self._durable)
        if BACKUP in fit:
            with suppress(*TROUBLE):  # play can be saved without it
                self._writers[BACKUP] = files.for_writing(self._folder / BACKUP, self._durable)
        self._read_again()  # now that the files have logs
        self.rows.suspect |= BACKUP not in self._writers

    def mend(self) -> None:
        """Make both files sound and up to date, from what is good in either, or from nothing."""
        self.rows.suspect = False
        if not self.ours or self._mends >= _MOST_MENDS:
            raise Damaged
        folder, there = self._folder, {n for n in (MAIN, BACKUP) if (self._folder / n).exists()}
        self.disconnect()
        with files.draft(folder, MAIN) as main, files.draft(folder, BACKUP) as backup:
            with ExitStack() as stack, closing(files.blank(main)) as db:
                copying.rebuild(found := copying.sources(folder, stack), db)
                sound = (s.path for s in found if s.sound)
                damaged = there - {p.name for p in sound if not files.claims_to_be_read_only(p)}
                if lost := MAIN not in there - damaged:
                    with files.transaction(db):
                        schema.write(db, ((*at, new) for at, new in self._unmirrored.items()))
                empty = schema.last_stamp(db) == 1
            drafts = {BACKUP: main}
            if lost or found[0].format < FORMAT:
                drafts = {MAIN: main, BACKUP: shutil.copyfile(main, backup)}
            with self.rows.together:
                self._stop_reading()
                try:
                    for name, new in drafts.items():
                        files.install(new, folder / name, self._durable, keep_old=name in damaged)
                finally:
                    self._read_again()
        for name in damaged:
            log.warning("%s was damaged. It is set aside, and made again.", folder / name)
        if there and lost:
            self.mended = _AFRESH if empty else _RESTORED if MAIN in there else _MISSING
        self._mends += bool(there)
        self._unmirrored.clear()
        self.rows.mirror_soon()  # a purge may be owed
        self._connect()

    def _take_in_packs(self) -> None:
        """Earlier releases kept each in a file, which goes once both copies have the pack."""
        if not (old := legacy.pack_files(self._folder)):
            return
        found = legacy.packs(self._folder, self.rows.files)
        self._commit([(schema.PACKS, file.stem, data) for file, data in found.items() if data])
        self._mirror()
        for file in old:
            if found.get(file) == b"":
                log.warning("%s is damaged. It is set aside.", file)
                file.rename(self._folder / f"pack-damaged-{file.name}")
                self.mended = _PACK_LOST
            file.unlink(missing_ok=True)
        with suppress(OSError):
            (self._folder / legacy.PACKS_FOLDER).rmdir()

    @property
    def busy(self) -> bool:
        rows = self.rows
        return self.ours and bool(rows.queued or rows.suspect or rows.mirror_due)

    def work(self, may_check: bool = False) -> None:
        """Do the most urgent job. Only a failure to commit the queue is raised."""
        if batch := self.rows.waiting():
            try:
                self._commit(batch)
            except TROUBLE as error:
                if not schema.is_damage(error):
                    self.disconnect()
                    raise
                self.mend()
                self._commit(batch)
            self.rows.written(batch)
            return
        mending = self.rows.suspect
        try:
            if mending:
                self.mend()
            elif self.rows.mirror_due:
                self.rows.mirror_due = False
                self._mirror()
            elif may_check and self.unchecked > 0:
                self.unchecked -= CHECKED_AT_ONCE
                self._check_some()
        except TROUBLE as error:  # play is still being saved, and the next round tries again
            self.unchecked = 0
            self.rows.suspect = schema.is_damage(error) and not mending

    def _commit(self, changes: list[Change]) -> None:
        with files.transaction(db := self._connected()):
            schema.write(db, changes)
        self._unmirrored.update(((kind, key), value) for kind, key, value in changes)

    def _both(self) -> tuple[sqlite3.Connection, sqlite3.Connection]:
        if BACKUP not in self._writers:
            self.disconnect()  # to try it again
        main = self._connected()
        if not (
            BACKUP in self._writers and all((self._folder / n).exists() for n in self._writers)
        ):
            raise Damaged
        return main, self._writers[BACKUP]

    def _mirror(self) -> None:
        main, backup = self._both()
        files.fold_log(main)  # never be behind the second copy
        with files.transaction(backup):
            copied = copying.merge(copying.rows_after(main, schema.last_stamp(backup)), backup)
        if copied:
            files.fold_log(backup)  # so that the file is whole without its log
        self._unmirrored.clear()
        if schema.select(main, "kind = ? AND key = ? AND value NOT NULL", *PURGE):
            for db in (main, backup):
                db.execute("VACUUM")  # secure_delete would miss the cells that SQLite has moved
            if files.empty_log(main) and files.empty_log(backup):
                self._commit([(*PURGE, None)])
                self.rows.mirror_soon()

    def _check_some(self) -> None:
        """Compare the next few rows of both files, by stamp and by key, going round and round."""
        main, backup = self._both()
        saved = int(self.rows.get(STORE, "checked") or 0)
        first = saved if self._checked is None else self._checked
        with files.transaction(main):  # so that nobody else writes meanwhile
            with files.transaction(backup):
                copying.merge(copying.rows_after(main, schema.last_stamp(backup)), backup)
            where = f"stamp > ? ORDER BY stamp LIMIT {CHECKED_AT_ONCE}"
            ours, theirs = (schema.select(db, where, first) for db in (main, backup))
            by_key = "SELECT stamp FROM rows WHERE kind = ? AND key = ?"
            if ours != theirs or any(
                db.execute(by_key, row[1:3]).fetchall() != [row[:1]]
                for db in (main, backup)
                for row in ours
            ):
                raise Damaged
        self._checked = ours[-1][0] if len(ours) == CHECKED_AT_ONCE else 0
        if not self._checked:
            self.unchecked = 0
        if self.unchecked <= 0 and self._checked != saved:
            self.rows.put(STORE, "checked", b"%d" % self._checked)

    def flush(self) -> None:
        """Do every job that is due, but for checking."""
        while self.busy:
            self.work()

    def save(self, changes: list[Change]) -> None:
        """Commit and mirror at once, with or without the lock."""
        for change in changes:
            self.rows.put(*change)
        self.work()
        self.rows.suspect &= self.ours
        self.rows.mirror_soon()
        self.work()
        self.flush()

    def exchange(self, staged: Path, changes: list[Change]) -> Path:
        """Put another data folder's contents in place, and return where the old ones are kept."""
        with closing(Disk(staged, self._durable)) as new:
            new.save(changes)
        self._stop_reading()
        self.disconnect()
        try:
            swap.decide(staged, self._folder)
        except OSError:
            self._read_again()
            raise
        swap.finish(self._folder)
        self._unmirrored.clear()
        return [*swap.replaced(self._folder).values()][-1]

    def explain(self, error: Exception) -> str:
        """Why nothing is being saved, for the family's screen."""
        sentence = self._reason(error)
        return Translatable(lambda: _(sentence))

    def _reason(self, error: Exception) -> str:
        code, number = schema.error_code(error), getattr(error, "errno", None)
        if isinstance(error, TooNew):
            return _TOO_NEW
        if schema.is_damage(error):
            return N_("The saved games are damaged: you can play, but nothing is being saved.")
        if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC or self._is_full():
            return N_("The disk is full: you can play, but nothing is being saved.")
        barred = os.access(self._folder, os.F_OK) and not os.access(self._folder, os.W_OK)
        if code == sqlite3.SQLITE_READONLY or number == errno.EROFS or barred:
            return N_("The disk is read-only: you can play, but nothing is being saved.")
        return CANNOT_WRITE

    # SQLite reports most failures to make a file as "cannot open", so ask the folder.
    def _is_full(self) -> bool:
        with suppress(OSError):
            return shutil.disk_usage(self._folder).free < _FULL_BYTES
        return False

    def disconnect(self) -> None:
        while self._writers:
            self._writers.popitem()[1].close()

    def close(self) -> None:
        self.ours = False
        self._stop_reading()  # first, as only a writer clears the logs away
        self.disconnect()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None
