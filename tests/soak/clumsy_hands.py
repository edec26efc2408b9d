"""Whatever a hand may do with one marble, composed at random from plain motions at any speed."""

from math import cos, dist, exp, hypot, inf, log, pi, radians, sin, tau

from tagbox.board import HOLES
from tagbox.sim import motion
from tagbox.sim.chips.magnet import any_direction
from tagbox.sim.motion import above, scaled, total
from tests.sim.slips import CARRY_MM, nearest, supported, tremor

FLICK_S, USUAL_S, SLOWEST_S = 0.05, 0.5, 12.0
SLOW = 0.25  # the share of motions that may take longer than usual
FASTEST_MM_PER_S = 1500
STEADYING_S = 0.1  # a tremor grows and dies away over this long, so that no path jumps
TOUCH_S = 0.5  # a marble that is back for less than this has hardly been put down
HOP_MM = (1.0, 30.0)
TILT_MM = (1.0, 6.0)  # sideways, up the rim of its hole
SLIDE_MM = (10.0, 27.0)  # any further and it would meet the next marble
CLEAR_MM = 2 * motion.RADIUS_MM + 3  # it passes over the other marbles
HELD_MM = 8.0  # over an empty hole: any lower, with a tremor, and it is as good as put in
HIGHEST_MM = 50.0


class Grip:
    """A marble, in `hole` or else in a hand. Its gestures are over by about `deadline`."""

    def __init__(self, rig, random, marble, hole, story, deadline=inf):
        self.rig, self.table, self.hands, self.random = rig, rig.table, rig.hands, random
        self.marble, self.hole, self.story, self.deadline = marble, hole, story, deadline
        self.place = above(hole) if hole else above(random.choice(HOLES), 2 * HIGHEST_MM)
        self.was_out = hole is None  # it has done more than turn, tilt and hop
        self._left, self._landed = inf, -inf

    @property
    def leaves_at(self):
        """When a lift that starts now would really have begun."""
        return self._left if self.rig.now - self._landed < TOUCH_S else self.rig.now

    # Gestures.

    def fiddle(self):
        """It ends in the hole where it began."""
        for _ in range(self.random.randint(1, 3)):
            yield from self.random.choice((self.turn, self.tilt, self.hop, self._outing))()

    def _outing(self):
        home = self.hole
        yield from self.wander()
        yield from self.set_down(home)

    def wander(self):
        """Out of its hole, if it is in one, and about the board."""
        if self.hole:
            yield from self.random.choice((self.slide, self.hover))()
        for _ in range(self.random.randint(0, 2)):
            yield from self.random.choice((self.turn, self.hover, self.carry))()

    def carry_off(self):
        if self.hole:
            yield from self._reach("lift", above(self.hole, CARRY_MM))
        yield from self._reach("carry off", (*self.place[:2], 2 * HIGHEST_MM), 0.08)
        self.table.take_away(self.marble)

    # Plain motions.

    def turn(self):
        degrees, seconds = self.random.uniform(10, 360), self._seconds()
        turn = motion.turning(scaled(any_direction(self.random), radians(degrees)), seconds)
        self._tell(f"turn {degrees:.0f}°", seconds)
        if self.hole:
            in_the_fingers = self.rig.now - self._landed < TOUCH_S
            self.table.turn(self.hole, turn)
            yield seconds
            self._landed = self.rig.now if in_the_fingers else self._landed
            self.table.let_go(self.marble)
        else:
            yield from self._go(self._held(motion.staying(self.place), seconds), turn, seconds)

    def tilt(self):
        """A fingertip rocks it up the rim of its hole, and lets it back."""
        hole, seconds, aside = self.hole, self._seconds(), self._aside(TILT_MM)
        roll = scaled((-aside[1], aside[0], 0.0), 1 / motion.RADIUS_MM)

        def share(t):
            return sin(pi * min(t / seconds, 1))

        path = self._held(lambda t: total(above(hole), scaled(aside, share(t))), seconds, 0.2)
        self._tell(f"tilt {hypot(*aside):.1f} mm", seconds)
        yield from self._go(path, lambda t: scaled(roll, share(t)), seconds)
        self._land(hole)

    def hop(self):
        hole, height = self.hole, self._any(*HOP_MM)
        seconds = motion.flight_s(height)
        self._tell(f"hop {height:.0f} mm", seconds)
        yield from self._go(motion.flight(hole, hole, height), self.hands.tumble(seconds), seconds)
        self._land(hole)

    def slide(self, into=None):
        """It rolls over the plate: a little way from its hole, or into an empty one."""
        on_the_plate = above(self.hole, motion.ROLLING_MM)
        to = above(into) if into else total(on_the_plate, self._aside(SLIDE_MM))
        seconds, self.was_out = self._seconds(dist(self.place, to)), True
        roll = scaled((self.place[1] - to[1], to[0] - self.place[0], 0.0), 1 / motion.RADIUS_MM)
        self._tell(f"slide to {into or _told(to)}", seconds)
        path = self._held(motion.line(self.place, to, seconds), seconds, 0.2)
        yield from self._go(path, motion.turning(roll, seconds), seconds)
        if into:
            self._land(into)

    def hover(self):
        under = nearest(self.place)
        lowest = 2.0 if self.hole else CLEAR_MM if under in self.table.seated else HELD_MM
        yield from self._reach("move", (*self.place[:2], self._any(lowest, HIGHEST_MM)))
        seconds = self._seconds()
        self._tell("hover", seconds)
        yield from self._go(self._held(motion.staying(self.place), seconds), None, seconds)

    def carry(self, hole=None):
        height = self.random.uniform(CLEAR_MM, HIGHEST_MM)
        if self.place[2] < CLEAR_MM:
            yield from self._reach("raise", (*self.place[:2], height))
        yield from self._reach("carry", above(hole or self.random.choice(HOLES), height))

    def set_down(self, hole):
        """It is lowered all the way, or let fall."""
        if nearest(self.place) is not hole:
            yield from self.carry(hole)
        if self.random.random() < 0.7:
            yield from self._reach("set down", above(hole))
        else:
            height = self.random.uniform(2, 20)
            yield from self._reach("move", above(hole, height))
            fall, seconds = motion.flight(hole, hole, height), motion.flight_s(height) / 2
            self._tell("let fall", seconds)
            yield from self._go(lambda t: fall(seconds + t), self.hands.tumble(seconds), seconds)
        self._land(hole)

    def _reach(self, name, to, seconds=None):
        seconds, self.was_out = seconds or self._seconds(dist(self.place, to)), True
        self._tell(f"{name} to {_told(to)}", seconds)
        path = self._held(motion.reach(self.place, to, seconds), seconds)
        yield from self._go(path, self.hands.give(seconds), seconds)

    def _go(self, path, spin, seconds):
        if self.hole:
            self._left = self.leaves_at
            self.hands.lift(self.hole, path, spin)
        else:
            self.table.carry(self.marble, path, spin)
        self.hole, self.place = None, path(seconds)
        yield seconds

    def _land(self, hole):
        self.hands.put(hole, self.marble)
        self.hole, self.place, self._landed = hole, above(hole), self.rig.now

    def _held(self, path, seconds, freedom=1.0):
        """With a hand's tremor, of which a marble that is pressed to the board shows less."""
        off = tremor(self.random)

        def held(t):
            size = freedom * max(0.0, min(1.0, t / STEADYING_S, (seconds - t) / STEADYING_S))
            (x, y, z), (dx, dy, dz) = path(t), off(t)
            return x + size * dx, y + size * dy, z + size * dz

        return supported(held)

    def _seconds(self, millimetres=0.0):
        wanted = self._any(FLICK_S, SLOWEST_S if self.random.random() < SLOW else USUAL_S)
        spare = (self.deadline - self.rig.now) / 3  # leaving time for the motions to come
        return max(min(wanted, spare), FLICK_S, millimetres / FASTEST_MM_PER_S)

    def _any(self, least, most):
        """Each doubling is as likely as the next."""
        return exp(self.random.uniform(log(least), log(most)))

    def _aside(self, millimetres):
        far, heading = self.random.uniform(*millimetres), self.random.uniform(0, tau)
        return far * cos(heading), far * sin(heading), 0.0

    def _tell(self, what, seconds):
        self.story.append(f"{what} in {seconds:.2f} s")


def _told(place):
    hole = nearest(place)
    aside = dist(place[:2], above(hole)[:2])
    return f"{hole}" + f" {aside:.0f} mm aside" * (aside > 1) + f" {place[2]:.0f} mm up"
