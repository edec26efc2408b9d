"""Past games and records, from the stored results."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from tagbox.engine.house import House
from tagbox.engine.menus import Option, PosterPage, action
from tagbox.engine.scenes import Ledger
from tagbox.errors import Illegal
from tagbox.store import Result

ROWS_A_PAGE = 6

Row = tuple[str, ...]


def history_options(house: House, titles: Mapping[str, str]) -> list[Option]:
    return [
        action("Past games", partial(_past_games, house, titles), "history", verb="Open"),
        *(
            action(f"{title} records", partial(_records, house, game, title), "trophy", verb="Open")
            for game, title in titles.items()
        ),
    ]


def _past_games(house: House, titles: Mapping[str, str]) -> None:
    def row(result: Result) -> Row:
        ranked = sorted(result.standings, key=lambda side: -side.score)
        winners = " & ".join(side.name for side in ranked if side.won)
        others = ", ".join(f"{side.name} {side.score}" for side in ranked if not side.won)
        title = titles.get(result.game, result.game)
        return _day(result.date), title, f"{winners} {ranked[0].score}", others

    rows = [row(result) for result in house.store.results()]
    _show(house, _ledgers("Past games", ("Date", "Game", "Won by", "Others"), rows))


def _records(house: House, game: str, title: str) -> None:
    records = house.store.records(game)
    best = [(best.name, str(best.score), _day(best.date)) for best in records.best]
    wins = [(tally.name, str(tally.wins), str(tally.games)) for tally in records.tallies]
    _show(
        house,
        _ledgers(f"{title}: best scores", ("Name", "Points", "Date"), best[:ROWS_A_PAGE])
        + _ledgers(f"{title}: most wins", ("Name", "Wins", "Games"), wins),
    )


def _day(stored: str) -> str:
    try:
        return f"{date.fromisoformat(stored):%d %b %Y}".lstrip("0")
    except ValueError:
        return stored


def _ledgers(title: str, headings: Row, rows: Sequence[Row]) -> list[Ledger]:
    starts = range(0, len(rows), ROWS_A_PAGE)
    return [Ledger(title, headings, tuple(rows[n : n + ROWS_A_PAGE])) for n in starts]


def _show(house: House, ledgers: list[Ledger]) -> None:
    if not ledgers:
        raise Illegal("Nothing here yet. Finish a game first.")
    house.pages.open(PosterPage(house, ledgers))
