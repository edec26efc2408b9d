"""Keeping the backup like the main file. Each is read, and so checked, to find what differs."""

from sqlite3 import Connection

from tagbox.store import files, schema
from tagbox.store.reading import latest_game, rows, whole_games
from tagbox.store.schema import RECENT_RESULTS, Damaged, Row

GAMES_AT_ONCE = 10  # a move may be waiting
_NO_END = 2**63 - 1

_Part = dict[tuple[str, Row], Row]  # by table and key


def catch_up(main: Connection, backup: Connection) -> None:
    """Copy all that is new since the latest game that the backup has."""
    latest = latest_game(main)
    if (first := latest_game(backup)) > latest:
        raise Damaged
    for number in range(first, latest + 1, GAMES_AT_ONCE):
        compare(main, backup, number)


def compare(main: Connection, backup: Connection, first: int) -> None:
    """Make the backup agree on a few games from this one on, and on all that is not a game's.

    It raises if either file is damaged, before a bad row can spread.
    """
    recent = "SELECT min(number) FROM (SELECT number FROM results ORDER BY number DESC LIMIT ?)"
    since = main.execute(recent, (RECENT_RESULTS,)).fetchone()[0] or 0
    ours, theirs = _part(main, first, since), _part(backup, first, since)
    if not all(key in ours and _may_become(key[0], row, ours[key]) for key, row in theirs.items()):
        raise Damaged  # the main file has lost rows, or this is some other store's backup
    if news := [(key[0], row) for key, row in ours.items() if theirs.get(key) != row]:
        files.commit(backup, (schema.copy(*each) for each in news))
        if _part(backup, first, since) != ours:
            raise Damaged


def _part(db: Connection, first: int, results_since: int) -> _Part:
    last = first + GAMES_AT_ONCE - 1
    found = [
        *whole_games(db, first, last).items(),
        ("results", rows(db, "results", (first, last))),
        ("results", rows(db, "results", (results_since, _NO_END))),  # people may have been renamed
        ("records", rows(db, "records")),
        ("settings", rows(db, "settings")),
    ]
    return {(table, row[: len(schema.KEYS[table])]): row for table, some in found for row in some}


def _may_become(table: str, old: Row, new: Row) -> bool:
    """A game's set-up and its moves never change."""
    return old[:4] == new[:4] or table not in ("games", "events")
