"""Copying checked rows from one file to another.

The second copy, mending, upgrading, the backup file and restoring are all done by `merge`.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from msgspec import Struct, json

from tagbox.store import files, legacy, schema
from tagbox.store.rows import Rows
from tagbox.store.schema import BACKUP, FORMAT, MAIN, TROUBLE, Damaged, Row, TooNew, is_damage

_UNLESS_OUTDATED = """
    REPLACE INTO rows SELECT ?1, ?2, ?3, ?4, ?5
    WHERE NOT EXISTS (SELECT 1 FROM rows WHERE kind = ?2 AND key = ?3 AND stamp >= ?1)
"""


def merge(rows: Iterable[Row], into: Connection) -> int:
    """Add the rows that are newer than the file's own, and count them."""
    return into.executemany(_UNLESS_OUTDATED, rows).rowcount


def rows_after(db: Connection, stamp: int) -> Iterator[Row]:
    """Raises at the first sign of damage, before a bad row can spread."""
    for row in db.execute("SELECT * FROM rows WHERE stamp > ? ORDER BY stamp", (stamp,)):
        if not schema.is_intact(row):
            raise Damaged
        yield row


class Source(Struct):
    """A file that is open for reading, and what has been learned of it."""

    path: Path
    db: Connection
    format: int
    sound: bool  # so far
    ahead: bool = False  # of the main file, which has lost rows or was put back by hand

    @contextmanager
    def despite_damage(self) -> Iterator[None]:
        try:
            yield
        except TROUBLE as error:
            if not is_damage(error):
                raise
            self.sound = False

    def good_rows(self) -> Iterator[Row]:
        """After damage it tries again further on, in ever longer strides."""
        stamp, stride = 0, 1.0
        while stamp < 1 << 40:
            with self.despite_damage():
                for row in rows_after(self.db, stamp):
                    if row[0] > stamp:
                        stamp, stride = row[0], 1
                    yield row
                return
            stamp, stride = stamp + int(stride), stride * 1.1

    def check_pages(self) -> None:
        with self.despite_damage():
            self.sound &= self.db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def source(path: Path, stack: ExitStack) -> Source:
    """The format is what the file holds. The header's word for it has no checksum."""
    db = stack.enter_context(closing(files.for_reading(path)))
    said, tables = _version(db), dict(db.execute("SELECT name, sql FROM sqlite_master"))
    held = 0
    if "rows" in tables:
        held = FORMAT
        if said > FORMAT:
            held = 0
            with suppress(*TROUBLE):
                held = json.decode(schema.identity(db) or b"", type=tuple[int, str])[0]
    elif "games" in tables:
        held = legacy.CHECKSUMS_SINCE if "crc" in str(tables["games"]) else 1
    if said > FORMAT and not (0 < held <= FORMAT and (said ^ held).bit_count() == 1):
        raise TooNew
    if not held:
        raise Damaged
    return Source(path, db, held, said == held and tables.get("rows", schema.TABLE) == schema.TABLE)


def _version(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def sources(folder: Path, stack: ExitStack) -> list[Source]:
    """Those of a folder's two files that can be read and belong together, the main one first."""
    found: list[Source] = []
    for name in (MAIN, BACKUP):
        try:
            found.append(source(folder / name, stack))
        except TROUBLE as error:
            if not (found or is_damage(error) or isinstance(error, FileNotFoundError)):
                raise
    if len(found) < 2:
        return found
    main, backup = found
    if _version(main.db) == _version(backup.db) > FORMAT:  # no accident
        raise TooNew
    if main.format != backup.format:
        return [main]
    with suppress(*TROUBLE):  # whatever reads the files next finds out which is damaged
        if main.format == FORMAT:
            ours, theirs = schema.identity(main.db), schema.identity(backup.db)
            if ours and theirs and ours != theirs:
                return [main]
            backup.ahead = schema.last_stamp(backup.db) > schema.last_stamp(main.db)
    return found


def rebuild(found: Sequence[Source], into: Connection) -> None:
    """Fill a blank store with every good row of these files, and find out which are sound."""
    for each in reversed(found):  # each at one instant, the main file's being the later
        with each.despite_damage():
            each.db.executescript("BEGIN; SELECT 1 FROM sqlite_master")
    for each in found:
        each.check_pages()
    with files.transaction(into):
        if found and found[0].format < FORMAT:
            _upgrade(found, into)
        else:
            for each in found:
                if each.ahead and found[0].sound:
                    each.sound = False  # so that it is kept
                elif merge(each.good_rows(), into) and each is not found[0]:
                    found[0].sound = False  # it had lost those
        if not schema.identity(into):
            schema.write(into, [schema.new_identity()])


def _upgrade(found: Sequence[Source], into: Connection) -> None:
    from tagbox.store.upgrades import upgrade  # not at every start-up

    # Without checksums, a garbled value shows only when it is upgraded. Then trust it less.
    for some in (found, found[::-1], found[1:], ()):
        with found[0].despite_damage():
            into.execute("DELETE FROM rows")
            old = legacy.OldTables([each.db for each in some], found[0].format)
            schema.write(into, old.as_rows())
            for each in found:
                each.sound &= each in some and each.db not in old.unsound
            upgrade(rows := Rows([into]), found[0].format)
            schema.write(into, rows.waiting())
            into.execute("DELETE FROM rows WHERE value IS NULL")
            return


def readable(found: Sequence[Source], stack: ExitStack) -> list[Connection]:
    """What `Rows` needs to read these files. Old ones are upgraded in a temporary copy."""
    if found and found[0].format < FORMAT:
        rebuild(found, copy := stack.enter_context(closing(files.blank(""))))
        return [copy]
    return [each.db for each in found if not each.ahead]
