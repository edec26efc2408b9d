"""The one file that a family takes away: a gzipped store, with the packs in a table of their own.

Both ways it is copied row by row into a new database. So it has no free pages in which a secret
could linger, and nothing that came from outside is ever opened as the box's own.
"""

import gzip
import os
import re
import shutil
import sqlite3
import struct
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Annotated

from msgspec import Meta, Struct, convert, json

from tagbox.errors import BadInput
from tagbox.i18n import N_, _
from tagbox.paths import GRADED_MARK, sync_folder
from tagbox.store import files, schema, swap
from tagbox.store.people import distinct
from tagbox.store.reading import (
    TROUBLE,
    cause_of,
    contents_of,
    every_row,
    is_damage,
    rows,
    snapshot,
)
from tagbox.store.records import Result
from tagbox.store.schema import Damaged, TooNew, Write

MOST_BYTES = 50 << 20
MOST_UNPACKED_BYTES = 200 << 20
MOST_PACKS = 1000
MOST_PACK_BYTES = 32 << 20

_APPLICATION = b"TAGB"  # SQLite's application_id
_HEADER = struct.Struct(">16s12xI28xI4x4s")  # its magic, pages, format and application
_SQLITE, _GZIP = b"SQLite format 3\0", b"\x1f\x8b"
_TABLES = """
    CREATE TABLE about (made TEXT, files INTEGER, crc INTEGER);
    CREATE TABLE files (name TEXT, data BLOB, crc INTEGER);
"""
_PACK_FILE = re.compile(r"packs/\w[\w .-]{0,99}\.json", re.ASCII)  # safe on any system
_CHUNK = 1 << 18
_Date = Annotated[str, Meta(pattern=r"^\d{4}-\d\d-\d\d$")]

_FOREIGN = N_("That file is not a tagbox backup. Nothing has changed.")
_DAMAGED = N_("That backup is damaged. Nothing has changed. Try another copy.")
_NEWER = N_("That backup is from a newer tagbox. Nothing has changed. Upgrade this box first.")


class Summary(Struct, frozen=True):
    """For a look before restoring."""

    made: str  # YYYY-MM-DD, by the clock of the box that made it
    games: int  # that were finished
    people: tuple[str, ...]
    packs: int
    calibration: bool
    marbles: bool
    under_way: bool


def usual_name() -> str:
    return time.strftime("tagbox-%Y-%m-%d.backup")


def too_big() -> str:
    return _(
        "A backup may be {size} MB at most, or {unpacked} MB unpacked, with {packs} packs.",
        size=MOST_BYTES >> 20,
        unpacked=MOST_UNPACKED_BYTES >> 20,
        packs=MOST_PACKS,
    )


def summary(folder: Path) -> Summary | None:
    """Of a data folder as it is today, if it can be read."""
    try:
        with snapshot(folder / schema.MAIN) as db:
            return _summary(db, time.strftime("%Y-%m-%d"), len(_packs(folder)))
    except TROUBLE:
        return None


def _summary(db: sqlite3.Connection, made: str, packs: int) -> Summary:
    held = contents_of(db)
    saved = {key.removeprefix("sim.") for key, value in held.settings.items() if value != b"null"}
    return Summary(
        made,
        sum(records.games for records in held.records.values()),
        distinct(tally.name for records in held.records.values() for tally in records.tallies),
        packs,
        "baselines" in saved,
        bool(saved & {"marbles", "grades"}),
        held.unfinished is not None,
    )


def write(folder: Path, out: IO[bytes], *, game_under_way: bool = True) -> Summary:
    """Back a data folder up. A box may be running in it."""
    if (folder / swap.DECIDED).exists():
        raise BadInput(_(swap.CUT_SHORT))
    try:
        with TemporaryDirectory(prefix="tagbox-") as scratch:
            plain = Path(scratch, "plain.db")
            held = _gather_from_either(folder, plain, game_under_way)
            if plain.stat().st_size > MOST_UNPACKED_BYTES:
                raise BadInput(too_big())
            with plain.open("rb") as source, gzip.GzipFile("", "wb", 6, out, 0) as zipped:
                shutil.copyfileobj(source, zipped)
            out.flush()
    except TooNew:
        raise BadInput(_("The saved games need a newer tagbox, so no backup was made.")) from None
    except TROUBLE as error:
        if is_damage(error):
            raise BadInput(_("The saved games are damaged, so no backup was made.")) from error
        raise BadInput(_("No backup was made: {cause}.", cause=cause_of(error))) from error
    if out.tell() > MOST_BYTES:  # better known today than when it is needed
        raise BadInput(too_big())
    return held


def _gather_from_either(folder: Path, plain: Path, game_under_way: bool) -> Summary:
    gather = partial(_gather, folder, plain, game_under_way)
    try:
        return gather(schema.MAIN)
    except TROUBLE as error:
        lost = is_damage(error) or isinstance(error, FileNotFoundError)
        if not (lost and (folder / schema.BACKUP).exists()):
            raise
    return gather(schema.BACKUP)


def _gather(folder: Path, plain: Path, game_under_way: bool, source: str) -> Summary:
    made, packs = time.strftime("%Y-%m-%d"), _packs(folder)
    if len(packs) > MOST_PACKS or any(pack.stat().st_size > MOST_PACK_BYTES for pack in packs):
        raise BadInput(too_big())

    def fill(db: sqlite3.Connection) -> None:
        db.executescript(f"PRAGMA application_id = {int.from_bytes(_APPLICATION)}; {_TABLES}")
        with snapshot(folder / source) as store:
            unfinished = None if game_under_way else contents_of(store).unfinished
            files.fill_with(_shared_rows(store, unfinished.number if unfinished else None), db)
        for pack in packs:
            if not _PACK_FILE.fullmatch(name := f"packs/{pack.name}"):
                name = f"packs/{os.urandom(6).hex()}.json"
            db.execute(*schema.new_row("files", name, pack.read_bytes()))
        if marked := (folder / GRADED_MARK).exists():
            db.execute(*schema.new_row("files", GRADED_MARK, b""))
        db.execute(*schema.new_row("about", made, len(packs) + marked))

    files.create(plain, False, fill)
    with snapshot(plain) as db:
        return _summary(db, made, len(packs))


def _packs(folder: Path) -> list[Path]:
    """Not `glob`, which takes a folder that it may not read for an empty one."""
    found = (folder / swap.PACKS).iterdir() if (folder / swap.PACKS).exists() else ()
    return sorted(f for f in found if f.suffix == ".json" and f.name[0] != "." and f.is_file())


def _shared_rows(db: sqlite3.Connection, but_game: int | None = None) -> Iterator[Write]:
    for table, row in every_row(db):
        if table == "results":
            json.decode(row[1], type=Result)  # only the recent ones have been
        private = table == "settings" and str(row[0]).startswith(schema.PHONE_SETTINGS)
        if not private and row[0] != but_game:
            yield schema.copy(table, row)


def unpack(file: Path, folder: Path, durable: bool = True) -> Summary:
    """Check a backup in full, and make a new data folder of it. A refusal may leave part of one."""
    plain = folder / "plain.db"
    try:
        if file.stat().st_size > MOST_BYTES:
            raise BadInput(too_big())
        folder.mkdir()
        _inflate(file, plain)
        with _opened(plain) as db:
            files.create(folder / schema.MAIN, durable, partial(files.fill_with, _shared_rows(db)))
            made, count, _crc = convert(next(rows(db, "about"), None), tuple[_Date, int, int])
            _lay_out_files(db, count, folder, durable)
            held = _summary(db, made, len(_packs(folder)))
        plain.unlink()
        shutil.copyfile(folder / schema.MAIN, folder / schema.BACKUP)
        if durable:
            files.sync_file(folder / schema.BACKUP)
    except (*TROUBLE, zlib.error) as error:
        if is_damage(error) or isinstance(error, zlib.error):
            raise BadInput(_(_DAMAGED)) from error
        raise swap.cannot_restore(error) from error
    return held


def _inflate(file: Path, plain: Path) -> None:
    """The first bytes say whose it is and how big, so most refusals need no more."""
    with file.open("rb") as source, plain.open("wb") as target:
        if not source.peek().startswith(_GZIP):
            raise BadInput(_(_FOREIGN))
        chunks = _chunks(source)
        first = next(filter(None, chunks), b"")
        magic, pages, version, application = _HEADER.unpack_from(first.ljust(_HEADER.size))
        if (magic, application) != (_SQLITE, _APPLICATION):
            raise BadInput(_(_FOREIGN))
        if version > len(schema.MIGRATIONS):
            raise BadInput(_(_NEWER))
        if (size := pages * schema.PAGE_BYTES) > MOST_UNPACKED_BYTES:
            raise BadInput(too_big())
        for chunk in chain([first], chunks):
            if target.tell() + len(chunk) > size:
                raise Damaged
            target.write(chunk)
        if target.tell() < size or version < schema.CHECKSUMS_SINCE:
            raise Damaged


def _chunks(source: IO[bytes]) -> Iterator[bytes]:
    """Not `gzip`, which takes many seconds over padding, a byte at a time."""
    stream = zlib.decompressobj(wbits=31)
    while not stream.eof:
        packed = stream.unconsumed_tail or source.read(_CHUNK)
        chunk = stream.decompress(packed, _CHUNK)
        if not (packed or chunk):
            raise Damaged
        yield chunk
    if stream.unused_data or source.read(1):
        raise Damaged


@contextmanager
def _opened(plain: Path) -> Iterator[sqlite3.Connection]:
    """In today's format, if it has just the tables that a backup should: no views or triggers."""
    with closing(sqlite3.connect(plain, isolation_level=None)) as db:
        db.text_factory = bytes.decode
        db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MOST_PACK_BYTES + schema.PAGE_BYTES)
        db.executescript("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON")
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
            schema.migrate(model, schema.version(db))
            model.executescript(_TABLES)
            if _shape(db) != _shape(model):
                raise Damaged
        try:
            schema.migrate(db)
            yield db
        except TypeError as error:  # a number where JSON or a name should be
            raise Damaged from error


def _shape(db: sqlite3.Connection) -> list[schema.Row]:
    """Each table's definition, but for its spacing."""
    defined = db.execute("SELECT name, CAST(sql AS BLOB) FROM sqlite_master ORDER BY name")
    return [(name, b"".join((sql or b"").split())) for name, sql in defined]


def _lay_out_files(db: sqlite3.Connection, count: int, folder: Path, durable: bool) -> None:
    if db.execute("SELECT count(DISTINCT name), count(*) FROM files").fetchone() != (count, count):
        raise Damaged
    if count > MOST_PACKS + 1:  # and the mark
        raise BadInput(too_big())
    (folder / swap.PACKS).mkdir()
    for name, data, _crc in rows(db, "files"):
        if not (name == GRADED_MARK or _PACK_FILE.fullmatch(name)):
            raise Damaged
        (folder / name).write_bytes(data)
        if durable:
            files.sync_file(folder / name)
    if durable:
        sync_folder(folder / swap.PACKS)
