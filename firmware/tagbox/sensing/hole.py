"""One hole's readings become its state. A seated marble is still, and a hand is not."""

from collections import deque
from itertools import takewhile
from math import dist, hypot

from tagbox import reference
from tagbox.board import Hole
from tagbox.config import FieldGridConfig, GridConfig
from tagbox.drivers.grid import Sample, Vector
from tagbox.parts import Message
from tagbox.sensing import Lifted, Placed
from tagbox.sensing.moment import ZERO, mean_of, minus, plus

MAX_OFFSET_MT = 1.9  # 1 mT on each axis, the Earth's field and noise: any more is a magnet
DEAD_AFTER = 4  # readings missed in a row
BOUNCE_S = 0.005  # a switch must stay empty for this long

AVERAGED = 5  # readings
STILL_MT = 0.15  # five times the noise between two readings
STILL_SHARE = 0.07  # of a strong field, so that a neighbour's landing does not unsettle it
RESTLESS_S = 0.15  # a marble that is dropped has stopped bouncing by then
SHAKY_MT = 0.09  # from the mean of a few readings: four times the noise
WARY_S = 0.6  # how long a field that could be a hand's must be still: the topics are due in 1 s
BARE_MT = 0.3  # a field this near the stored baseline is an empty hole's
FADED = 0.45  # of a seated marble's field: no turn of the marble leaves so little

# For graded marbles, as shares of the weakest colour's weight.
PRESENT = 0.62
ABSENT = 0.45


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
        self._read_at: deque[float] = deque(maxlen=AVERAGED)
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
            self._read_at.append(now)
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
        crept = dist(field, self._anchor) < self._leeway + STILL_MT
        landing = crept and not self.seated and self._changing_since is not None
        self.still_since = self._as_now_since(field, now) if landing else now
        self._anchor, self._decided = field, False
        noise = max(STILL_MT, (self._grid.present_mt - self._grid.absent_mt) / 2)
        self._leeway = max(noise, STILL_SHARE * dist(field, self.zero))
        self._recent.clear()
        if crept:  # perhaps until it cancels a marble's field, which must not look like a lift
            return
        for marbles in (self.spilt, plus(self.spilt, self.own)):  # without its own, and with
            bare = self.baseline and dist(field, plus(self.baseline, marbles)) < BARE_MT
            if bare and dist(field, plus(self.zero, marbles)) > 2 * BARE_MT:
                self.zero = self.baseline or ZERO  # a stray field was being taken off, and has gone

    def _as_now_since(self, field: Vector, now: float) -> float:
        """A neighbour's landing can leave the field so near the leeway that noise crosses later."""
        readings = zip(reversed(self._recent), reversed(self._read_at), strict=False)
        alike = takewhile(lambda reading: dist(reading[0], field) < SHAKY_MT, readings)
        return min((at for _, at in alike), default=now)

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
