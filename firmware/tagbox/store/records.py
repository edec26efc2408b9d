"""Results, and the running totals that they add up to. These fields are a stored format."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tagbox.i18n import _
from tagbox.rules import Outcome, Standing
from tagbox.store.people import Side, distinct, identity, is_colour, people_of, renamed

BEST_SCORES = 10


class Result(Struct, frozen=True):
    number: int
    game: str
    standings: tuple[Standing, ...]
    date: str  # YYYY-MM-DD, for display only: a Pi's clock may be years out
    outcome: Outcome = Outcome()
    evening: int = 0  # the number of that evening's first game; 0 if it is not known

    def renaming(self, old: str, new: str | None) -> "Result":
        """Whoever is removed leaves their score behind, so that the game still adds up."""

        def side_after(side: Standing) -> Standing:
            if side.members:
                members = renamed(side.members, old, new)
                return replace(side, members=members, unnamed=side.unnamed or not members)
            names = (side.name,) if side.unnamed else renamed([side.name], old, new)
            return replace(
                side, name=names[0] if names else _("Somebody"), unnamed=side.unnamed or not names
            )

        return replace(self, standings=tuple(map(side_after, self.standings)))


def holders(side: Standing) -> tuple[str, ...]:
    """The people whose records a side's game goes into."""
    return distinct(side.members) if side.unnamed else people_of(side)


class Best(Struct, frozen=True):
    name: str
    score: int
    number: int
    date: str
    members: tuple[str, ...] = ()


class Tally(Struct, frozen=True):
    name: str
    games: int
    wins: int
    points: int = 0  # counted only for an evening


class Margin(Struct, frozen=True):
    """The best that a group has done against the box at one level. It may be a defeat."""

    people: tuple[str, ...]
    level: str
    margin: int
    number: int  # of the game
    date: str

    @property
    def contest(self) -> tuple[frozenset[str], str]:
        return frozenset(map(identity, self.people)), self.level


def group(sides: Sequence[Side]) -> tuple[str, ...]:
    """Everybody on these sides, or nobody if one of the sides has no name."""
    each = [people_of(side) for side in sides]
    return distinct(name for names in each for name in names) if all(each) else ()


class Records(Struct, frozen=True):
    """Running totals for one kind of game, so that nothing need read every result."""

    games: int = 0
    best: tuple[Best, ...] = ()  # highest first; of equal scores, the earlier
    tallies: tuple[Tally, ...] = ()  # most wins first
    displaced: tuple[Best, ...] = ()  # from `best` by the latest game, which may yet be corrected
    turns: tuple[Best, ...] = ()  # the best single turns, ordered like `best`
    margins: tuple[Margin, ...] = ()  # widest first
    beaten: tuple[Margin, ...] = ()  # from `margins` by the latest game

    def margin_of(self, sides: Sequence[Side], level: str) -> Margin | None:
        """The best to beat for these sides' people, however they are seated."""
        contest = frozenset(map(identity, group(sides))), level
        return next((each for each in self.margins if each.contest == contest), None)

    def after(self, result: Result) -> "Records":
        def entry(side: Standing, score: int) -> Best:
            return Best(side.name, score, result.number, result.date, side.members)

        sides = [side for side in result.standings if holders(side)]
        # With no rival to share the marbles, a score against the box is no match for the others.
        scores = [] if result.outcome.level else [entry(side, side.score) for side in sides]
        best = _highest([*self.best, *scores])
        turns = _highest([*self.turns, *(entry(s, s.best_turn) for s in sides if s.best_turn)])
        margins = _widest([*self.margins, *_margin(result)])
        return Records(
            self.games + 1,
            best[:BEST_SCORES],
            added([*self.tallies, *_tallies(result)]),
            tuple(each for each in best[BEST_SCORES:] if each.number != result.number),
            turns[:BEST_SCORES],
            margins,
            tuple(each for each in self.margins if each not in margins),
        )

    def corrected(self, wrong: Result, right: Result) -> "Records":
        """As if the latest game had ended the right way."""
        undone = (Tally(each.name, -each.games, -each.wins) for each in _tallies(wrong))
        return Records(
            self.games - 1,
            tuple(each for each in self.best + self.displaced if each.number != wrong.number),
            added([*self.tallies, *undone]),
            turns=tuple(each for each in self.turns if each.number != wrong.number),
            margins=tuple(m for m in self.margins + self.beaten if m.number != wrong.number),
        ).after(right)

    def renaming(self, old: str, new: str | None) -> "Records":
        def bests(entries: Iterable[Best]) -> tuple[Best, ...]:
            return tuple(
                replace(each, members=names) if each.members else replace(each, name=names[0])
                for each in entries
                if (names := renamed(people_of(each), old, new))
            )

        def margins(entries: Iterable[Margin]) -> tuple[Margin, ...]:
            """A group's record goes with anybody who is removed: the rest did not set it alone."""
            return _widest(
                replace(each, people=renamed(each.people, old, new))
                for each in entries
                if new or identity(old) not in map(identity, each.people)
            )

        tallies = (replace(t, name=n) for t in self.tallies for n in renamed([t.name], old, new))
        return Records(
            self.games,
            bests(self.best),
            added(tallies),
            bests(self.displaced),
            bests(self.turns),
            margins(self.margins),
            margins(self.beaten),
        )


def added(tallies: Iterable[Tally]) -> tuple[Tally, ...]:
    """One for each person who has played, with the most wins first."""
    sums: dict[str, Tally] = {}
    for more in tallies:
        t = sums.get(identity(more.name), Tally(more.name, 0, 0))
        total = Tally(t.name, t.games + more.games, t.wins + more.wins, t.points + more.points)
        sums[identity(more.name)] = total
    played = (tally for tally in sums.values() if tally.games > 0)
    return tuple(sorted(played, key=lambda t: (-t.wins, -t.points, t.games, t.name)))


def evening_totals(results: Sequence[Result]) -> dict[str, tuple[Tally, ...]]:
    """For each kind of game in the newest result's evening. For one evening, Red is somebody."""
    games: dict[str, list[Tally]] = {}
    for result in reversed(results):
        if result.evening and result.evening == results[0].evening:
            games.setdefault(result.game, []).extend(
                Tally(name, 1, int(side.won), side.score)
                for side in _at_the_table(result)
                for name in side.members or (side.name,)
            )
    return {game: added(tallies) for game, tallies in games.items()}


def _at_the_table(result: Result) -> list[Standing]:
    """A side that has neither people nor a colour is the box, or somebody who was removed."""
    return [side for side in result.standings if holders(side) or is_colour(side.name)]


def _tallies(result: Result) -> list[Tally]:
    """Before the box forbade it, somebody could be on two teams. That was still one game."""
    everyone = distinct(name for side in result.standings for name in holders(side))
    winners = {identity(name) for side in result.standings if side.won for name in holders(side)}
    return [Tally(name, 1, int(identity(name) in winners)) for name in everyone]


def _margin(result: Result) -> list[Margin]:
    outcome = result.outcome
    if outcome.early or not outcome.level:
        return []
    people = group(_at_the_table(result))
    return (
        [Margin(people, outcome.level, outcome.margin, result.number, result.date)]
        if people
        else []
    )


def _highest(entries: Iterable[Best]) -> tuple[Best, ...]:
    return tuple(sorted(entries, key=lambda each: (-each.score, each.number)))


def _widest(margins: Iterable[Margin]) -> tuple[Margin, ...]:
    best: dict[object, Margin] = {}
    for each in sorted(margins, key=lambda each: (-each.margin, each.number)):
        best.setdefault(each.contest, each)
    return tuple(best.values())
