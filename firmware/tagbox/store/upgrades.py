"""Changes to what old rows hold. Each runs once, in the migration's transaction."""

from contextlib import suppress

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from tagbox.rules import Outcome
from tagbox.store import journals, schema
from tagbox.store.people import is_colour
from tagbox.store.records import Records, Result, Tally, added
from tagbox.store.rows import Rows

_ENDED_BY_HAND = b'{"type":"End"}'


class _Team(Struct):
    name: str
    members: tuple[str, ...] = ()


class _Teams(Struct):
    sides: tuple[_Team, ...] = ()


def upgrade(rows: Rows, was: int) -> None:
    """Bring the rows that were read from an older format up to today's."""
    if was == 1:
        _count_people(rows)


def _count_people(rows: Rows) -> None:
    """Format 1 counted the names of sides. Count every result again, by who was on them."""
    results: dict[str, list[Result]] = {}
    for _key, value in rows.scan("results"):
        with suppress(DecodeError, UnicodeError, RecursionError):  # it must not cost the rest
            result = json.decode(value, type=Result)
            results.setdefault(result.game, []).append(result)
    for game, value in rows.scan("records"):
        records = _unaccounted(json.decode(value, type=Records), results.get(game, []))
        for result in results.get(game, []):
            told = _told_in_full(rows, result) if game == "tags" else result
            rows.put("results", schema.key(told.number), json.encode(told))
            records = records.after(told)
        rows.put("records", game, json.encode(records))


def _told_in_full(rows: Rows, result: Result) -> Result:
    """In format 1 only TAGS had teams or an early end, and only its journal says so."""
    if not (journal := journals.read(rows, result.number)):
        return result
    teams = {}
    with suppress(DecodeError):
        teams = {side.name: side.members for side in json.decode(journal.setup, type=_Teams).sides}
    early = any(event == _ENDED_BY_HAND for _at_ms, event in journal.events)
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
