"""Changes of format that take more than SQL. Each runs once, in the migration's transaction."""

from contextlib import suppress
from sqlite3 import Connection

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from tagbox.rules import Outcome
from tagbox.store.people import is_colour
from tagbox.store.records import Records, Result, Tally, added

_ENDED_BY_HAND = b'{"type":"End"}'


class _Team(Struct):
    name: str
    members: tuple[str, ...] = ()


class _Teams(Struct):
    sides: tuple[_Team, ...] = ()


def count_people(db: Connection) -> None:
    """Format 1 counted the names of sides. Count every result again, by who was on them."""
    results: dict[str, list[Result]] = {}
    for (value,) in db.execute("SELECT value FROM results ORDER BY number").fetchall():
        with suppress(DecodeError, UnicodeError, RecursionError):  # it must not cost the rest
            result = json.decode(value, type=Result)
            results.setdefault(result.game, []).append(result)
    for game, value in db.execute("SELECT game, value FROM records").fetchall():
        records = _unaccounted(json.decode(value, type=Records), results.get(game, []))
        for result in results.get(game, []):
            told = _told_in_full(db, result) if game == "tags" else result
            db.execute("REPLACE INTO results VALUES (?, ?)", (told.number, json.encode(told)))
            records = records.after(told)
        db.execute("REPLACE INTO records VALUES (?, ?)", (game, json.encode(records)))


def _told_in_full(db: Connection, result: Result) -> Result:
    """In format 1 only TAGS had teams or an early end, and only its journal says so."""
    teams = {}
    for (setup,) in db.execute("SELECT setup FROM games WHERE number = ?", (result.number,)):
        with suppress(DecodeError, UnicodeError, RecursionError):
            teams = {side.name: side.members for side in json.decode(setup, type=_Teams).sides}
    ended = "SELECT 1 FROM events WHERE number = ? AND event = ?"
    early = db.execute(ended, (result.number, _ENDED_BY_HAND)).fetchone() is not None
    standings = tuple(replace(side, members=teams.get(side.name, ())) for side in result.standings)
    return replace(result, standings=standings, outcome=Outcome(early))


def _unaccounted(records: Records, results: list[Result]) -> Records:
    """The part of the old totals whose results were lost to damage."""
    numbers = {result.number for result in results}
    counted = (Tally(side.name, -1, -side.won) for each in results for side in each.standings)
    return Records(
        records.games - len(results),
        tuple(b for b in records.best if b.number not in numbers and not is_colour(b.name)),
        tuple(t for t in added([*records.tallies, *counted]) if not is_colour(t.name)),
    )
