"""What each sensor reads with no marble: measured on the empty board, then followed in memory.

Only a calibration is stored. So an idle box writes nothing, and no stray field outlasts its cause.
"""

from collections import defaultdict, deque
from collections.abc import Iterable
from math import dist, hypot

from tagbox.board import Hole
from tagbox.drivers.grid import Vector
from tagbox.sensing.hole import MAX_OFFSET_MT, HoleFilter
from tagbox.sensing.moment import ZERO, mean_of, minus, plus

STEADY_MT = 0.4  # a result whose two bytes come from different conversions is 0.31 mT out
FOLLOW_S = 0.25
CREEP_MT = 0.2  # between two looks: any more is something that was moved
CREPT_MT = 0.25  # under a marble, any less may be the marble's own doing
STEP_S = 2.0  # no hand is still for so long
STRAY_MT = 0.7  # more than warmth and a turn of the box explain
STRAY_S = 5.0


class Average:
    """Each hole's mean field over several scans."""

    def __init__(self) -> None:
        self.scans = 0
        self._fields: dict[Hole, list[Vector]] = defaultdict(list)

    def add(self, sensors: Iterable[HoleFilter]) -> None:
        fields = {sensor.hole: sensor.field for sensor in sensors if sensor.field is not None}
        self.scans += bool(fields)
        for hole, field in fields.items():
            self._fields[hole].append(field)

    def means(self) -> dict[Hole, Vector]:
        return {hole: _rounded(mean_of(fields)) for hole, fields in self._fields.items()}

    def unsteady(self) -> set[Hole]:
        return {
            hole
            for hole, mean in self.means().items()
            if any(dist(field, mean) > STEADY_MT for field in self._fields[hole])
        }


def _rounded(field: Vector) -> Vector:
    x, y, z = (round(axis, 4) for axis in field)
    return x, y, z


def occupied(average: Average, sensors: Iterable[HoleFilter]) -> frozenset[Hole]:
    """Holes with a magnet in or near them.

    The old baseline may be the very thing that is wrong, so it can clear a hole but not accuse it.
    """
    means = average.means()
    strong = {
        sensor.hole
        for sensor in sensors
        if (mean := means.get(sensor.hole))
        and hypot(*mean) > MAX_OFFSET_MT
        and (sensor.baseline is None or dist(mean, sensor.baseline) > sensor.absent_mt)
    }
    return frozenset(strong | average.unsteady())


class Drift:
    """Follows one hole's baseline.

    A marble arrives and leaves as a step, so whatever grows slowly belongs to the baseline, and a
    step is judged against the field just before it. Each look is compared with the one before, not
    with the baseline, so a hand that hides the hole for a while cannot make it lose track.
    """

    def __init__(self, sensor: HoleFilter) -> None:
        self.sensor = sensor
        self.strayed = False
        self._looks: deque[Vector] = deque(maxlen=4)  # since the last step
        self._stepped = 0.0  # when that was
        self._crept = ZERO  # and not yet taken off

    def follow(self, now: float, steps: bool) -> None:
        """`steps` is whether a sudden field that is too weak for a marble may be taken off."""
        sensor = self.sensor
        if sensor.baseline is None or sensor.field is None:
            return
        look = minus(sensor.mean, sensor.spilt)
        if not self._looks or dist(look, self._looks[-1]) >= CREEP_MT:
            self._looks.clear()
            self._stepped = now
        self._looks.append(look)
        if len(self._looks) < 4:
            return
        # The first and the last change may be the tail of a step, or the start of one.
        self._crept = plus(self._crept, minus(self._looks[2], self._looks[1]))
        if hypot(*self._crept) > CREPT_MT:
            sensor.zero = plus(sensor.zero, self._crept)
            sensor.own = minus(sensor.own, self._crept) if sensor.seated else ZERO
            self._crept = ZERO
        if sensor.steady:
            self._account(sensor.baseline, now - self._stepped if steps else 0.0)

    def _account(self, baseline: Vector, calm_for: float) -> None:
        """For what is left over when the hole is still. With no `calm_for`, a step stays."""
        sensor = self.sensor
        change = minus(sensor.net(), sensor.own)
        away = minus(sensor.zero, baseline)
        small = hypot(*change) < CREEP_MT and sensor.empty
        if hypot(*away) > CREPT_MT and hypot(*plus(away, change)) < CREEP_MT:
            sensor.zero, self._crept = baseline, ZERO  # whatever it was has gone
        elif sensor.seated:
            sensor.own = sensor.net()
        elif calm_for and (small or (calm_for >= STEP_S and sensor.faint)):
            sensor.zero, self._crept = plus(sensor.zero, change), ZERO
        unexplained = not sensor.seated and calm_for >= STRAY_S and not sensor.faint
        limit = STRAY_MT - CREPT_MT * self.strayed
        self.strayed = unexplained or dist(sensor.zero, baseline) > limit
