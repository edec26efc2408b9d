"""One hole's readings become its state, against a baseline that is measured on the empty board."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import dist, hypot

from tagbox import reference
from tagbox.board import Hole
from tagbox.config import FieldGridConfig, GridConfig
from tagbox.drivers.grid import Sample, Vector
from tagbox.parts import Message
from tagbox.sensing import Lifted, Placed

ZERO: Vector = (0.0, 0.0, 0.0)
MAX_OFFSET_MT = 1.9  # 1 mT on each axis, the Earth's field and noise: any more is a magnet
DEAD_AFTER = 4  # readings missed in a row
BOUNCE_S = 0.005  # a switch must stay empty for this long
DRIFT_SCANS = 30
DRIFT_SCAN_S = 1.0
DRIFT_MT = 0.2  # well above noise and a turn of the box, so that an idle box stores nothing
STEADY_MT = 0.4  # a result whose two bytes come from different conversions is 0.31 mT out


class HoleFilter:
    """Hysteresis and settling. A grid that only tells full from empty needs only the second."""

    def __init__(self, hole: Hole, grid: GridConfig) -> None:
        self.hole = hole
        self._grid = grid if isinstance(grid, FieldGridConfig) else FieldGridConfig()
        self._calibrates = grid.needs_calibrating
        self.rebase(None)
        self.seated = False
        self.reading: Sample | bool | None = None  # None while the sensor is silent
        self.misses = 0
        self._rising_since: float | None = None
        self.fell: tuple[float, int] | None = None  # when, and at which conversion

    def rebase(self, baseline: Vector | None) -> None:
        """With no baseline, the thresholds rise clear of any offset that the sensor may have."""
        self.baseline = baseline if self._calibrates else None
        uncalibrated = self._calibrates and baseline is None
        allowance = max(0.0, MAX_OFFSET_MT - self._grid.absent_mt) if uncalibrated else 0.0
        self.present_mt = self._grid.present_mt + allowance
        self.absent_mt = self._grid.absent_mt + allowance

    @property
    def field(self) -> Vector | None:
        return self.reading[0] if isinstance(self.reading, tuple) else None

    @property
    def strength(self) -> float | bool | None:
        reading = self.reading
        return dist(reading[0], self.baseline or ZERO) if isinstance(reading, tuple) else reading

    @property
    def settled(self) -> bool:
        return self.reading is not None and self._rising_since is None and self.fell is None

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

    def miss(self, misses: int = 1) -> None:
        """A bus error means unknown, never taken."""
        self.reading = self.fell = None
        self.misses += misses
        if self.dead:
            self._rising_since = None

    def see(self, reading: Sample | bool, now: float) -> Message | None:
        self.reading, self.misses = reading, 0
        if self.seated:
            count = reading[1] if isinstance(reading, tuple) else 0
            if not self.empty:
                self.fell = None
            elif self.fell is None:
                self.fell = now, count
            elif count != self.fell[1] or (reading is False and now - self.fell[0] >= BOUNCE_S):
                self.seated, self.fell = False, None  # a second look agrees
                return Lifted(self.hole)
        elif not self.full:
            self._rising_since = None
        elif self._rising_since is None:
            self._rising_since = now
        elif now - self._rising_since >= reference.SETTLE_S:  # it was not just rolling past
            self.seated, self._rising_since = True, None
            return Placed(self.hole)
        return None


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
        return {hole: _mean(fields) for hole, fields in self._fields.items()}

    def unsteady(self) -> set[Hole]:
        return {
            hole
            for hole, mean in self.means().items()
            if any(dist(field, mean) > STEADY_MT for field in self._fields[hole])
        }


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
    """Follows the sensors as they warm, but only on a board that has long been empty and still."""

    def __init__(self) -> None:
        self._average = Average()
        self._due = 0.0

    def observe(self, sensors: Sequence[HoleFilter], now: float) -> dict[Hole, Vector] | None:
        """Fresh baselines, if they are needed."""
        if now < self._due:
            return None
        self._due = now + DRIFT_SCAN_S
        if not all(sensor.empty for sensor in sensors):
            self._average = Average()
            return None
        self._average.add(sensors)
        if self._average.scans < DRIFT_SCANS:
            return None
        average, self._average = self._average, Average()
        means = average.means()
        moved = any(
            sensor.baseline is None or dist(means[sensor.hole], sensor.baseline) > DRIFT_MT
            for sensor in sensors
        )
        return means if moved and not average.unsteady() else None


def _mean(fields: Sequence[Vector]) -> Vector:
    x, y, z = (round(sum(axis) / len(fields), 4) for axis in zip(*fields, strict=True))
    return x, y, z
