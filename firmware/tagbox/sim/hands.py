"""A pair of hands at the simulated table.

A move that takes time is a generator of the seconds to wait, so that the same move serves a
scenario's virtual clock and the real one.
"""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from math import dist, radians, tau
from random import Random

from tagbox.board import HOLES, Button, Colour, Hole
from tagbox.errors import Illegal
from tagbox.parts import NEVER, Step
from tagbox.sensing import Vector
from tagbox.sim import motion
from tagbox.sim.chips.magnet import any_direction
from tagbox.sim.motion import Path, Spin, above
from tagbox.sim.table import Marble, Table

Moves = Iterator[float]

MOVE_S = 0.4
PRESS_S = 0.1
HOLD_S = 1.0
TAP_S = 0.3
POUR_S = 2.0
REACH_S = 0.2  # between a hole and the height at which a marble is carried
CARRY_MM = 40.0
DROP_MM = (5.0, 30.0)
BOUNCE = 0.3  # of the height that it fell
HOP_MM = (3.0, 15.0)
HOVER_MM = (8.0, 25.0)  # the lowest marble in a fist
ROLL_MM_PER_S = (150.0, 400.0)
CREEP_STEP_S = 0.25
GIVE_DEGREES = 15.0  # how far fingers turn a marble without meaning to, as a standard deviation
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

    def take(self, hole: Hole, seconds: float = REACH_S) -> Moves:
        """Lift as fingers do, over time."""
        up = motion.reach(above(hole), above(hole, CARRY_MM), seconds)
        marble = self.lift(hole, up, self.give(seconds))
        yield seconds
        self.table.take_away(marble, held=True)

    def place(self, hole: Hole, marble: Marble, seconds: float = REACH_S) -> Moves:
        """Lower a marble into a hole, which need not be the one that it came from."""
        down = motion.reach(above(hole, CARRY_MM), above(hole), seconds)
        self.table.carry(marble, down, self.give(seconds))
        yield seconds
        self.put(hole, marble)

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

    def give(self, seconds: float) -> Spin:
        """Return the slight turn that fingers give a marble without meaning to."""
        angle = radians(self._random.gauss(0, GIVE_DEGREES))
        return motion.turning(motion.scaled(any_direction(self._random), angle), seconds)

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

    def bump(self, holes: Sequence[Hole] | None = None) -> Moves:
        """A knee hits the table, and these marbles hop, or all."""
        hopping = list(self.table.seated) if holes is None else holes
        return together(*(self.hop(hole, self._random.uniform(*HOP_MM)) for hole in hopping))

    def knock(self, hole: Hole, into: Hole) -> Moves:
        """A sleeve rolls a marble out of its hole and into an empty one, past any between."""
        path, seconds = self._roll(hole, above(into))
        marble = self.lift(hole, path, self.tumble(seconds))
        yield seconds
        self.put(into, marble)

    def sweep(self, holes: Sequence[Hole]) -> Moves:
        """An arm rolls these marbles off the near edge, past the holes on the way."""

        def roll_off(hole: Hole) -> Moves:
            x, y, z = above(Hole.at(hole.column, HOLES[-1].row))
            path, seconds = self._roll(hole, (x + self._random.uniform(-20, 20), y + 50, z))
            marble = self.lift(hole, path, self.tumble(seconds))
            yield seconds
            self.table.take_away(marble)

        return together(*(after(self._random.uniform(0, 0.3), roll_off(hole)) for hole in holes))

    def hover(
        self, hole: Hole, marbles: Sequence[Marble], seconds: float, height: float | None = None
    ) -> Moves:
        """A fist of loose marbles hangs over a hole, the first of them lowest."""
        low = self._random.uniform(*HOVER_MM) if height is None else height
        down = motion.reach(above(hole, low + CARRY_MM), above(hole, low), REACH_S)
        fist = motion.shaking(lambda t: down(min(t, seconds + 2 * REACH_S - t)), self._random)
        for marble, at in zip(marbles, motion.FIST, strict=False):
            self.table.carry(marble, motion.beside(fist, at), self.tumble(0))
        yield seconds + 2 * REACH_S
        for marble in marbles:
            self.table.take_away(marble)

    def lay_phone(self, hole: Hole) -> Moves:
        """Lay a phone on the marbles, its loudspeaker near this hole, until `take_phone`."""
        x, y, _ = (at + self._random.uniform(-15, 15) for at in above(hole))
        heading = self._random.uniform(0, tau)
        for height in (40, 20, 10, 4, 0):
            place = (x, y, motion.ON_THE_MARBLES_MM + height)
            self.table.stray("phone", motion.phone(place, heading))
            yield REACH_S / 4

    def take_phone(self) -> None:
        """Take away the phone of `lay_phone`."""
        self.table.stray("phone", None)

    def creep(self, hole: Hole, strength: float, seconds: float) -> Moves:
        """A stray field grows to so many mT at this hole, and stays until `end_creep`."""
        steps = max(1, round(seconds / CREEP_STEP_S))
        for step in range(1, steps + 1):
            self.table.stray("creep", motion.under(hole, strength * step / steps))
            yield seconds / steps

    def end_creep(self) -> None:
        """Take away the stray field of `creep`."""
        self.table.stray("creep", None)

    def _roll(self, hole: Hole, to: Vector) -> tuple[Path, float]:
        seconds = dist(above(hole), to) / self._random.uniform(*ROLL_MM_PER_S)
        return motion.supported(motion.line(above(hole), to, seconds)), seconds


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
