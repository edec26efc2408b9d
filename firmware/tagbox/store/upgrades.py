"""From the formats of 1.0.0 and 1.1.0, which knew people only by name, to today's.

Every result is counted again, so that the old counts' mistakes are not carried over.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import DecodeError, Raw, Struct, json
from msgspec.structs import replace

from tagbox.board import Tint
from tagbox.rules import THE_BOX, Outcome, Standing
from tagbox.store import journals, schema
from tagbox.store.forgetting import Forgetting
from tagbox.store.history import History
from tagbox.store.people import NOBODY, Score, distinct, identity
from tagbox.store.records import Best, Contest, Feat, Played, Records, Result, Seat
from tagbox.store.rows import Rows

_ENDED_BY_HAND = b'{"type":"End"}'
_RENAMED_RESULTS = 100  # a change to a person reached only so many of the latest
_SOMEBODY = {"Somebody", "Jemand", "Alguien", "Quelqu’un", "Qualcuno"}
_COLOURS = {  # as 1.1.0 translated them
    word: tint
    for words in (
        "Rot Türkis Gelb Lila Grün Orange Blau Pink",
        "Rojo Turquesa Amarillo Morado Verde Naranja Añil Fucsia",
        "Rouge Turquoise Jaune Mauve Vert Orange Bleu Fuchsia",
        "Rosso Turchese Giallo Lilla Verde Arancione Blu Fucsia",
    )
    for word, tint in zip(words.split(), Tint, strict=True)
}


class _Side(Struct, frozen=True):
    name: str
    tint: Tint | None = None
    members: tuple[str, ...] = ()


class _Setup(Struct, frozen=True):
    """As much of a set-up of TAGS or The Lethe as says who played."""

    sides: tuple[_Side, ...] = ()
    players: tuple[_Side, ...] = ()


def upgrade(rows: Rows, was: int) -> None:
    """Turn the rows of format `was` into today's."""
    _Upgrade(rows, was).run()


def _decoded(row: bytes | Raw | None, kind: Any) -> Any:
    """None for a garbled row, which must not cost the rest."""
    with suppress(DecodeError, UnicodeError, RecursionError, TypeError):
        return json.decode(row or b"", type=kind)
    return None


def _sides_in(setup: bytes | Raw | None) -> tuple[_Side, ...]:
    found = _decoded(setup, _Setup) or _Setup()
    return found.sides or found.players


class _Upgrade:
    def __init__(self, rows: Rows, was: int) -> None:
        self._rows, self._by_side = rows, was == 1  # which counted a team, and not its members
        self._old: dict[str, Records] = {
            game: _decoded(row, Records) or Records() for game, row in self._take("records")
        }
        self._margins_counted: set[int] = set()  # by the game's number
        self._as_played: dict[int, tuple[_Side, ...]] = {}
        results = (_decoded(row, Result) for _key, row in self._take("results"))
        self._results = [self._told_in_full(result) for result in results if result]
        self._history = History(rows, read_results=False)
        self._people = self._history.people
        self._former: dict[str, int] = {}  # who had each name that has since been changed
        self._removed = Forgetting(())

    def run(self) -> None:
        self._find_colours()
        self._find_people()
        self._keep_colours_apart()
        if removed := self._follow_changes():
            self._removed = self._history.owe(removed)
        for result in self._results:
            seats = tuple(self._seat(side, result.number) for side in result.standings)
            when = result.date, result.outcome, result.evening
            self._history.count(played := Played(result.number, result.game, seats, *when))
            self._margins_counted.update(c.number for c in self._history.contests_in(played))
        for game, records in self._old.items():
            self._add_the_unaccounted(game, records)

    def _take(self, kind: str) -> Iterator[tuple[str, bytes]]:
        for key, row in list(self._rows.scan(kind)):
            self._rows.put(kind, key, None)
            yield key, row

    def _take_setting(self, key: str, kind: Any) -> Any:
        row = self._rows.get("settings", key)
        self._rows.put("settings", key, None)
        return _decoded(row, kind)

    def _told_in_full(self, result: Result) -> Result:
        """In format 1 only TAGS had teams or an early end, and only its journal says so."""
        head = _decoded(self._rows.get(journals.GAMES, schema.key(result.number)), journals.Head)
        sides = self._as_played[result.number] = _sides_in(head.setup if head else None)
        if not (self._by_side and result.game == "tags"):
            return result
        journal = journals.read(self._rows, result.number)
        teams = {side.name: side.members for side in sides}
        standings = tuple(replace(s, members=teams.get(s.name, ())) for s in result.standings)
        early = any(event == _ENDED_BY_HAND for _at, event in (journal.events if journal else ()))
        return replace(result, standings=standings, outcome=Outcome(early))

    def _find_colours(self) -> None:
        words = self._take_setting("colour_names", list[str]) or []
        worn = {side.name: side.tint for sides in self._as_played.values() for side in sides}
        tints = {word: _COLOURS.get(word) or worn.get(word) for word in words}
        self._people.learn_colours({word: tint for word, tint in tints.items() if tint})

    def _find_people(self) -> None:
        """Those who hold records, were offered in the menus, or sit in a recent game."""
        offered = self._take_setting("names", list[str]) or []
        evening = self._take_setting("evening", int)
        latest = [row for key, row in self._rows.scan("settings") if key.endswith(".setup")]
        if journal := journals.under_way(self._rows):
            self._history.begin(evening or journal.number, journal.game, 0)
            latest.append(journal.setup)
        seated = [side for setup in latest for side in _sides_in(setup)]
        every = [*seated, *(side for sides in self._as_played.values() for side in sides)]
        sides: list[_Side | Standing] = [*seated]
        for result in self._results if self._by_side else self._results[-_RENAMED_RESULTS:]:
            sides += (side for side in result.standings if side.members or not side.unnamed)
        teams = {identity(side.name) for side in every if side.members}

        counted = [tally.name for records in self._old.values() for tally in records.tallies]
        names = [name for name in counted if not (self._by_side and identity(name) in teams)]
        names += (name for name in offered if identity(name) not in teams)
        names += (side.name for side in sides if not side.members)
        members = [name for side in sides for name in side.members]
        # Lila is a child if she was ever anything but the purple side.
        chosen = [s.name for s in every if self._people.colour_of(s.name) not in (None, s.tint)]
        real = set(
            map(identity, [*members, *offered, *chosen, *([] if self._by_side else counted)])
        )
        for name in distinct([*names, *members]):
            word = identity(name)
            if not self._people.colour_of(name) or (word in real and word not in tuple(Tint)):
                self._people.add(name)
        for name in reversed(offered):
            if self._people.named(name):
                self._people.choose(name)

    def _is_a_colour(self, side: _Side, sides: tuple[_Side, ...]) -> bool:
        """The box knows a Lila, but this one is on the purple side, among others with no names."""
        colour_of = self._people.colour_of
        return _COLOURS.get(side.name) == side.tint and any(colour_of(s.name) for s in sides)

    def _keep_colours_apart(self) -> None:
        """In the set-ups that are still in use, a colour must not go by a person's name."""

        def apart(setup: bytes) -> bytes:
            for side in (sides := _sides_in(setup)):
                if self._people.named(side.name) and self._is_a_colour(side, sides):
                    setup = setup.replace(json.encode(side.name), json.encode(f"({side.name})"))
            return setup

        for key, row in list(self._rows.scan("settings")):
            if key.endswith(".setup"):
                self._rows.put("settings", key, apart(row))
        if journal := journals.under_way(self._rows):
            self._rows.put(*journals.head(replace(journal, setup=apart(journal.setup)), False))

    def _follow_changes(self) -> list[str]:
        """A journal has the names as played, and its result has them as they were changed."""
        removed: list[str] = []
        for result in self._results:
            for then, now in zip(self._as_played[result.number], result.standings, strict=False):
                before = then.members or (then.name,)
                after = now.members if then.members else (now.name,)
                if len(before) != len(after) or (now.unnamed and now.name in _SOMEBODY):
                    removed += set(before) - set(after)
                    continue
                for old, new in zip(before, after, strict=True):
                    self._was_renamed(old, new)
        return [n for n in distinct(removed) if not (self._id(n) or self._people.colour_of(n))]

    def _was_renamed(self, old: str, new: str) -> None:
        person = self._people.named(new)
        if person and not (self._id(old) or self._people.colour_of(old)):
            self._people.save(replace(person, former_names=(*person.former_names, old)))
            self._former[identity(old)] = person.id

    def _id(self, name: str) -> int:
        person = self._people.named(name)
        return person.id if person else self._former.get(identity(name), NOBODY)

    def _seat(self, side: Standing, number: int) -> Seat:
        seat = Seat(side.score, side.won, rounds=side.rounds, best_turn=side.best_turn)
        id, tint = self._id(side.name), self._people.colour_of(side.name)
        sides = self._as_played.get(number, ())
        then = next((each for each in sides if each.name == side.name), side)
        if isinstance(then, _Side) and then.tint and self._is_a_colour(then, sides):
            id, tint = NOBODY, then.tint
        if side.members or then.members:
            people = [id] if id and len(then.members) == 1 else []
            people += map(self._id, side.members)
            people += [NOBODY] * (len(then.members) - len(side.members))
            seat = replace(seat, people=tuple(people), team=True)
            label = "" if id or tint or self._removed.is_in(side.name) else side.name
            return replace(seat, namesake=id, tint=tint, label=label)
        if tint:
            return replace(seat, tint=tint)
        if not side.unnamed or side.name in _SOMEBODY:
            return replace(seat, people=(id,), namesake=id)
        return replace(seat, box=True) if side.name == THE_BOX else replace(seat, label=side.name)

    def _add_the_unaccounted(self, game: str, old: Records) -> None:
        """What the old records hold and the results do not show.

        A result may be lost, or too old to have followed a change of name.
        """
        results = [result for result in self._results if result.game == game]
        numbers = {each.number for each in results if all(map(self._is_known, each.standings))}

        def feats(entries: tuple[Best, ...]) -> Iterator[Feat]:
            for best in entries:
                if best.number not in numbers:
                    seat = self._seat(Standing(best.name, best.score, False, best.members), 0)
                    yield Feat(seat, best.score, best.number, best.date)

        def contests() -> Iterator[Contest]:
            for each in old.margins:
                ids = tuple(dict.fromkeys(map(self._id, each.people)))
                if each.number not in self._margins_counted and all(ids):
                    yield Contest(game, each.level, ids, each.margin, each.number, each.date)

        lost = max(0, old.games - len(results))
        self._history.add(game, lost, feats(old.best), feats(old.turns), list(contests()))
        self._add_lost_games(game, old, results, lost + len(results) - len(numbers))

    def _is_known(self, side: Standing) -> bool:
        names = side.members or (() if side.unnamed else (side.name,))
        return all(self._id(name) or self._people.colour_of(name) for name in names)

    def _add_lost_games(self, game: str, old: Records, results: list[Result], lost: int) -> None:
        games, wins = Counter[int](), Counter[int]()
        for tally in old.tallies:
            games[self._id(tally.name)] += tally.games
            wins[self._id(tally.name)] += tally.wins
        for side in (side for result in results for side in result.standings):
            for name in side.members if side.members and not self._by_side else (side.name,):
                games[self._id(name)] -= 1
                wins[self._id(name)] -= side.won
        for person in self._people:
            if (missing := min(games[person.id], lost)) > 0:
                score = Score(missing, max(0, min(wins[person.id], missing)))
                self._people.save(person.scored(game, False, score))
