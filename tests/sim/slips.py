"""The slips and stray magnets that the tests throw at the board, and that no scenario line has."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, dist, radians, sin, sqrt, tau
from random import Random

from tagbox import reference
from tagbox.board import HOLES, Hole
from tagbox.sensing import Vector
from tagbox.sim import motion
from tagbox.sim.chips.magnet import Disc, Magnet, any_direction
from tagbox.sim.hands import REACH_S, Hands, Moves, after, together
from tagbox.sim.motion import (
    PLATE_MM,
    RADIUS_MM,
    ROLLING_MM,
    Path,
    Spin,
    Stray,
    above,
    field_at,
    total,
)
from tagbox.sim.table import Marble

CARRY_MM = 40.0
HOP_MM = (3.0, 15.0)
HOVER_MM = (8.0, 25.0)  # the lowest marble in a fist
ROLL_MM_PER_S = (150.0, 400.0)
CREEP_STEP_S = 0.25
GIVE_DEGREES = 15.0  # how far fingers turn a marble without meaning to, as a standard deviation
SEAT_MM = sqrt(RADIUS_MM**2 - PLATE_MM**2)  # a hole's radius
TREMOR = ((8.0, 12.0), (0.05, 0.2))  # Hz and mm, on each axis
SWAY = ((0.4, 1.5), (0.5, 2.0))
# Where the marbles in a fist are, from the lowest.
FIST = ((0, 0, 0), (21, 0, 7), (-10, 18, 7), (-10, -18, 7), (3, 0, 26), (-19, 0, 26))
SPEAKER = Disc(8.0, 1.5, 1200.0)  # what leaks from one in a phone: a guess
SPEAKERS_APART_MM = 130.0
ON_THE_MARBLES_MM = RADIUS_MM + 4  # the middle of a phone that lies there


class ClumsyHands(Hands):
    """Hands that take their time, bump the table, and bring magnets near."""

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

    def give(self, seconds: float) -> Spin:
        """Return the slight turn that fingers give a marble without meaning to."""
        angle = radians(self._random.gauss(0, GIVE_DEGREES))
        return motion.turning(motion.scaled(any_direction(self._random), angle), seconds)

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
        fist = shaking(lambda t: down(min(t, seconds + 2 * REACH_S - t)), self._random)
        for marble, at in zip(marbles, FIST, strict=False):
            self.table.carry(marble, motion.beside(fist, at), self.tumble(0))
        yield seconds + 2 * REACH_S
        for marble in marbles:
            self.table.take_away(marble)

    def lay_phone(self, hole: Hole) -> Moves:
        """Lay a phone on the marbles, its loudspeaker near this hole, until `take_phone`."""
        x, y, _ = (at + self._random.uniform(-15, 15) for at in above(hole))
        heading = self._random.uniform(0, tau)
        for height in (40, 20, 10, 4, 0):
            place = (x, y, ON_THE_MARBLES_MM + height)
            self.table.stray("phone", phone(place, heading))
            yield REACH_S / 4

    def take_phone(self) -> None:
        """Take away the phone of `lay_phone`."""
        self.table.stray("phone", None)

    def creep(self, hole: Hole, strength: float, seconds: float) -> Moves:
        """A stray field grows to so many mT at this hole, and stays until `end_creep`."""
        steps = max(1, round(seconds / CREEP_STEP_S))
        for step in range(1, steps + 1):
            self.table.stray("creep", under(hole, strength * step / steps))
            yield seconds / steps

    def end_creep(self) -> None:
        """Take away the stray field of `creep`."""
        self.table.stray("creep", None)

    def _roll(self, hole: Hole, to: Vector) -> tuple[Path, float]:
        seconds = dist(above(hole), to) / self._random.uniform(*ROLL_MM_PER_S)
        return supported(motion.line(above(hole), to, seconds)), seconds


def supported(path: Path) -> Path:
    """No marble goes through the plate: it rolls over it, and down the rim of each hole."""

    def held_up(t: float) -> Vector:
        x, y, z = path(t)
        if z >= ROLLING_MM:
            return x, y, z
        from_rim = max(0.0, SEAT_MM - dist((x, y, 0.0), above(nearest((x, y, z)))))
        return x, y, max(z, PLATE_MM + sqrt(RADIUS_MM**2 - from_rim**2))

    return held_up


def nearest(place: Vector) -> Hole:
    column, row = round(place[0] / reference.PITCH_MM), round(place[1] / reference.PITCH_MM)
    return Hole.at(min(max(column, 0), reference.COLUMNS - 1), min(max(row, 0), reference.ROWS - 1))


def tremor(random: Random) -> Path:
    """How far a hand is from where it means to be: none is still."""
    waves = [
        [
            (tau * random.uniform(*hz), random.uniform(*mm), random.uniform(0, tau))
            for hz, mm in (TREMOR, SWAY)
        ]
        for _ in "xyz"
    ]

    def off(t: float) -> Vector:
        x, y, z = [a * sin(u * t + p) + b * sin(v * t + q) for (u, a, p), (v, b, q) in waves]
        return x, y, z

    return off


def shaking(path: Path, random: Random) -> Path:
    off = tremor(random)
    # Cached, since it is asked for each marble in the hand at each sensor.
    return lru_cache(maxsize=1)(supported(lambda t: total(path(t), off(t))))


def speaker(place: Vector, strength: float = 1.0) -> Stray:
    disc = Disc(SPEAKER.diameter, SPEAKER.height, SPEAKER.remanence * strength)
    magnet = Magnet(disc, (0.0, 0.0, 1.0))
    return lambda sensor: field_at(sensor, magnet, place)


def under(hole: Hole, strength: float) -> Stray:
    """A magnet beneath the box, which gives so many mT at this hole's sensor."""
    place, sensor = above(hole, -reference.GAP_MM - 30), above(hole, -reference.GAP_MM)
    return speaker(place, strength / speaker(place)(sensor)[2])


def phone(place: Vector, heading: float) -> Stray:
    """Its loudspeaker is at `place`, and its weaker earpiece lies towards `heading`."""
    length = (SPEAKERS_APART_MM * cos(heading), SPEAKERS_APART_MM * sin(heading), 0.0)
    loud, ear = speaker(place), speaker(total(place, length), -0.5)
    return lambda sensor: total(loud(sensor), ear(sensor))
