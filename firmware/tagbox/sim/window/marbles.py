"""The marbles in the window: where each one lies, and its flight there."""

import math

from msgspec import Struct
from pygame import FRect

from tagbox.sim.remote import Remote
from tagbox.sim.table import Marble
from tagbox.sim.window import places
from tagbox.ui import widgets
from tagbox.ui.canvas import Canvas, Point

FLIGHT_S = 0.22


class _Flight(Struct, frozen=True):
    start: Point
    end: Point
    began: float


class Marbles:
    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._flights: dict[Marble, _Flight] = {}

    def loose_at(self, point: Point) -> Marble | None:
        loose = self._remote.hands.loose()
        resting = {marble: way.end for marble, way in self._flights.items() if marble in loose}
        near = (m for m, at in resting.items() if math.dist(at, point) <= places.SMALL_MARBLE / 2)
        return next((marble for marble in near if marble != self._remote.held), None)

    def paint(self, canvas: Canvas, pointer: Point) -> None:
        for marble, (place, size) in self._places(pointer).items():
            flight = self._flights.get(marble) or _Flight(place, place, -math.inf)
            if flight.end != place:
                began = -math.inf if place == pointer else canvas.now
                flight = _Flight(flight.end, place, began)
            self._flights[marble] = flight
            rest = (1 - canvas.progress(flight.began, FLIGHT_S)) ** 2
            x, y = (
                end + (start - end) * rest
                for start, end in zip(flight.start, flight.end, strict=True)
            )
            widgets.marble(canvas, (x, y), size, marble.colour, worth=False)

    def _places(self, pointer: Point) -> dict[Marble, tuple[Point, float]]:
        remote, table = self._remote, self._remote.hands.table
        found: dict[Marble, tuple[Point, float]] = {
            marble: (places.hole(hole), places.MARBLE) for hole, marble in table.seated.items()
        }
        for bowl, marbles in self._bowls():
            for number, marble in enumerate(marbles):
                found[marble] = places.in_bowl(bowl, number), places.SMALL_MARBLE
        for raised, place in ((remote.held, pointer), (table.cup, places.CUP)):
            if raised:
                found.pop(raised, None)  # so that it is painted last
                found[raised] = place, places.MARBLE
        return found

    def _bowls(self) -> list[tuple[FRect, list[Marble]]]:
        """A marble lies in the bowl of whoever the box says has it."""
        game, hands = self._remote.game, self._remote.hands
        lifted, loose = dict(hands.lifted), hands.loose()
        spares = [marble for marble in hands.table.marbles if marble in loose]
        bowls = []
        for bowl, side in zip(places.BOWLS, game.sides if game else (), strict=False):
            assert game
            won = [
                marble for hole, marble in lifted.items() if game.spots[hole].taken_by is side.tint
            ]
            bowls.append((bowl, [marble for marble in won if marble in spares]))
            spares = [marble for marble in spares if marble not in won]
        return [*bowls, (places.SPARES, spares)]
