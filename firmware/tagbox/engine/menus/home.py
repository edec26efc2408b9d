"""The title screen, and the past games and records that it leads to."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any

from tagbox.board import Button
from tagbox.engine.game import Game
from tagbox.engine.house import House
from tagbox.engine.menus import MenuPage, Option, PosterPage, action, legend
from tagbox.engine.menus.settings import ask_to_shut_down, settings_options
from tagbox.engine.page import STEPS, Page
from tagbox.engine.scenes import Entry, Home, Ledger
from tagbox.engine.view import Beat, View
from tagbox.errors import Illegal
from tagbox.i18n import _, pgettext
from tagbox.store import Result

ROWS_A_PAGE = 6

Row = tuple[str, ...]


def tile(game: Game[Any, Any, Any]) -> Entry:
    return Entry(_(game.title), _(game.blurb), game.rules.name)


class HomePage(Page):
    def __init__(self, house: House, games: Sequence[Game[Any, Any, Any]]) -> None:
        self._house, self._games = house, games
        names, last = [game.rules.name for game in games], house.memory.last_game.get()
        self._cursor = names.index(last) if last in names else 0

    def _entries(self) -> tuple[Entry, ...]:
        return (
            *map(tile, self._games),
            Entry(_("History"), _("Past games and records"), "history"),
            Entry(_("Settings"), _("Sound, light and more"), "settings"),
        )

    def _chosen(self) -> Page:
        house, entry = self._house, self._entries()[self._cursor]
        if self._cursor < len(self._games):
            game = self._games[self._cursor]
            house.pages.game = game.rules.name
            return game.lobby()
        if self._cursor == len(self._games):
            titles = {game.rules.name: tile(game).label for game in self._games}
            return MenuPage(house, entry.label, partial(_history_options, house, titles))
        return MenuPage(house, entry.label, partial(settings_options, house))

    def press(self, button: Button) -> None:
        self._house.voice.cue(Beat.CLICK)
        if button in STEPS:
            self._cursor = (self._cursor + STEPS[button]) % len(self._entries())
        elif button is Button.GO:
            self._house.pages.open(self._chosen())
        else:
            ask_to_shut_down(self._house)

    def view(self) -> View:
        entries = self._entries()
        prompt = _("Press GO for {choice}.", choice=entries[self._cursor].label)
        left, right = pgettext("move", "Left"), pgettext("move", "Right")
        buttons = legend(_("Shut down"), left, right, _("Choose"))
        return View(Home(entries, self._cursor, len(self._games)), prompt, buttons)


def _history_options(house: House, titles: Mapping[str, str]) -> list[Option]:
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
    if records.games and not wins:
        raise Illegal(_("Records are for players with names. Choose yours under Players."))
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
