"""One hole's readings become its state, through hysteresis and settling."""

from math import dist

from tagbox import reference
from tagbox.board import Hole
from tagbox.config import GridConfig
from tagbox.drivers.grid.tmag5273 import Sample
from tagbox.parts import Message
from tagbox.sensing import Lifted, Placed, Vector

ZERO: Vector = (0.0, 0.0, 0.0)
MAX_OFFSET_MT = 1.9  # 1 mT on each axis, the Earth's field and noise: any more is a magnet
DEAD_AFTER = 4  # readings missed in a row
JAM_MISSES = 2  # what a jam counts as: it has been tried twice, and is slow to try again


class HoleFilter:
    def __init__(self, hole: Hole, grid: GridConfig) -> None:
        self.hole = hole
        self._grid = grid
        self.rebase(None)
        self.seated = False
        self.field: Vector | None = None  # None while the sensor is silent
        self.misses = 0
        self.rising_since: float | None = None
        self.fell_at_count: int | None = None

    def rebase(self, baseline: Vector | None) -> None:
        """With no baseline, the thresholds rise clear of any offset that the sensor may have."""
        self.baseline = baseline
        self._origin = baseline or ZERO
        allowance = max(0.0, MAX_OFFSET_MT - self._grid.absent_mt) if baseline is None else 0.0
        self.present_mt = self._grid.present_mt + allowance
        self.absent_mt = self._grid.absent_mt + allowance

    @property
    def strength(self) -> float | None:
        return None if self.field is None else dist(self.field, self._origin)

    @property
    def settled(self) -> bool:
        return self.field is not None and self.rising_since is None and self.fell_at_count is None

    @property
    def dead(self) -> bool:
        return self.misses >= DEAD_AFTER

    @property
    def empty(self) -> bool:
        return self.strength is not None and self.strength < self.absent_mt

    def miss(self, misses: int = 1) -> None:
        """A bus error means unknown, never taken."""
        self.field = self.fell_at_count = None
        self.misses += misses
        if self.dead:
            self.rising_since = None

    def see(self, sample: Sample, now: float) -> Message | None:
        self.field, count = sample
        self.misses = 0
        strength = dist(self.field, self._origin)
        if self.seated:
            if strength >= self.absent_mt:
                self.fell_at_count = None
            elif self.fell_at_count is None:
                self.fell_at_count = count
            elif count != self.fell_at_count:  # a second conversion agrees
                self.seated, self.fell_at_count = False, None
                return Lifted(self.hole)
        elif strength <= self.present_mt:
            self.rising_since = None
        elif self.rising_since is None:
            self.rising_since = now
        elif now - self.rising_since >= reference.SETTLE_S:  # it was not just rolling past
            self.seated, self.rising_since = True, None
            return Placed(self.hole)
        return None
