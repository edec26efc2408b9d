"""Making one sound store out of every good row that damaged files still hold."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from msgspec import Raw, json

from tagbox.store import files, schema
from tagbox.store.reading import TROUBLE, as_it_is, is_damage, latest_game, rows
from tagbox.store.records import Records, Result
from tagbox.store.schema import KEYS, Journal, Row

# Where each table has its JSON, and what that must be. Before checksums, it is all the evidence.
_VALUES = {"records": (1, Records), "results": (1, Result), "games": (3, Raw), "events": (3, Raw)}


def salvage(sources: Iterable[Path], into: sqlite3.Connection) -> None:
    """Where two files have a row, the later file's is taken."""
    for path in filter(Path.exists, sources):
        with _as_far_as_it_goes(), closing(sqlite3.connect("", isolation_level=None)) as found:
            with as_it_is(path) as db:
                schema.migrate(found, schema.version(db))
                files.commit(found, _readable(db, latest_game(into)))
            schema.migrate(found)
            files.commit(into, _intact(found))
    _close_journals(into)


@contextmanager
def _as_far_as_it_goes() -> Iterator[None]:
    try:
        yield
    except TROUBLE as error:
        if not is_damage(error):
            raise


def _readable(db: sqlite3.Connection, games: int) -> Iterator[schema.Write]:
    """A bad page ends a scan, so read from both ends, and each known game's moves apart."""
    spans = [(table, "1") for table in KEYS]
    spans += [("events", f"number = {number}") for number in range(1, games + 1)]
    for table, where in spans:
        for way in ("ASC", "DESC"):
            order = ", ".join(f"{column} {way}" for column in KEYS[table])
            with _as_far_as_it_goes():
                for row in db.execute(f"SELECT * FROM {table} WHERE {where} ORDER BY {order}"):
                    if _makes_sense(table, row):
                        yield schema.copy(table, row)
                break


def _makes_sense(table: str, row: Row) -> bool:
    with _as_far_as_it_goes():
        if table in _VALUES:
            column, kind = _VALUES[table]
            json.decode(row[column], type=kind)
        return None not in row
    return False


def _intact(db: sqlite3.Connection) -> Iterator[schema.Write]:
    for table in KEYS:
        for row in db.execute(f"SELECT * FROM {table}"):
            if schema.is_intact(table, row):
                yield schema.copy(table, row)


def _close_journals(db: sqlite3.Connection) -> None:
    """The game under way goes back to its first gap. Any other with a gap keeps only its result."""
    finished = {number for (number,) in db.execute("SELECT number FROM results")}
    latest = max([latest_game(db), *finished])
    for number, game, version, setup, ended, moves, _crc in list(rows(db, "games")):
        places = [row[1] for row in rows(db, "events", (number, number))]
        unbroken = sum(place == n for n, place in enumerate(places))
        over = bool(ended or number in finished or number < latest)
        if over and unbroken < max(moves, len(places)):
            db.execute("DELETE FROM games WHERE number = ?", (number,))
        else:
            db.execute("DELETE FROM events WHERE number = ? AND place >= ?", (number, unbroken))
            if (over, max(moves, unbroken)) != (ended, unbroken):
                db.execute(*schema.game(Journal(number, game, version, setup, ()), unbroken, over))
    db.execute("DELETE FROM events WHERE number NOT IN (SELECT number FROM games)")
