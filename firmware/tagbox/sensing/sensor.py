"""One hole's sensor: what it last read, and whether it is still answering."""

from math import dist

from tagbox.board import Hole
from tagbox.config import FieldGridConfig
from tagbox.config.sections import GridConfig
from tagbox.drivers.grid import Sample, Vector
from tagbox.sensing.moment import ZERO

MAX_OFFSET_MT = 1.9  # 1 mT on each axis, the Earth's field and noise: any more is a magnet
DEAD_AFTER = 4  # readings missed in a row


class Sensor:
    """It judges single readings, by the config's thresholds, and remembers no marble."""

    def __init__(self, hole: Hole, grid: GridConfig) -> None:
        self.hole = hole
        self._grid = grid if isinstance(grid, FieldGridConfig) else FieldGridConfig()
        self._calibrates = grid.needs_calibrating
        self.reading: Sample | bool | None = None  # None while the sensor is silent
        self.misses = 0
        self.rebase(None)

    def rebase(self, baseline: Vector | None) -> None:
        """With no baseline, the thresholds rise clear of any offset that the sensor may have."""
        self.baseline = baseline if self._calibrates else None
        self.calibrated = baseline is not None or not self._calibrates
        self.bare = self.baseline or ZERO  # what it reads with nothing near, at today's warmth
        allowance = 0.0 if self.calibrated else max(0.0, MAX_OFFSET_MT - self._grid.absent_mt)
        self.present_mt = self._grid.present_mt + allowance
        self.absent_mt = self._grid.absent_mt + allowance

    @property
    def field(self) -> Vector | None:
        return self.reading[0] if isinstance(self.reading, tuple) else None

    @property
    def strength(self) -> float | bool | None:
        reading = self.reading
        return dist(reading[0], self.bare) if isinstance(reading, tuple) else reading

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
