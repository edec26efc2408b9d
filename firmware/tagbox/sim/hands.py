"""A pair of hands at the simulated table.

A move that takes time is a generator of the seconds to wait, so that the same move serves a
scenario's virtual clock and the real one.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random

from tagbox.board import HOLES, Button, Colour, Hole
from tagbox.errors import Illegal
from tagbox.parts import NEVER, Step
from tagbox.sim.table import Marble, Table

Moves = Iterator[float]

MOVE_S = 0.4
PRESS_S = 0.1
HOLD_S = 1.0
TAP_S = 0.3


class Hands:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.lifted: dict[Hole, Marble] = {}  # the last from each hole, most recent last
        self._tapped: Marble | None = None

    def loose(self, colour: Colour | None = None) -> list[Marble]:
        """Marbles off the board, those most recently lifted first."""
        seated = set(self.table.seated.values())
        nearest = dict.fromkeys([*reversed(self.lifted.values()), *self.table.marbles])
        return [each for each in nearest if each not in seated and colour in (None, each.colour)]

    def lift(self, hole: Hole) -> Marble:
        marble = self.table.lift(hole)
        self.lifted.pop(hole, None)
        self.lifted[hole] = marble
        return marble

    def put(self, hole: Hole, marble: Marble) -> None:
        self.table.put(hole, marble)
        if marble == self._tapped:
            self._tapped = None

    def put_back(self, hole: Hole) -> None:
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
        self.table.cup = self._tapped = marble
        yield TAP_S
        self.table.cup = None
        yield MOVE_S - TAP_S

    def press(self, button: Button, seconds: float = PRESS_S) -> Moves:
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
