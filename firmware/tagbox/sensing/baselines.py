"""Measuring the empty board: when asked to, and again when it has drifted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import dist, hypot

from tagbox.board import Hole
from tagbox.sensing import Vector
from tagbox.sensing.hole import MAX_OFFSET_MT, HoleFilter

CALIBRATION_SCANS = 8
DRIFT_SCANS = 30
DRIFT_SCAN_S = 1.0
DRIFT_MT = 0.2  # well above noise and a turn of the box, so that an idle box stores nothing
STEADY_MT = 0.4  # a result whose two bytes come from different conversions is 0.31 mT out


class Average:
    """Each hole's mean field over several scans."""

    def __init__(self) -> None:
        self.scans = 0
        self._fields: dict[Hole, list[Vector]] = defaultdict(list)

    def add(self, watches: Iterable[HoleFilter]) -> None:
        fields = {watch.hole: watch.field for watch in watches if watch.field is not None}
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


def occupied(average: Average, watches: Iterable[HoleFilter]) -> frozenset[Hole]:
    """Holes with a magnet in or near them.

    The old baseline may be the very thing that is wrong, so it can clear a hole but not accuse it.
    """
    means = average.means()
    strong = {
        watch.hole
        for watch in watches
        if (mean := means.get(watch.hole))
        and hypot(*mean) > MAX_OFFSET_MT
        and (watch.baseline is None or dist(mean, watch.baseline) > watch.absent_mt)
    }
    return frozenset(strong | average.unsteady())


class Drift:
    """Follows the sensors as they warm, but only on a board that has long been empty and still."""

    def __init__(self) -> None:
        self._average = Average()
        self._due = 0.0

    def observe(self, watches: Sequence[HoleFilter], now: float) -> dict[Hole, Vector] | None:
        """Fresh baselines, if they are needed."""
        if now < self._due:
            return None
        self._due = now + DRIFT_SCAN_S
        if not all(watch.empty for watch in watches):
            self._average = Average()
            return None
        self._average.add(watches)
        if self._average.scans < DRIFT_SCANS:
            return None
        average, self._average = self._average, Average()
        means = average.means()
        moved = any(
            watch.baseline is None or dist(means[watch.hole], watch.baseline) > DRIFT_MT
            for watch in watches
        )
        return means if moved and not average.unsteady() else None


def _mean(fields: Sequence[Vector]) -> Vector:
    x, y, z = (round(sum(axis) / len(fields), 4) for axis in zip(*fields, strict=True))
    return x, y, z
