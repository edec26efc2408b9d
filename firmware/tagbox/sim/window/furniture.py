"""What lies around the screen, on the screens' 1024 by 600 page: box, bowls, keys and marbles."""

import math
from collections.abc import Collection, Sequence

from msgspec import Struct
from pygame import FRect

from tagbox.board import COLUMN_NAMES, Button, Hole
from tagbox.reference import ROWS, TOPIC_CENTRES
from tagbox.sim.players import Bowl
from tagbox.sim.remote import HOLE_KEYS, Remote
from tagbox.sim.table import Marble
from tagbox.ui import palette, widgets
from tagbox.ui.canvas import LEFT, TOP, Canvas, Point, around
from tagbox.ui.palette import CREAM, GOLD, INK, MIST, RAISED, TINTS, WELL, WOOD, shade
from tagbox.ui.text import Face
from tagbox.ui.widgets import button_cap, card, row_mark, socket

BOX = FRect(150, 6, 734, 584)
SCREEN = FRect(162, 18, 600, 351.5)
KEYS = FRect(894, 10, 124, 580)
MARBLE = 42
SMALL_MARBLE = 22

RING_RADIUS = 38
RINGS = ((823, 68), (823, 162))
CUP = (823, 282)
CUP_SIZE = 84
BUTTONS = {
    Button.BACK: around((788, 440), 32, 32),
    Button.LEFT: around((823, 440), 32, 32),
    Button.RIGHT: around((858, 440), 32, 32),
    Button.GO: around((823, 510), 78, 78),
}
SPARES = FRect(8, 440, 134, 148)
BOWLS = tuple(FRect(8, 8 + 108 * seat, 134, 100) for seat in range(4))


def hole_centre(which: Hole) -> Point:
    return SCREEN.x + SCREEN.w * TOPIC_CENTRES[which.column], 405 + 50.5 * which.row


def in_bowl(bowl: FRect, number: int) -> Point:
    """Marbles lie in rows of five under the bowl's label."""
    row, column = divmod(number, 5)
    return bowl.x + 19 + 24 * column, bowl.y + 38 + (bowl.h - 52) / 3 * row


def on_ring(ring: int, pixel: int, pixels: int) -> Point:
    angle = math.tau * pixel / pixels
    x, y = RINGS[ring]
    return x + RING_RADIUS * math.sin(angle), y - RING_RADIUS * math.cos(angle)


KEY_LIST = (
    ("Enter", "GO"),
    ("Esc", "BACK"),
    ("Arrows", "LEFT and RIGHT"),
    ("Tab", "Fill the board"),
    ("Click", "Take a marble or put it back; or use the key by its hole"),
    ("8  9  0", "Roll a white, blue or black one in the cup"),
)


def paint(canvas: Canvas, sides: Sequence[Bowl], down: Collection[Button], filling: bool) -> None:
    card(canvas, BOX, WOOD, 22)
    canvas.panel(SCREEN.inflate(10, 10), INK, 8)
    for centre in RINGS:
        canvas.disc(centre, 2 * RING_RADIUS + 16, WELL)
        canvas.disc(centre, 2 * RING_RADIUS - 16, palette.GROOVE)
    socket(canvas, CUP, CUP_SIZE)
    canvas.text("Cup", around((CUP[0], CUP[1] + 55), 80, 20), 15, INK)
    _plate(canvas)
    for button, box in BUTTONS.items():
        colour = GOLD if button is Button.GO else CREAM
        canvas.panel(box.move(0, 3), shade(colour), box.h)
        button_cap(canvas, button, box.move(0, 3 if button in down else 0), colour)
    _bowls(canvas, sides)
    _keys(canvas, "Tab" if filling else "")


def _plate(canvas: Canvas) -> None:
    for column in range(len(COLUMN_NAMES)):
        x, top = hole_centre(Hole.at(column, 0))
        canvas.panel(FRect(x - 27, top - 26, 54, 204), palette.GROOVE, 27)
    for row in range(ROWS):
        y = hole_centre(Hole.at(0, row))[1]
        row_mark(canvas, row, (SCREEN.left + 14, y), 16, INK)
    for key, hole in HOLE_KEYS.items():
        x, y = hole_centre(hole)
        socket(canvas, (x, y), 34)
        cap = around((x + 39, y + 12), 17, 17)
        canvas.panel(cap, palette.WOOD_EDGE, 4)
        canvas.panel(cap.inflate(-2, -2), CREAM, 3)
        canvas.text(chr(key).upper(), cap, 11, INK)


def _bowls(canvas: Canvas, sides: Sequence[Bowl]) -> None:
    labels = [(side.name, TINTS[side.tint]) for side in sides]
    bowls = [*zip(BOWLS, labels, strict=False), (SPARES, ("Spare marbles", MIST))]
    for bowl, (label, colour) in bowls:
        canvas.panel(bowl, colour, 20)
        canvas.panel(bowl.inflate(-5, -5), RAISED, 18)
        canvas.text(label, FRect(bowl.x + 10, bowl.y + 5, bowl.w - 20, 20), 15, colour, Face.BOLD)


def _keys(canvas: Canvas, wanted: str) -> None:
    x, y, width = KEYS.x, KEYS.y, KEYS.w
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
        near = (m for m, at in resting.items() if math.dist(at, point) <= SMALL_MARBLE / 2)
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
            marble: (hole_centre(hole), MARBLE) for hole, marble in table.seated.items()
        }
        for bowl, marbles in self._bowls():
            for number, marble in enumerate(marbles):
                found[marble] = in_bowl(bowl, number), SMALL_MARBLE
        for raised, place in ((remote.held, pointer), (table.cup, CUP)):
            if raised:
                found.pop(raised, None)  # so that it is painted last
                found[raised] = place, MARBLE
        return found

    def _bowls(self) -> list[tuple[FRect, list[Marble]]]:
        """A marble lies in the bowl of whoever the box says has it."""
        game, hands = self._remote.game, self._remote.hands
        lifted, loose = dict(hands.lifted), hands.loose()
        spares = [marble for marble in hands.table.marbles if marble in loose]
        bowls = []
        for bowl, side in zip(BOWLS, game.bowls if game else (), strict=False):
            won = [marble for hole, marble in lifted.items() if hole in side.holes]
            bowls.append((bowl, [marble for marble in won if marble in spares]))
            spares = [marble for marble in spares if marble not in won]
        return [*bowls, (SPARES, spares)]
