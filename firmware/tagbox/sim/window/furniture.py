"""What lies around the screen: the wooden box, the bowls, the list of keys and the marbles."""

import math
from collections.abc import Collection, Sequence

from msgspec import Struct
from pygame import FRect

from tagbox.board import COLUMN_NAMES, Button, Hole
from tagbox.reference import ROWS
from tagbox.sim.players import Bowl
from tagbox.sim.remote import HOLE_KEYS, Remote
from tagbox.sim.table import Marble
from tagbox.sim.window import places
from tagbox.ui import widgets
from tagbox.ui.canvas import LEFT, TOP, Canvas, Point, around
from tagbox.ui.palette import (
    CREAM,
    GOLD,
    GROOVE,
    INK,
    MIST,
    RAISED,
    TINTS,
    WELL,
    WOOD,
    WOOD_EDGE,
    shade,
)
from tagbox.ui.text import Face
from tagbox.ui.widgets import button_cap, card, row_mark, socket

KEY_LIST = (
    ("Enter", "GO"),
    ("Esc", "BACK"),
    ("Arrows", "LEFT and RIGHT"),
    ("Tab", "Fill the board"),
    ("Click", "Take a marble or put it back; or use the key by its hole"),
    ("8  9  0", "Roll a white, blue or black one in the cup"),
)


def paint(canvas: Canvas, sides: Sequence[Bowl], down: Collection[Button], filling: bool) -> None:
    card(canvas, places.BOX, WOOD, 22)
    canvas.panel(places.SCREEN.inflate(10, 10), INK, 8)
    for centre in places.RINGS:
        canvas.disc(centre, 2 * places.RING_RADIUS + 16, WELL)
        canvas.disc(centre, 2 * places.RING_RADIUS - 16, GROOVE)
    socket(canvas, places.CUP, places.CUP_SIZE)
    canvas.text("Cup", around((places.CUP[0], places.CUP[1] + 55), 80, 20), 15, INK)
    _plate(canvas)
    for button, box in places.BUTTONS.items():
        colour = GOLD if button is Button.GO else CREAM
        canvas.panel(box.move(0, 3), shade(colour), box.h)
        button_cap(canvas, button, box.move(0, 3 if button in down else 0), colour)
    _bowls(canvas, sides)
    _keys(canvas, "Tab" if filling else "")


def _plate(canvas: Canvas) -> None:
    for column in range(len(COLUMN_NAMES)):
        x, top = places.hole(Hole.at(column, 0))
        canvas.panel(FRect(x - 27, top - 26, 54, 204), GROOVE, 27)
    for row in range(ROWS):
        y = places.hole(Hole.at(0, row))[1]
        row_mark(canvas, row, (places.SCREEN.left + 14, y), 16, INK)
    for key, hole in HOLE_KEYS.items():
        x, y = places.hole(hole)
        socket(canvas, (x, y), 34)
        cap = around((x + 39, y + 12), 17, 17)
        canvas.panel(cap, WOOD_EDGE, 4)
        canvas.panel(cap.inflate(-2, -2), CREAM, 3)
        canvas.text(chr(key).upper(), cap, 11, INK)


def _bowls(canvas: Canvas, sides: Sequence[Bowl]) -> None:
    labels = [(side.name, TINTS[side.tint]) for side in sides]
    bowls = [*zip(places.BOWLS, labels, strict=False), (places.SPARES, ("Spare marbles", MIST))]
    for bowl, (label, colour) in bowls:
        canvas.panel(bowl, colour, 20)
        canvas.panel(bowl.inflate(-5, -5), RAISED, 18)
        canvas.text(label, FRect(bowl.x + 10, bowl.y + 5, bowl.w - 20, 20), 15, colour, Face.BOLD)


def _keys(canvas: Canvas, wanted: str) -> None:
    x, y, width = places.KEYS.x, places.KEYS.y, places.KEYS.w
    for key, job in KEY_LIST:
        cap = FRect(x, y, 72, 24)
        card(canvas, cap, GOLD if key == wanted else CREAM, 6)
        canvas.text(key, cap, 14, INK, Face.BOLD)
        y = (
            canvas.text(job, FRect(x, y + 34, width, 80), 15, CREAM, align=LEFT, down=TOP).bottom
            + 22
        )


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
        for bowl, side in zip(places.BOWLS, game.bowls if game else (), strict=False):
            won = [marble for hole, marble in lifted.items() if hole in side.holes]
            bowls.append((bowl, [marble for marble in won if marble in spares]))
            spares = [marble for marble in spares if marble not in won]
        return [*bowls, (places.SPARES, spares)]
