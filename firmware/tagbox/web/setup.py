"""What setting up any game from a phone needs."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from aiohttp import web
from msgspec import Struct

from tagbox.board import Tint
from tagbox.engine.game import Game, current_host
from tagbox.engine.house import House
from tagbox.engine.menus.names import LONGEST_NAME, checked_name, remember_name
from tagbox.errors import Illegal
from tagbox.font import lacks
from tagbox.web.handlers import LINK

G = TypeVar("G", bound=Game[Any, Any, Any])


class Offer(Struct, frozen=True):
    routes: web.RouteTableDef
    present: Callable[[Any], object] = lambda scene: scene  # a scene, as phones are sent it


def game_of(request: web.Request, kind: type[G]) -> G:
    game = request.app[LINK].reach.games[kind.rules.name]
    assert isinstance(game, kind)
    return game


def between_games(house: House) -> None:
    host = current_host(house)
    if host and not host.match.over:
        raise Illegal("A game is under way. Finish it, or abandon it in the box's menu.")


def naming(house: House) -> dict[str, object]:
    return {"known": house.memory.names.get(), "longest": LONGEST_NAME, "tints": list(Tint)}


def checked_names(texts: Iterable[str]) -> list[str]:
    names: list[str] = []
    for text in texts:
        name = checked_name(text, names)
        if missing := lacks(name):
            raise Illegal(f"The box's screen cannot show the “{missing[0]}” in {name}.")
        names.append(name)
    return names


def check_tints(tints: Sequence[Tint]) -> None:
    if len(set(tints)) < len(tints):
        raise Illegal("No two can have the same colour.")


def remember_names(house: House, names: Iterable[str]) -> None:
    """So that the buttons can offer them next time."""
    for name in names:
        if name.casefold() not in set(Tint):
            remember_name(house, name)
