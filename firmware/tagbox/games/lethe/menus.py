"""The Lethe's lesson, its lobby, and the menu of a game under way."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tagbox.board import Tint
from tagbox.engine.game import Host
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.engine.menus import MenuPage, Option, PosterPage, action, submenu
from tagbox.engine.menus.names import ask_name, colour_dial, newcomer
from tagbox.engine.menus.phones import phones_option
from tagbox.engine.menus.settings import game_options
from tagbox.engine.scenes import Poster
from tagbox.games.lethe.rules import events
from tagbox.games.lethe.rules.events import FEWEST_PLAYERS, MOST_PLAYERS, Player, Relay, Setup
from tagbox.games.lethe.rules.state import State

LESSON = (
    Poster(
        "Cards up for grabs",
        "Each turn the box deals one card fewer than there are players. Everyone wants them, "
        "but one of you is It, and It gets nothing.",
        "lethe-deal",
    ),
    Poster(
        "On three, all at once",
        "Point at somebody to tag. Put a hand flat on the table to grab. Cross your arms to "
        "block. It must tag. Then keep still, while the box asks what happened.",
        "lethe-gestures",
    ),
    Poster(
        "Tag, you’re It",
        "Tagged while grabbing? You are It, and get no cards. Tagged while pointing? It passes "
        "on to whoever you pointed at. Each tag works only once.",
        "lethe-chase",
    ),
    Poster(
        "Block at the right moment",
        "Block a tag from It, and It stays where it was. The last card on the table is yours. "
        "Block when nobody comes, and you get nothing.",
        "lethe-block",
    ),
    Poster(
        "Grabbers take turns",
        "They pick one card each, round and round, from the left of whoever began the turn as "
        "It. The game ends when the deck runs out.",
        "lethe-draft",
    ),
    Poster(
        "Collect sets and runs",
        "Ace to 5: one point\n6 to 10: two points\nJack, queen, king: four points\n"
        "A pair adds 2, a triplet 3 and four of a kind 5. A run of four or more adds its "
        "length. The box finds your best split.",
        "lethe-score",
    ),
)


def how_to_play(house: House) -> Option:
    return action("How to play", lambda: house.pages.open(PosterPage(house, LESSON)), "help")


RELAYS = {  # what the lobby calls each rule, and its meaning
    Relay.CHAIN: ("Down the chain", "It passes on for as long as the tagged player is pointing."),
    Relay.ONCE: ("Once only", "It passes on once. The second player tagged must block or be It."),
}


class Lobby:
    def __init__(self, house: House, setup: Stored[Setup], start: Callable[[Setup], None]) -> None:
        self._house, self._setup, self._start = house, setup, start

    def page(self) -> MenuPage:
        return MenuPage(self._house, "The Lethe", self._options)

    def _options(self) -> list[Option]:
        house, setup = self._house, self._setup.get()
        names = ", ".join(player.name for player in setup.players)
        relay, meaning = RELAYS[setup.relay]
        other = replace(setup, relay=next(rule for rule in Relay if rule is not setup.relay))
        return [
            action("Start", lambda: self._start(setup), "play", "Press GO to start.", verb="Start"),
            submenu(house, "Players", self._table, "players", "Three to eight can play.", names),
            action(
                "Passing It on",
                lambda: self._setup.set(other),
                "swap",
                meaning,
                relay,
                verb="Change",
            ),
            phones_option(house),
            how_to_play(house),
        ]

    @property
    def _players(self) -> tuple[Player, ...]:
        return self._setup.get().players

    def _seat(self, *players: Player) -> None:
        self._setup.set(replace(self._setup.get(), players=players))

    def _table(self) -> list[Option]:
        players, hint = self._players, "List the players clockwise."
        options = [
            action(player.name, partial(self._edit, seat), hint=hint, tint=player.tint, verb="Open")
            for seat, player in enumerate(players)
        ]
        if len(players) < MOST_PLAYERS:
            new = Player(*newcomer(*_taken(players)))
            options.append(action("Add a player", lambda: self._seat(*players, new), "add", hint))
        rotate = partial(self._seat, *players[1:], players[0])
        return [*options, action("First It", rotate, "play", value=players[0].name, verb="Next")]

    def _edit(self, seat: int) -> None:
        page = MenuPage(self._house, f"Player {seat + 1}", partial(self._player, seat))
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
            action("Name", spell, "name", value=player.name),
            colour_dial(player.name, player.tint, names, tints, rename),
        ]
        if len(names) >= FEWEST_PLAYERS:
            options.append(action("Remove", remove, "remove"))
        return options


def _taken(players: tuple[Player, ...]) -> tuple[list[str], list[Tint]]:
    return [player.name for player in players], [player.tint for player in players]


_Host = Host[Setup, State, events.Event]


def game_menu(host: _Host) -> MenuPage:
    return MenuPage(host.house, "Game menu", partial(_options, host))


def _options(host: _Host) -> list[Option]:
    house, state = host.house, host.state

    def play(event: events.Event) -> None:
        host.play(event)
        house.pages.back_to(host)

    options = [action("Back to the game", partial(play, events.Resume()), "play")]
    if state.earlier:
        hint = "Choices made by phone since then are forgotten." if state.secrets else ""
        options.append(action("Undo the last move", partial(play, events.Undo()), "undo", hint))
    for seat in sorted(state.secrets):
        name, withdraw = state.name(seat), partial(host.play, events.Withdraw(seat))
        hint = f"{name} can then choose again, by phone or by hand."
        options.append(action(f"Forget {name}'s choice", withdraw, "phone", hint))
    return [*options, how_to_play(house), *game_options(house, host.match)]
