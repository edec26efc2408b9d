"""One hole's readings become its state. A seated marble is still, and a hand is not."""

from collections import deque
from math import dist, hypot, log

from tagbox import reference
from tagbox.board import Colour, Hole
from tagbox.config import FieldGridConfig, GridConfig
from tagbox.drivers.grid import Sample, Vector
from tagbox.parts import Message
from tagbox.sensing import Lifted, Placed
from tagbox.sensing.grades import Grades
from tagbox.sensing.moment import ZERO, Moment, mean_of, minus, plus, spill

MAX_OFFSET_MT = 1.9  # 1 mT on each axis, the Earth's field and noise: any more is a magnet
DEAD_AFTER = 4  # readings missed in a row
BOUNCE_S = 0.005  # a switch must stay empty for this long

AVERAGED = 5  # readings
STILL_MT = 0.15  # five times the noise between two readings
STILL_SHARE = 0.07  # of a strong field, so that a neighbour's landing does not unsettle it
RESTLESS_S = 0.15  # a marble that is dropped has stopped bouncing by then
SHAKY_MT = 0.09  # from the mean of a few readings: four times the noise
WARY_S = 0.7  # how long a field that could be a hand's must be still
BARE_MT = 0.3  # a field this near the stored baseline is an empty hole's
FADED = 0.45  # of a seated marble's field: no turn of the marble leaves so little

# For graded marbles, as shares of the weakest colour's weight.
PRESENT = 0.62
ABSENT = 0.45
TURNED = 0.7  # a seated marble's field changes by more than a phone can change it
LIFTED = 0.25  # of the marble's own weight: about 7 mm up
SAME_MARBLE = 0.1  # between the logarithms of two of its weights
OTHER_MARBLE = 0.25


class HoleFilter:
    """For uniform marbles: hysteresis on the field's strength, and settling.

    A grid that only tells full from empty needs only the second.
    """

    def __init__(self, hole: Hole, grid: GridConfig) -> None:
        self.hole = hole
        self._grid = grid if isinstance(grid, FieldGridConfig) else FieldGridConfig()
        self._calibrates = grid.needs_calibrating
        self.seated = False
        self.own = ZERO  # the seated marble's field
        self.spilt = ZERO  # the neighbours' marbles', where they are allowed for
        self.reading: Sample | bool | None = None  # None while the sensor is silent
        self.misses = 0
        self.fell: tuple[float, int] | None = None  # when, and at which conversion
        self.still_since = 0.0
        self._recent: deque[Vector] = deque(maxlen=AVERAGED)  # all near the anchor
        self._anchor, self._leeway = ZERO, -1.0
        self._changing_since: float | None = None
        self._decided = False  # nothing can happen until the field moves
        self.rebase(None)

    def rebase(self, baseline: Vector | None) -> None:
        """With no baseline, the thresholds rise clear of any offset that the sensor may have."""
        self.baseline = baseline if self._calibrates else None
        self.zero = self.baseline or ZERO  # the baseline as it has drifted
        uncalibrated = self._calibrates and baseline is None
        allowance = max(0.0, MAX_OFFSET_MT - self._grid.absent_mt) if uncalibrated else 0.0
        self.present_mt = self._grid.present_mt + allowance
        self.absent_mt = self._grid.absent_mt + allowance
        self._decided = False

    @property
    def field(self) -> Vector | None:
        return self.reading[0] if isinstance(self.reading, tuple) else None

    @property
    def mean(self) -> Vector:
        """The field since it last moved, with less noise."""
        return mean_of(self._recent)

    def net(self) -> Vector:
        """`mean`, less all that does not come from this hole."""
        return minus(self.mean, plus(self.zero, self.spilt))

    @property
    def strength(self) -> float | bool | None:
        reading = self.reading
        return dist(reading[0], self.zero) if isinstance(reading, tuple) else reading

    @property
    def settled(self) -> bool:
        return self.reading is not None and self._changing_since is None and self.fell is None

    @property
    def steady(self) -> bool:
        """Whether `mean` is a full average."""
        return self.settled and len(self._recent) >= AVERAGED - 1

    @property
    def dead(self) -> bool:
        return self.misses >= DEAD_AFTER

    @property
    def full(self) -> bool:
        strength = self.strength or False
        return strength if isinstance(strength, bool) else strength > self.present_mt

    @property
    def empty(self) -> bool:
        strength = self.strength
        return strength is False or (isinstance(strength, float) and strength < self.absent_mt)

    @property
    def faint(self) -> bool:
        """Far too weak to be a marble's, even one that is badly seated."""
        return (self.strength or 0.0) < self.absent_mt * 0.8

    def miss(self, misses: int = 1) -> None:
        """A bus error means unknown, never taken."""
        self.reading = self.fell = None
        self.misses += misses
        self._decided = False
        if self.dead:
            self._changing_since, self._leeway = None, -1.0

    def see(self, reading: Sample | bool, now: float) -> list[Message]:
        self.reading, self.misses = reading, 0
        if isinstance(reading, tuple):
            field = reading[0]
            if dist(field, self._anchor) > self._leeway:
                self._moved(field, now)
            self._recent.append(field)
            if self._decided:
                return []
        news = self._watch_marble(reading, now) if self.seated else self._await_marble(now)
        self._decided = self.settled and self._clear_cut()
        return news

    def _clear_cut(self) -> bool:
        """Whether the field is too far from its threshold to cross it while counting as still."""
        threshold = self.absent_mt if self.seated else self.present_mt
        return abs((self.strength or 0.0) - threshold) > 2 * self._leeway

    def _moved(self, field: Vector, now: float) -> None:
        self._anchor, self.still_since, self._decided = field, now, False
        noise = max(STILL_MT, (self._grid.present_mt - self._grid.absent_mt) / 2)
        self._leeway = max(noise, STILL_SHARE * dist(field, self.zero))
        self._recent.clear()
        for marbles in (self.spilt, plus(self.spilt, self.own)):  # without its own, and with
            bare = self.baseline and dist(field, plus(self.baseline, marbles)) < BARE_MT
            if bare and dist(field, plus(self.zero, marbles)) > 2 * BARE_MT:
                self.zero = self.baseline or ZERO  # a stray field was being taken off, and has gone

    def _await_marble(self, now: float) -> list[Message]:
        if not self.full:
            self._changing_since = None
        elif (landed := self._come_to_rest(now)) is not None:
            return [self._seat(now - landed)]
        return []

    def _watch_marble(self, reading: Sample | bool, now: float) -> list[Message]:
        if self._gone():
            count = reading[1] if isinstance(reading, tuple) else 0
            if self.fell is None:
                self.fell = now, count
            elif count != self.fell[1] or (reading is False and now - self.fell[0] >= BOUNCE_S):
                return [self._unseat()]  # a second look agrees
            return []
        self.fell = None
        if isinstance(reading, bool) or not self._changed():
            self._changing_since = None
        elif (landed := self._come_to_rest(now)) is not None:
            return self._reconsider(now - landed)
        return []

    def _come_to_rest(self, now: float) -> float | None:
        """When a change began, once it has been still for too long to be something passing."""
        began = self._changing_since = now if self._changing_since is None else self._changing_since
        still_for = now - max(began, self.still_since)
        if still_for < reference.SETTLE_S:
            return None
        if still_for < WARY_S and self._recent and self._like_a_hand(self.still_since - began):
            return None
        self._changing_since = None
        return began

    def _like_a_hand(self, restless_for: float) -> bool:
        """A marble that is held over a hole is weaker than one in it, and takes a while to stop."""
        return hypot(*self.net()) < 1.6 * self.present_mt and self._shaky(restless_for)

    def _shaky(self, restless_for: float) -> bool:
        mean = self.mean
        return restless_for > RESTLESS_S or any(dist(f, mean) > SHAKY_MT for f in self._recent)

    def _gone(self) -> bool:
        return self.empty

    def _changed(self) -> bool:
        return (self.strength or 0.0) < FADED * hypot(*self.own)

    def _reconsider(self, ago: float) -> list[Message]:
        """The marble has left, and what remains grew while it was there."""
        self.zero = minus(self.mean, self.spilt)
        return [self._unseat()]

    def _seat(self, ago: float) -> Placed:
        self.seated, self.own = True, self.net() if self._recent else ZERO
        return Placed(self.hole, ago)

    def _unseat(self) -> Lifted:
        self.seated, self.own, self.fell, self._changing_since = False, ZERO, None, None
        return Lifted(self.hole)


class GradedFilter(HoleFilter):
    """For graded marbles: it goes by the magnet's moment, with the neighbours' taken off."""

    def __init__(
        self, hole: Hole, grid: GridConfig, grades: Grades, board: dict[Hole, "GradedFilter"]
    ) -> None:
        """It joins `board`, through which it tells its neighbours of its marble."""
        super().__init__(hole, grid)
        self.grades = grades
        self.colour: Colour | None = None  # these two are of its marble, or of its last one
        self._weight = 0.0
        self._board = board
        self._spill: dict[Hole, Vector] = {}
        board[hole] = self

    @property
    def full(self) -> bool:
        return self._share() > PRESENT and (self.baseline is not None or self._unbased_full())

    @property
    def empty(self) -> bool:
        return self._share() < ABSENT

    faint = empty

    def weigh_again(self) -> Moment:
        """The seated marble, now that more is known of its neighbours."""
        self.own = self.net()
        self._tell_neighbours()
        return Moment.of(self.own)

    def disturbed(self) -> bool:
        """Whether the seated marble weighs so differently now that something else must be near."""
        return abs(log(self._weigh(self.own) / self._weight)) > 2 * SAME_MARBLE

    def _clear_cut(self) -> bool:
        return self.full if self.seated else self.empty

    def _unbased_full(self) -> bool:
        return not self._calibrates or super().full

    def _weakest(self) -> float:
        return min(self.grades.centres.values())

    def _share(self) -> float:
        """The latest reading, roughly, as a share of the weakest colour's."""
        x, y, z = minus(self.field or self.zero, plus(self.zero, self.spilt))
        return hypot(x, y, z / 2) / self.grades.gains.get(self.hole, 1.0) / self._weakest()

    def _weigh(self, field: Vector) -> float:
        return max(self.grades.weigh(self.hole, Moment.of(field)), 1e-6)

    def _like_a_hand(self, restless_for: float) -> bool:
        moment = Moment.of(self.net())
        if not self.full:
            return restless_for > RESTLESS_S
        if not self.grades.fits(self.hole, moment):
            return True
        weakest = self.grades.centres[self.grades.nearest(self.hole, moment)] == self._weakest()
        return weakest and self._shaky(restless_for)

    def _gone(self) -> bool:
        return self._share() * self._weakest() < LIFTED * self._weight

    def _changed(self) -> bool:
        return not self.full or dist(self.net(), self.own) > TURNED * self._weakest()

    def _reconsider(self, ago: float) -> list[Message]:
        """The marble was spun by a bump, or changed for another, or has left a stray field."""
        if not self.full:
            return [self._unseat()]
        moment = Moment.of(self.net())
        change = abs(log(self._weigh(self.net()) / self._weight))
        colour = self.grades.nearest(self.hole, moment)
        if change > OTHER_MARBLE or (change > 1.5 * SAME_MARBLE and colour is not self.colour):
            return [self._unseat(), self._seat(ago)]
        self.weigh_again()
        return []

    def _seat(self, ago: float) -> Placed:
        self.seated = True
        moment = self.weigh_again()
        weight = self._weigh(self.own)
        back = self._weight and abs(log(weight / self._weight)) < SAME_MARBLE
        self.colour = self.grades.colour(self.hole, moment) or (self.colour if back else None)
        self._weight = weight
        return Placed(self.hole, ago, self.colour)

    def _unseat(self) -> Lifted:
        lifted = super()._unseat()
        self._tell_neighbours()
        return lifted

    def _tell_neighbours(self) -> None:
        old, self._spill = self._spill, spill(self.hole, self.own)
        for hole in (old.keys() | self._spill.keys()) & self._board.keys():
            other = self._board[hole]
            other.spilt = plus(minus(other.spilt, old.get(hole, ZERO)), self._spill.get(hole, ZERO))
            other._decided = False
