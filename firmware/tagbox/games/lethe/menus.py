"""The Lethe's lesson, its lobby, and the menu of a game under way."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tagbox.engine.game import Host
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.engine.menus import Option, action, how_to_play, start_option, submenu
from tagbox.engine.menus.names import PlayersMenu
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


class TableMenu(PlayersMenu):
    field, kind, sizes = "players", Player, range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    title, add_label, first_label = N_("Player {number}"), N_("Add a player"), N_("First It")
    list_hint = add_hint = N_("List the players clockwise.")


def lobby_options(
    house: House, stored: Stored[Setup], start: Callable[[Setup], None]
) -> list[Option]:
    setup = stored.get()
    names = ", ".join(player.name for player in setup.players)
    relay, meaning = map(_, RELAYS[setup.relay])
    other = replace(setup, relay=next(rule for rule in Relay if rule is not setup.relay))
    change, players = partial(stored.set, other), TableMenu(house, stored).options
    return [
        start_option(partial(start, setup)),
        submenu(house, _("Players"), players, "players", _("Three to eight can play."), names),
        action(_("Passing It on"), change, "swap", meaning, relay, verb=_("Change")),
        phones_option(house),
        how_to_play(house, LESSON),
    ]


def menu_options(host: Host[Setup, State, events.Event]) -> list[Option]:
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
