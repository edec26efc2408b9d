"""Past games and records, from the stored results."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from tagbox.engine.house import House
from tagbox.engine.menus import Option, PosterPage, action
from tagbox.engine.scenes import Ledger
from tagbox.errors import Illegal
from tagbox.i18n import _, pgettext
from tagbox.store import Result

ROWS_A_PAGE = 6

Row = tuple[str, ...]


def history_options(house: House, titles: Mapping[str, str]) -> list[Option]:
    past = partial(_past_games, house, titles)
    options = [action(_("Past games"), past, "history", verb=_("Open"))]
    for game, title in titles.items():
        label, show = _("{title} records", title=title), partial(_records, house, game, title)
        options.append(action(label, show, "trophy", verb=_("Open")))
    return options


def _past_games(house: House, titles: Mapping[str, str]) -> None:
    rows = [past_game(result, titles) for result in house.store.results()]
    _show(house, _ledgers(_("Past games"), (_("Date"), _("Game"), _("Won by"), _("Others")), rows))


def past_game(result: Result, titles: Mapping[str, str]) -> Row:
    """The winners need not have the highest score, nor the same one, and there may be none."""
    ranked = sorted(result.standings, key=lambda side: -side.score)
    winners = [side for side in ranked if side.won]
    if not winners:
        won_by = pgettext("won by", "Nobody")
    elif len({side.score for side in winners}) == 1:
        won_by = f"{' & '.join(side.name for side in winners)} {winners[0].score}"
    else:
        won_by = " & ".join(f"{side.name} {side.score}" for side in winners)
    others = ", ".join(f"{side.name} {side.score}" for side in ranked if not side.won)
    return _day(result.date), titles.get(result.game, result.game), won_by, others


def _records(house: House, game: str, title: str) -> None:
    records = house.store.records(game)
    best = [(best.name, str(best.score), _day(best.date)) for best in records.best]
    wins = [(tally.name, str(tally.wins), str(tally.games)) for tally in records.tallies]
    by_score = _("{title}: best scores", title=title), (_("Name"), _("Points"), _("Date"))
    by_wins = _("{title}: most wins", title=title), (_("Name"), _("Wins"), _("Games"))
    _show(house, _ledgers(*by_score, best[:ROWS_A_PAGE]) + _ledgers(*by_wins, wins))


def _day(stored: str) -> str:
    try:
        return _("{date.day} {date:%b} {date.year}", date=date.fromisoformat(stored))
    except ValueError:
        return stored


def _ledgers(title: str, headings: Row, rows: Sequence[Row]) -> list[Ledger]:
    starts = range(0, len(rows), ROWS_A_PAGE)
    return [Ledger(title, headings, tuple(rows[n : n + ROWS_A_PAGE])) for n in starts]


def _show(house: House, ledgers: list[Ledger]) -> None:
    if not ledgers:
        raise Illegal(_("Nothing here yet. Finish a game first."))
    house.pages.open(PosterPage(house, ledgers))
