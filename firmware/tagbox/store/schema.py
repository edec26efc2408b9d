"""The stored format: what is remembered of games, and every way of writing it."""

from sqlite3 import Connection

from msgspec import Struct, json

from tagbox.rules import Standing

RECENT_RESULTS = 100
BEST_SCORES = 10


class Journal(Struct, frozen=True):
    """All it takes to replay a game. The set-up and the events are JSON."""

    number: int
    game: str
    rules_version: int
    setup: bytes
    events: tuple[tuple[int, bytes], ...]  # each with its time in game milliseconds


class Result(Struct, frozen=True):
    number: int
    game: str
    standings: tuple[Standing, ...]
    date: str  # YYYY-MM-DD, for display only: a Pi's clock may be years out


class Best(Struct, frozen=True):
    name: str
    score: int
    number: int
    date: str


class Tally(Struct, frozen=True):
    name: str
    games: int
    wins: int


class Records(Struct, frozen=True):
    """Running totals for one kind of game, so that nothing need read every result."""

    games: int = 0
    best: tuple[Best, ...] = ()  # highest first; of equal scores, the earlier
    tallies: tuple[Tally, ...] = ()  # most wins first
    displaced: tuple[Best, ...] = ()  # from `best` by the latest game, which may yet be corrected

    def after(self, result: Result) -> "Records":
        best = list(self.best)
        tallies = {tally.name: tally for tally in self.tallies}
        for side in result.standings:
            best.append(Best(side.name, side.score, result.number, result.date))
            before = tallies.get(side.name, Tally(side.name, 0, 0))
            tallies[side.name] = Tally(side.name, before.games + 1, before.wins + side.won)
        best.sort(key=lambda entry: -entry.score)
        return Records(
            self.games + 1,
            tuple(best[:BEST_SCORES]),
            tuple(sorted(tallies.values(), key=lambda t: (-t.wins, t.games, t.name))),
            tuple(entry for entry in best[BEST_SCORES:] if entry.number != result.number),
        )

    def corrected(self, wrong: Result, right: Result) -> "Records":
        """As if the latest game had ended the right way."""
        best = tuple(entry for entry in self.best + self.displaced if entry.number != wrong.number)
        won = {side.name: side.won for side in wrong.standings}
        tallies = tuple(
            Tally(t.name, t.games - 1, t.wins - won[t.name]) if t.name in won else t
            for t in self.tallies
        )
        return Records(self.games - 1, best, tallies).after(right)


MAIN = "tagbox.db"
BACKUP = "backup.db"
PAGE_BYTES = 4096

# Script n turns format n into format n + 1. Add to the end; never edit one that has shipped.
MIGRATIONS = [
    """
    CREATE TABLE settings (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE records (game TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        rules_version INTEGER NOT NULL,
        setup BLOB NOT NULL,
        ended INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE events (
        number INTEGER,
        place INTEGER,
        at_ms INTEGER NOT NULL,
        event BLOB NOT NULL,
        PRIMARY KEY (number, place)
    ) WITHOUT ROWID;
    CREATE TABLE results (number INTEGER PRIMARY KEY, value BLOB NOT NULL);
    """,
]

# A statement and its values. Each can safely be made twice, so a doubtful commit is retried.
Write = tuple[str, tuple[int | str | bytes, ...]]


class Damaged(Exception):
    """The file opens, but what it holds makes no sense."""


class TooNew(Exception):
    """A later release wrote the file."""


def version(db: Connection) -> int:
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise TooNew
    return found


def migrate(db: Connection) -> None:
    for old in range(version(db), len(MIGRATIONS)):
        db.executescript(f"BEGIN; {MIGRATIONS[old]}; PRAGMA user_version = {old + 1}; COMMIT")


def setting(key: str, value: bytes) -> Write:
    return "REPLACE INTO settings VALUES (?, ?)", (key, value)


def records(game: str, value: Records) -> Write:
    return "REPLACE INTO records VALUES (?, ?)", (game, json.encode(value))


def beginning(journal: Journal) -> Write:
    values = journal.number, journal.game, journal.rules_version, journal.setup
    return "REPLACE INTO games VALUES (?, ?, ?, ?, 0)", values


def event(number: int, place: int, at_ms: int, value: bytes) -> Write:
    return "REPLACE INTO events VALUES (?, ?, ?, ?)", (number, place, at_ms, value)


def ending(number: int) -> Write:
    return "UPDATE games SET ended = 1 WHERE number = ?", (number,)


def result(value: Result) -> Write:
    return "REPLACE INTO results VALUES (?, ?)", (value.number, json.encode(value))
