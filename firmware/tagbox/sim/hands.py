"""A pair of hands at the simulated table.

A move that takes time is a generator of the seconds to wait, so that the same move serves a
scenario's virtual clock and the real one.
"""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from math import radians
from random import Random

from tagbox.board import HOLES, Button, Colour, Hole
from tagbox.errors import Illegal
from tagbox.parts import NEVER, Step
from tagbox.sensing import Vector
from tagbox.sim import motion
from tagbox.sim.motion import Path, Spin, above
from tagbox.sim.table import Marble, Table

Moves = Iterator[float]

MOVE_S = 0.4
PRESS_S = 0.1
HOLD_S = 1.0
TAP_S = 0.3
POUR_S = 2.0
REACH_S = 0.2  # between a hole and the height at which a marble is carried
DROP_MM = (5.0, 30.0)
BOUNCE = 0.3  # of the height that it fell
BOWL_S = 0.5  # between the board and the height at which a bowl is carried
BOWL_CARRY_MM = 80.0
BOWL_AIM_MM = 10.0


class Hands:
    """These are the players' simulated hands, which move marbles and press buttons.

    A method that returns `Moves` takes time, and does nothing until a `Rig` performs it.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self._random = Random(f"{table.seed} hands")
        self.lifted: dict[Hole, Marble] = {}  # the last from each hole, most recent last
        self.won: list[Marble] = []  # lifted, and not put in since
        self._tapped: Marble | None = None
        self._bowl: Vector | None = None  # where it stands on the board
        self._in_bowl: dict[Marble, Vector] = {}

    def loose(self, colour: Colour | None = None) -> list[Marble]:
        """Marbles off the board, those most recently lifted first."""
        seated = set(self.table.seated.values())
        nearest = dict.fromkeys([*reversed(self.lifted.values()), *self.table.marbles])
        return [each for each in nearest if each not in seated and colour in (None, each.colour)]

    def lift(self, hole: Hole, path: Path | None = None, spin: Spin | None = None) -> Marble:
        """Take the marble out of this hole, at once unless it is given a path, and return it."""
        marble = self.table.lift(hole, path, spin)
        self.won.append(marble)
        self.lifted.pop(hole, None)
        self.lifted[hole] = marble
        return marble

    def put(self, hole: Hole, marble: Marble) -> None:
        """Seat a loose marble in this hole, at once."""
        self.table.put(hole, marble)
        self.won = [each for each in self.won if each != marble]
        self._in_bowl.pop(marble, None)
        if marble == self._tapped:
            self._tapped = None

    def put_back(self, hole: Hole) -> None:
        """Put back the marble that was last lifted from this hole."""
        if hole not in self.lifted:
            raise Illegal(f"No marble has been lifted from {hole}.")
        marble = self.lifted[hole]
        # It may have gone into another hole meanwhile, and then its like will do.
        self.put(hole, marble if marble in self.loose() else self.pick(marble.colour))

    def pick(self, colour: Colour, hole: Hole | None = None) -> Marble:
        """A loose marble of this colour: the one just tapped, the hole's own, or the nearest."""
        loose = self.loose(colour)
        if not loose:
            raise Illegal(f"Every {colour} marble is on the board.")
        likeliest = (self._tapped, self.lifted.get(hole) if hole else None, *loose)
        return next(marble for marble in likeliest if marble and marble in loose)

    def tap(self, marble: Marble) -> Moves:
        """Roll a marble in the reader's cup."""
        self._in_bowl.pop(marble, None)
        self.table.cup = self._tapped = marble
        yield TAP_S
        self.table.cup = None
        yield MOVE_S - TAP_S

    def press(self, button: Button, seconds: float = PRESS_S) -> Moves:
        """Hold a button down for this long, and let it go."""
        self.table.press(button)
        yield seconds
        self.table.release(button)
        yield MOVE_S - PRESS_S

    def fill(
        self, rng: Random, holes: Sequence[Hole] = HOLES, log: Callable[[str], object] = str
    ) -> Moves:
        """Fill the empty holes at random: the whites go straight in, then the rest by the cup."""
        empty = [hole for hole in holes if hole not in self.table.seated]
        marbles = sorted(self.loose(), key=lambda marble: marble.colour is Colour.WHITE)
        pairs = list(zip(rng.sample(empty, len(empty)), marbles, strict=False))
        for hole, marble in reversed(pairs):
            if marble.colour is not Colour.WHITE:
                yield MOVE_S  # the last marble must have settled, or it would take this tap
                self.table.cup = marble
                yield TAP_S
            self.put(hole, marble)
            log(f"put {hole} {marble.colour.initial}")
            yield PRESS_S if marble.colour is Colour.WHITE else 0

    def drop(self, hole: Hole, marble: Marble) -> Moves:
        """Let go of a marble over a hole: it falls, and bounces once."""
        height = self._random.uniform(*DROP_MM)
        fall, seconds = motion.flight(hole, hole, height), motion.flight_s(height) / 2
        self.table.carry(marble, lambda t: fall(seconds + t))
        yield seconds
        seconds = motion.flight_s(height * BOUNCE)
        self.table.carry(marble, motion.flight(hole, hole, height * BOUNCE), self.tumble(seconds))
        yield seconds
        self.put(hole, marble)

    def pour(self, layout: Mapping[Hole, Colour]) -> Moves:
        """Several hands fill these empty holes, untapped. It ends as the last marble lands."""
        loose = self._random.sample(self.loose(), len(self.loose()))
        drops = []
        for hole, colour in layout.items():
            marble = next((each for each in loose if each.colour is colour), None)
            if marble is None:
                raise Illegal(f"Every {colour} marble is on the board.")
            loose.remove(marble)
            start = self._random.uniform(0, POUR_S - REACH_S)
            drops.append(after(start, self.drop(hole, marble)))
        yield from together(*drops)

    def hop(self, hole: Hole, height: float, into: Hole | None = None) -> Moves:
        """A marble flies up, and lands another way up in its own hole or an empty one."""
        seconds = motion.flight_s(height)
        marble = self.lift(hole, motion.flight(hole, into or hole, height), self.tumble(seconds))
        yield seconds
        self.put(into or hole, marble)

    def twist(self, hole: Hole, degrees: float, seconds: float) -> Moves:
        """A finger turns a marble in its seat, so that its magnet's axis swings so far."""
        marble = self.table.marble_in(hole)
        about = motion.across(self.table.magnet(marble).axis, self._random)
        self.table.turn(hole, motion.turning(motion.scaled(about, radians(degrees)), seconds))
        yield seconds
        self.table.let_go(marble)

    def tumble(self, seconds: float) -> Spin:
        """Return the spin of a marble that flies or rolls, which may end any way up."""
        return motion.turning(motion.any_turn(self._random), seconds)

    def set_bowl(self, hole: Hole, marbles: Sequence[Marble], seconds: float = BOWL_S) -> Moves:
        """Set a bowl of loose marbles down over a hole, until `take_bowl`."""
        if self._bowl:
            yield from self.take_bowl(seconds)
        x, y, _ = (at + self._random.uniform(-BOWL_AIM_MM, BOWL_AIM_MM) for at in above(hole))
        self._bowl = motion.bowl_at(x, y, self.table.seated)
        self._in_bowl = dict(zip(marbles, motion.heap(len(marbles), self._random), strict=True))
        down = motion.reach((x, y, BOWL_CARRY_MM), self._bowl, seconds)
        for marble, at in self._in_bowl.items():
            self.table.carry(marble, motion.beside(down, at), self.tumble(0))
        yield seconds
        for marble in self._in_bowl:
            self.table.let_go(marble)

    def take_bowl(self, seconds: float = BOWL_S) -> Moves:
        """Carry away the bowl of `set_bowl`, with the marbles that are still in it."""
        if not self._bowl:
            raise Illegal("There is no bowl on the board.")
        up = motion.reach(self._bowl, (*self._bowl[:2], BOWL_CARRY_MM), seconds)
        marbles, self._bowl, self._in_bowl = self._in_bowl, None, {}
        for marble, at in marbles.items():
            self.table.carry(marble, motion.beside(up, at))
        yield seconds
        for marble in marbles:
            self.table.take_away(marble)


def after(seconds: float, moves: Moves) -> Moves:
    """Wait this long, and then make the moves."""
    yield seconds
    yield from moves


def together(*hands: Moves) -> Moves:
    """Make several series of moves at the same time, as several hands would."""
    now, waiting = 0.0, [(0.0, index) for index in range(len(hands))]
    while waiting:
        due, index = heappop(waiting)
        if due > now:
            yield due - now
            now = due
        if (seconds := next(hands[index], None)) is not None:
            heappush(waiting, (now + seconds, index))


class MoveQueue:
    """A part that makes queued moves as their times come. Any thread may add to it."""

    def __init__(self) -> None:
        self._queue: deque[Moves] = deque()
        self._due = -NEVER

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def last_in_line(self) -> bool:
        """Nothing waits behind the moves that are being made."""
        return len(self._queue) == 1

    def add(self, moves: Moves) -> None:
        self._queue.append(moves)

    def step(self, now: float, orders: object = None) -> Step:
        while self._queue and now >= self._due:
            try:
                self._due = now + next(self._queue[0])
            except (StopIteration, Illegal):  # another hand may have got there first
                self._queue.popleft()
        return (), self._due if self._queue else NEVER

    def close(self) -> None:
        self._queue.clear()
