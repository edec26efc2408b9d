"""Reading what releases 1.0.0 and 1.1.0 stored: a table for each thing, a file for each pack."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from msgspec import DecodeError, Raw, json

from tagbox.store import journals, schema
from tagbox.store.journals import Journal
from tagbox.store.schema import PACKS, RESULTS, SETTINGS, TROUBLE, Change

PACKS_FOLDER = "packs"
CHECKSUMS_SINCE = 3


class OldTables:
    """The good rows of files in format 1 or 3. Where two have a row, the first file's is taken."""

    def __init__(self, files: Sequence[Connection], version: int) -> None:
        self._files, self._version = files, version
        self.unsound: set[Connection] = set()

    def as_rows(self) -> Iterator[Change]:
        for kind in (SETTINGS, "records"):
            yield from ((kind, key, row[1]) for key, row in self.read(kind).items())
        results, games = self.read(RESULTS), self.read("games")
        yield from ((RESULTS, schema.key(number), row[1]) for number, row in results.items())
        latest = max([*games, *results], default=0)
        for number, game, version, setup, ended, *counted in games.values():
            found = self.read("events", f"number = {number:d}", key=1)
            moves = [found[n][2:4] for n in takewhile(found.__contains__, count())]
            if not (whole := len(moves) >= max([len(found), *counted[:1]])):
                self.unsound.update(self._files)
            over = bool(ended or number in results or number < latest)
            yield journals.head(Journal(number, game, version, setup, ()), over)
            if not over:
                yield from (journals.move(number, n, *move) for n, move in enumerate(moves))
            elif whole:
                yield journals.events(number, moves)

    def read(self, table: str, where: str = "1", key: int = 0) -> dict[Any, tuple[Any, ...]]:
        found = {}
        for db in reversed(self._files):
            for way in ("ASC", "DESC"):  # a bad page ends a scan, so try from the other end too
                try:
                    query = f"SELECT * FROM {table} WHERE {where} ORDER BY {key + 1} {way}"
                    for row in db.execute(query):
                        if self._is_good(table, row):
                            found[row[key]] = row
                        else:
                            self.unsound.add(db)
                    break
                except TROUBLE as error:
                    if not schema.is_damage(error):
                        raise
                    self.unsound.add(db)
        return found

    def _is_good(self, table: str, row: tuple[Any, ...]) -> bool:
        """What was garbled in format 1 was given a good checksum, so its JSON must parse too."""
        if self._version >= CHECKSUMS_SINCE and row[-1] != schema.checksum(table, *row[:-1]):
            return False
        column = {"records": 1, RESULTS: 1, "games": 3, "events": 3}.get(table)
        return None not in row and (column is None or _is_json(row[column]))


def _is_json(value: bytes) -> bool:
    with suppress(DecodeError, UnicodeError, TypeError, RecursionError):
        return bool(json.decode(value, type=Raw))
    return False


def pack_files(folder: Path) -> list[Path]:
    """Not `glob`, which takes a folder that it may not read for an empty one."""
    found = (folder / PACKS_FOLDER).iterdir() if (folder / PACKS_FOLDER).is_dir() else ()
    return sorted(f for f in found if f.suffix == ".json" and f.name[0] != "." and f.is_file())


def packs(folder: Path, files: Sequence[Connection]) -> dict[Path, bytes]:
    """The packs that have no row yet. One that is plainly damaged, or cannot be read, is empty."""
    found = {}
    for file in pack_files(folder):
        if not any(schema.find(db, PACKS, file.stem) for db in files):
            found[file] = b""
            with suppress(OSError):
                found[file] = data if _is_json(data := file.read_bytes()) else b""
    return found
