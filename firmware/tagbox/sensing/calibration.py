"""What each sensor reads with no marble: measured once, on the empty board.

Drift is followed in memory only. So an idle box writes nothing, and no stray field outlasts
its cause.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import dist, hypot

from tagbox.board import Hole
from tagbox.drivers.grid import Axes, Vector
from tagbox.sensing.messages import Calibrated
from tagbox.sensing.moment import mean_of
from tagbox.sensing.sensor import MAX_OFFSET_MT, Sensor

STEADY_MT = 0.4  # a result whose two bytes come from different conversions is 0.31 mT out
SCANS = 8


class Calibration:
    """Averages the empty board over several scans."""

    def __init__(self, order: int, axes: Axes) -> None:
        self._order, self._axes = order, axes
        self._scans = 0
        self._fields: dict[Hole, list[Vector]] = defaultdict(list)

    def add_scan(self, in_play: Sequence[Sensor], wired: Sequence[Sensor]) -> Calibrated | None:
        """The result, once there is one. Unless a hole was occupied, it is then in force."""
        fields = {sensor.hole: sensor.field for sensor in in_play if sensor.field is not None}
        self._scans += bool(fields)
        for hole, field in fields.items():
            self._fields[hole].append(field)
        if in_play and self._scans < SCANS:
            return None
        means = {hole: _rounded(mean_of(fields)) for hole, fields in self._fields.items()}
        measured = [sensor for sensor in in_play if sensor.hole in means]
        occupied = frozenset(s.hole for s in measured if self._is_occupied(s, means[s.hole]))
        if not occupied:
            for sensor in wired:
                sensor.rebase(means.get(sensor.hole, sensor.baseline))
        baselines = {s.hole: self._axes.to_chip(s.baseline) for s in wired if s.baseline}
        return Calibrated(baselines, self._order, occupied)

    def _is_occupied(self, sensor: Sensor, mean: Vector) -> bool:
        """The old baseline may be the very thing that is wrong: it can clear a hole, not accuse."""
        cleared = sensor.baseline is not None and dist(mean, sensor.baseline) <= sensor.absent_mt
        unsteady = any(dist(field, mean) > STEADY_MT for field in self._fields[sensor.hole])
        return unsteady or (hypot(*mean) > MAX_OFFSET_MT and not cleared)


def _rounded(field: Vector) -> Vector:
    x, y, z = (round(axis, 4) for axis in field)
    return x, y, z
