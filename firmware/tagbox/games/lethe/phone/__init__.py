"""The Lethe from phones. The pass says whose move it is: no request names its own seat."""

from collections.abc import Callable
from typing import Literal

from aiohttp import web
from msgspec import Struct
from msgspec.structs import asdict, replace

from tagbox.engine.game import current_host
from tagbox.engine.house import House
from tagbox.engine.phones import Seating
from tagbox.errors import Illegal
from tagbox.games.lethe.game import Lethe
from tagbox.games.lethe.host import LetheHost
from tagbox.games.lethe.menus import RELAYS
from tagbox.games.lethe.rules import events
from tagbox.games.lethe.rules.cards import card_named
from tagbox.games.lethe.rules.events import FEWEST_PLAYERS, MOST_PLAYERS, Player, Relay, Setup
from tagbox.games.lethe.scene import LetheScene
from tagbox.web.handlers import ask, read
from tagbox.web.passes import pass_of
from tagbox.web.setup import (
    between_games,
    check_tints,
    checked_names,
    game_of,
    naming,
    remember_names,
)

routes = web.RouteTableDef()


class Form(Struct, frozen=True):
    """A set-up with no deck, which is the box's to shuffle."""

    players: tuple[Player, ...]
    relay: Relay = Relay.CHAIN


class SeatRequest(Struct, frozen=True):
    name: str | None  # None leaves the seat


class Move(Struct, frozen=True):
    game: int  # with the turn, so that a move held up on its way cannot land in a later one
    turn: int
    action: Literal["tag", "grab", "block", "pick"]
    target: int = -1
    card: str = ""

    def command(self, seat: int) -> events.Command:
        if self.action == "pick":
            return events.Pick(seat, card_named(self.card))
        if self.action == "tag":
            return events.Tag(seat, self.target)
        return events.Grab(seat) if self.action == "grab" else events.Block(seat)


class Chair:
    """One phone's place at the game under way."""

    def __init__(self, house: House, phone: str) -> None:
        host = current_host(house)
        if not isinstance(host, LetheHost):
            raise Illegal("Nobody is playing The Lethe.")
        self._host, self._phone, self._seating = host, phone, house.memory.seating
        self._names = [player.name for player in host.match.setup.players]

    @property
    def _phones(self) -> dict[str, str]:
        return self._seating.get().of(self._host.match.number)

    @property
    def _seat(self) -> int | None:
        names = enumerate(self._names)
        return next((seat for seat, name in names if self._phones.get(name) == self._phone), None)

    def secret(self) -> object:
        seat = self._seat
        return {"seat": seat, "choice": None if seat is None else self._host.choice_of(seat)}

    def claim(self, name: str | None) -> None:
        phones = {other: phone for other, phone in self._phones.items() if phone != self._phone}
        if name is not None:
            if name not in self._names:
                raise Illegal("Nobody of that name is playing.")
            if name in phones:
                raise Illegal(f"Another phone has {name}'s seat. The box's menu can free it.")
            seat = self._names.index(name)
            if seat != self._seat and self._host.choice_of(seat):  # made on another phone
                self._host.play(events.Withdraw(seat))
            phones[name] = self._phone
        self._seating.set(Seating(self._host.match.number, phones))

    def move(self, move: Move) -> None:
        if self._seat is None:
            raise Illegal("Take a seat first.")
        if (move.game, move.turn) != (self._host.match.number, self._host.state.turn):
            raise Illegal("That turn is over.")
        self._host.submit(move.command(self._seat))


def present(scene: LetheScene) -> object:
    """With the sums done, so that the page need not know how cards score."""
    seats = [
        asdict(seat)
        | {"score": seat.split.score, "bonuses": [meld.bonus for meld in seat.split.melds]}
        for seat in scene.seats
    ]
    return asdict(scene) | {"seats": seats, "points": [card.points for card in scene.table]}


async def _from_chair(request: web.Request, act: Callable[[Chair], None]) -> web.Response:
    phone = pass_of(request).phone

    def work(house: House) -> object:
        chair = Chair(house, phone)
        act(chair)
        return chair.secret()

    return await ask(request, work)


@routes.get("/api/table/lethe/seat")
async def seat(request: web.Request) -> web.Response:
    return await _from_chair(request, lambda chair: None)


@routes.put("/api/table/lethe/seat")
async def claim(request: web.Request) -> web.Response:
    name = (await read(request, SeatRequest)).name
    return await _from_chair(request, lambda chair: chair.claim(name))


@routes.post("/api/table/lethe/move")
async def play(request: web.Request) -> web.Response:
    move = await read(request, Move)
    return await _from_chair(request, lambda chair: chair.move(move))


@routes.get("/api/host/lethe")
async def offer(request: web.Request) -> web.Response:
    game = game_of(request, Lethe)

    def look_up(house: House) -> object:
        between_games(house)
        form = Form(game.setup.get().players, game.setup.get().relay)
        sizes = {"fewest": FEWEST_PLAYERS, "most": MOST_PLAYERS}
        return naming(house) | sizes | {"form": form, "relays": RELAYS}

    return await ask(request, look_up)


@routes.post("/api/host/lethe")
async def start(request: web.Request) -> web.Response:
    game, form = game_of(request, Lethe), await read(request, Form)
    check_tints([player.tint for player in form.players])
    names = checked_names(player.name for player in form.players)
    players = (replace(each, name=name) for each, name in zip(form.players, names, strict=True))
    setup = Setup(tuple(players), form.relay)

    def begin(house: House) -> None:
        between_games(house)
        game.start(setup)
        game.setup.set(setup)
        remember_names(house, names)

    return await ask(request, begin)
