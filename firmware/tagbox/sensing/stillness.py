"""Whether a field has come to rest. A seated marble is still, and a hand is not."""

from collections import deque
from collections.abc import Iterator
from math import dist, inf

from msgspec import Struct

from tagbox.drivers.grid import Vector
from tagbox.sensing.moment import ZERO, mean_of, minus

STILL_MT = 0.15  # five times the noise between two readings
STILL_SHARE = 0.07  # of a strong field, so that a neighbour's landing does not unsettle it
KEPT = 64  # readings: over a second and a half at the fastest pace
AVERAGED = 8

DROP_S = 0.15  # a marble that is dropped has stopped bouncing by then
WARY_S = 0.6  # how long a field that could be a hand's must be still: the topics are due in 1 s
STOPPED_S = 1.5  # and one that grew by degrees, which may only be creeping
REVIEW_S = 0.5  # between two looks at a field that has not moved


class Rest(Struct, frozen=True):
    """A run of readings that agree, up to now, and how the field came to it."""

    field: Vector  # their mean
    since: float  # as far back as was looked
    now: float
    stirred: float | None  # when the field left its last rest, unless this is still that one
    unrest: float  # for how long it moved in between
    shift: Vector  # and by how much
    crept: bool  # by so little that it may not have stopped

    @property
    def lasted(self) -> float:
        return self.now - self.since

    @property
    def abrupt(self) -> bool:
        """Whether it came as a dropped marble does, rather than in a hand."""
        return self.unrest <= DROP_S


class Trail:
    """A sensor's last readings, and the last rest among them that was explained."""

    def __init__(self, noise: float) -> None:
        self._noise = max(STILL_MT, noise)
        self._readings: deque[tuple[float, Vector]] = deque(maxlen=KEPT)
        self.stirred: float | None = None
        self.fresh = True  # no rest has been explained yet
        self.wake()

    def wake(self) -> None:
        """The last explanation no longer holds."""
        self._resting, self._leeway, self._review = ZERO, -1.0, -inf

    def clear(self) -> None:
        self._readings.clear()
        self.stirred = None
        self.wake()

    def add(self, field: Vector, now: float) -> bool:
        """Whether the reading needs explaining. Nearly all do not, so this must be quick."""
        self._readings.append((now, field))
        if self.stirred is None:
            if dist(field, self._resting) <= self._leeway:
                return now >= self._review
            self.stirred = now
        return True

    def rest(self, bare: Vector, enough: float) -> Rest:
        """The readings that agree with the latest, followed back for `enough` seconds."""
        now, latest = self._readings[-1]
        since, run, leeway = now, [], self._leeway_at(latest, bare)
        for at, field in reversed(self._readings):
            if dist(field, latest) > leeway or now - since >= enough:
                break
            since = at
            run.append(field)
        mean = mean_of(run[:AVERAGED])
        unrest = 0.0 if self.stirred is None or self.fresh else since - self.stirred
        crept = dist(mean, self._resting) < 2 * self._leeway
        return Rest(mean, since, now, self.stirred, unrest, minus(mean, self._resting), crept)

    def explained(self, rest: Rest, bare: Vector) -> None:
        self._resting, self._leeway = rest.field, self._leeway_at(rest.field, bare)
        self._review, self.stirred, self.fresh = rest.now + REVIEW_S, None, False

    def backwards(self) -> Iterator[tuple[float, Vector]]:
        return reversed(self._readings)

    def mean_since(self, moment: float) -> Vector | None:
        fields = [field for at, field in self._readings if at >= moment]
        return mean_of(fields) if fields else None

    def _leeway_at(self, field: Vector, bare: Vector) -> float:
        return max(self._noise, STILL_SHARE * dist(field, bare))
