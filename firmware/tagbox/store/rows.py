"""Keyed rows, as the rest of the box sees them: both files, and the writes that still wait."""

from collections.abc import Iterator, Sequence
from sqlite3 import Connection
from threading import RLock

from tagbox.store import schema
from tagbox.store.schema import STORE, TROUBLE, Change, Row

_AT_ONCE = 100
PURGE = STORE, "purge"  # a row for as long as a purge is owed


class Rows:
    """Bytes by kind and key. Each read asks both files, so damage to one changes no answer."""

    def __init__(self, files: Sequence[Connection] = ()) -> None:
        self.together = RLock()  # what is put while this is held is in one commit
        self.files = files  # the main file first
        self.queued: dict[str, dict[str, bytes | None]] = {}
        self.suspect = False  # a read has met damage
        self.mirror_due = False

    def get(self, kind: str, key: str) -> bytes | None:
        with self.together:
            if key in self.queued.get(kind, ()):
                return self.queued[kind][key]
            return self._read("kind = ? AND key = ?", kind, key).get(key)

    def scan(self, kind: str, backwards: bool = False) -> Iterator[tuple[str, bytes]]:
        """Every key and value of a kind, in order. They are read as they are asked for."""
        beyond, order = ("<", "DESC") if backwards else (">", "ASC")
        last: list[str] = []
        with self.together:
            unwritten = sorted(self.queued.get(kind, ()), reverse=not backwards)
        while True:
            where = f"kind = ? {f'AND key {beyond} ?' if last else ''} ORDER BY key {order}"
            with self.together:
                found = self._read(f"{where} LIMIT {_AT_ONCE}", kind, *last)
                keys = sorted({*found, *unwritten[-_AT_ONCE:]}, reverse=backwards)[:_AT_ONCE]
                queued = self.queued.get(kind, {})
                page = {key: queued.get(key, found.get(key)) for key in keys}
            yield from ((key, value) for key, value in page.items() if value is not None)
            if len(keys) < (1 if self.suspect else _AT_ONCE):  # damage may have shortened it
                return
            last = keys[-1:]
            while unwritten and unwritten[-1] in page:
                unwritten.pop()

    def _read(self, where: str, *values: str) -> dict[str, bytes | None]:
        newest: dict[str, Row] = {}
        for db in reversed(self.files):  # the main file last, so that it is never behind
            try:
                found = db.execute(f"SELECT * FROM rows WHERE {where}", values).fetchall()
            except TROUBLE:
                self.suspect = True
                continue
            ours = {row[2]: row for row in found if schema.is_intact(row)}
            self.suspect |= len(ours) < len(found)
            for key, row in newest.items():
                if key not in ours or ours[key][0] < row[0]:
                    self.suspect |= len(found) < _AT_ONCE or min(ours, default="") <= key <= max(
                        ours, default=""
                    )
                    ours[key] = row
            newest = ours
        return {key: row[4] for key, row in newest.items()}

    def put(self, kind: str, key: str, value: bytes | None) -> None:
        """Queue a write. None deletes the value, though the key stays in the files."""
        with self.together:
            self.queued.setdefault(kind, {})[key] = value

    def mirror_soon(self) -> None:
        """Have the second copy brought up to date, once the queue is written."""
        self.mirror_due = True

    def purge(self) -> None:
        """Have every value that was replaced or deleted wiped from both files and their logs."""
        self.put(*PURGE, b"")
        self.mirror_soon()

    def waiting(self) -> list[Change]:
        with self.together:
            return [(kind, *each) for kind, some in self.queued.items() for each in some.items()]

    def written(self, changes: Sequence[Change]) -> None:
        """Take these off the queue, but for any that has been put again meanwhile."""
        with self.together:
            for kind, key, value in changes:
                if self.queued[kind][key] is value:
                    del self.queued[kind][key]
            self.queued = {kind: some for kind, some in self.queued.items() if some}
