"""The Lethe's lesson, its lobby, and the menu of a game under way."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tagbox.board import Tint
from tagbox.engine.game import Host
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.engine.menus import MenuPage, Option, action, how_to_play, submenu
from tagbox.engine.menus.names import ask_name, colour_dial, newcomer
from tagbox.engine.menus.phones import phones_option
from tagbox.engine.menus.settings import game_options
from tagbox.engine.scenes import Poster
from tagbox.games.lethe.rules import events
from tagbox.games.lethe.rules.events import FEWEST_PLAYERS, MOST_PLAYERS, Player, Relay, Setup
from tagbox.games.lethe.rules.state import State
from tagbox.i18n import N_, _

LESSON = (
    Poster(
        N_("Cards up for grabs"),
        N_(
            "Each turn the box deals one card fewer than there are players. Everyone wants them, "
            "but one of you is It, and It gets nothing."
        ),
        "lethe-deal",
    ),
    Poster(
        N_("On three, all at once"),
        N_(
            "Point at somebody to tag. Put a hand flat on the table to grab. Cross your arms to "
            "block. It must tag. Then keep still, while the box asks what happened."
        ),
        "lethe-gestures",
    ),
    Poster(
        N_("Tag, you’re It"),
        N_(
            "Tagged while grabbing? You are It, and get no cards. Tagged while pointing? It passes "
            "on to whoever you pointed at. Each tag works only once."
        ),
        "lethe-chase",
    ),
    Poster(
        N_("Block at the right moment"),
        N_(
            "Block a tag from It, and It stays where it was. The last card on the table is yours. "
            "Block when nobody comes, and you get nothing."
        ),
        "lethe-block",
    ),
    Poster(
        N_("Grabbers take turns"),
        N_(
            "They pick one card each, round and round, from the left of whoever began the turn as "
            "It. The game ends when the deck runs out."
        ),
        "lethe-draft",
    ),
    Poster(
        N_("Collect sets and runs"),
        N_(
            "Ace to 5: one point\n6 to 10: two points\nJack, queen, king: four points\n"
            "A pair adds 2, a triplet 3 and four of a kind 5. A run of four or more adds its "
            "length. The box finds your best split."
        ),
        "lethe-score",
    ),
)

RELAYS = {  # what the lobby calls each rule, and its meaning
    Relay.CHAIN: (
        N_("Down the chain"),
        N_("It passes on for as long as the tagged player is pointing."),
    ),
    Relay.ONCE: (
        N_("Once only"),
        N_("It passes on once. The second player tagged must block or be It."),
    ),
}

_Host = Host[Setup, State, events.Event]


class Lobby:
    def __init__(self, house: House, setup: Stored[Setup], start: Callable[[Setup], None]) -> None:
        self._house, self._setup, self._start = house, setup, start

    def page(self) -> MenuPage:
        return MenuPage(self._house, "The Lethe", self._options)

    def _options(self) -> list[Option]:
        house, setup = self._house, self._setup.get()
        names = ", ".join(player.name for player in setup.players)
        relay, meaning = map(_, RELAYS[setup.relay])
        other = replace(setup, relay=next(rule for rule in Relay if rule is not setup.relay))
        return [
            action(
                _("Start"),
                lambda: self._start(setup),
                "play",
                _("Press GO to start."),
                verb=_("Start"),
            ),
            submenu(
                house, _("Players"), self._table, "players", _("Three to eight can play."), names
            ),
            action(
                _("Passing It on"),
                lambda: self._setup.set(other),
                "swap",
                meaning,
                relay,
                verb=_("Change"),
            ),
            phones_option(house),
            how_to_play(house, LESSON),
        ]

    @property
    def _players(self) -> tuple[Player, ...]:
        return self._setup.get().players

    def _seat(self, *players: Player) -> None:
        self._setup.set(replace(self._setup.get(), players=players))

    def _table(self) -> list[Option]:
        players, hint = self._players, _("List the players clockwise.")
        options = [
            action(
                player.name, partial(self._edit, seat), hint=hint, tint=player.tint, verb=_("Open")
            )
            for seat, player in enumerate(players)
        ]
        if len(players) < MOST_PLAYERS:
            new = Player(*newcomer(*_taken(players)))
            options.append(
                action(_("Add a player"), lambda: self._seat(*players, new), "add", hint)
            )
        rotate = partial(self._seat, *players[1:], players[0])
        return [
            *options,
            action(_("First It"), rotate, "play", value=players[0].name, verb=_("Next")),
        ]

    def _edit(self, seat: int) -> None:
        page = MenuPage(
            self._house, _("Player {number}", number=seat + 1), partial(self._player, seat)
        )
        self._house.pages.open(page)

    def _player(self, seat: int) -> list[Option]:
        player, before, after = self._players[seat], self._players[:seat], self._players[seat + 1 :]
        names, tints = _taken(before + after)

        def rename(name: str, tint: Tint = player.tint) -> None:
            self._seat(*before, Player(name, tint), *after)

        def remove() -> None:
            self._house.pages.close()
            self._seat(*before, *after)

        spell = partial(ask_name, self._house, names, rename)
        options = [
            action(_("Name"), spell, "name", value=player.name),
            colour_dial(player.name, player.tint, names, tints, rename),
        ]
        if len(names) >= FEWEST_PLAYERS:
            options.append(action(_("Remove"), remove, "remove"))
        return options


def _taken(players: tuple[Player, ...]) -> tuple[list[str], list[Tint]]:
    return [player.name for player in players], [player.tint for player in players]


def game_menu(host: _Host) -> MenuPage:
    return MenuPage(host.house, _("Game menu"), partial(_options, host))


def _options(host: _Host) -> list[Option]:
    house, state = host.house, host.state

    def play(event: events.Event) -> None:
        host.play(event)
        house.pages.back_to(host)

    options = [action(_("Back to the game"), partial(play, events.Resume()), "play")]
    if state.earlier:
        hint = _("Choices made by phone since then are forgotten.") if state.secrets else ""
        options.append(action(_("Undo the last move"), partial(play, events.Undo()), "undo", hint))
    for seat in sorted(state.secrets):
        name, withdraw = state.name(seat), partial(host.play, events.Withdraw(seat))
        hint = _("{name} can then choose again, by phone or by hand.", name=name)
        options.append(action(_("Forget {name}'s choice", name=name), withdraw, "phone", hint))
    return [*options, how_to_play(house, LESSON), *game_options(house, host.match)]
