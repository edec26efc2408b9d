"""Making one sound store out of every good row that damaged files still hold."""

import sqlite3
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import DecodeError, Raw, json

from tagbox.store import files, schema
from tagbox.store.reading import TROUBLE, as_it_is, is_damage, rows
from tagbox.store.records import Records, Result
from tagbox.store.schema import KEYS, Journal, Row

# Where each table has its JSON, and what that must be. Before checksums, it is all the evidence.
_VALUES = {"records": (1, Records), "results": (1, Result), "games": (3, Raw), "events": (3, Raw)}


def salvage(sources: Iterable[Path], into: sqlite3.Connection) -> None:
    """Fill a database that has no tables yet. Where two files have a row, the later's is taken.

    Files of an old format are merged first and upgraded after, so the upgrade lacks nothing.
    """
    for path in filter(Path.exists, sources):
        with _as_far_as_it_goes(), as_it_is(path) as db:
            if (version := schema.version(db)) >= schema.version(into):
                schema.migrate(into, version)
                is_good = schema.is_intact if version >= schema.CHECKSUMS_SINCE else _makes_sense
                found = _readable(db, _latest(into))
                files.commit(into, (schema.copy(*each) for each in found if is_good(*each)))
    schema.migrate(into)
    _close_journals(into)


def _latest(db: sqlite3.Connection) -> int:
    return db.execute("SELECT max(number) FROM games").fetchone()[0] or 0


@contextmanager
def _as_far_as_it_goes() -> Iterator[None]:
    try:
        yield
    except TROUBLE as error:
        if not is_damage(error):
            raise


def _readable(db: sqlite3.Connection, games: int) -> Iterator[tuple[str, Row]]:
    """A bad page ends a scan. So read from the other end too, and then each game's moves apart."""

    def scan(table: str, where: str = "1") -> Generator[tuple[str, Row], None, bool]:
        for way in ("ASC", "DESC"):
            order = ", ".join(f"{column} {way}" for column in KEYS[table])
            with _as_far_as_it_goes():
                for row in db.execute(f"SELECT * FROM {table} WHERE {where} ORDER BY {order}"):
                    yield table, row
                return True
        return False

    for table in KEYS:
        if not (yield from scan(table)) and table == "events":
            for number in range(1, games + 1):
                yield from scan(table, f"number = {number}")


def _makes_sense(table: str, row: Row) -> bool:
    with suppress(DecodeError, UnicodeError, TypeError):
        if table in _VALUES:
            column, kind = _VALUES[table]
            json.decode(row[column], type=kind)
        return None not in row
    return False


def _close_journals(db: sqlite3.Connection) -> None:
    """The game under way goes back to its first gap. Any other with a gap keeps only its result."""
    finished = {number for (number,) in db.execute("SELECT number FROM results")}
    latest = max([_latest(db), *finished])
    in_order = "SELECT place FROM events WHERE number = ? ORDER BY place"
    for number, game, version, setup, ended, moves, _crc in list(rows(db, "games")):
        places = [place for (place,) in db.execute(in_order, (number,))]
        unbroken = sum(place == n for n, place in enumerate(places))
        over = bool(ended or number in finished or number < latest)
        if over and unbroken < max(moves, len(places)):
            db.execute("DELETE FROM games WHERE number = ?", (number,))
        else:
            db.execute("DELETE FROM events WHERE number = ? AND place >= ?", (number, unbroken))
            if (over, max(moves, unbroken)) != (ended, unbroken):
                db.execute(*schema.game(Journal(number, game, version, setup, ()), unbroken, over))
    db.execute("DELETE FROM events WHERE number NOT IN (SELECT number FROM games)")
