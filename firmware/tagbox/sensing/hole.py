"""One hole's readings become moves: the timing that every kind of grid shares."""

from msgspec import Struct
from msgspec.structs import replace

from tagbox import reference
from tagbox.board import Hole
from tagbox.config.sections import GridConfig
from tagbox.drivers.grid import Sample
from tagbox.sensing.messages import Lifted, Placed
from tagbox.sensing.sensor import Sensor

BOUNCE_S = 0.005  # a switch must stay empty for this long
SWITCH_LAG_S = 0.1  # a piece has been rising for this long when a slow Hall switch opens
HOP_S = 0.19  # a marble that jumps 45 mm is down again by then

Move = Lifted | Placed


class _Absence(Struct, frozen=True):
    """A seated marble's hole has read empty."""

    since: float
    conversion: int | None  # the first to say so; a switch has none
    patience: float


class HoleFilter(Sensor):
    """All that a switch needs: a marble must stay before it counts, and be seen twice to leave."""

    def __init__(self, hole: Hole, grid: GridConfig) -> None:
        self.seated = False
        super().__init__(hole, grid)
        self.patient = False  # whether to wait and see if a lift is only a hop
        self._absence: _Absence | None = None
        self._stirred: float | None = None  # when a switch closed, until it has settled

    @property
    def settled(self) -> bool:
        return self.reading is not None and self._stirred is None and self._absence is None

    @property
    def confirming(self) -> bool:
        """Whether a lift waits only for one more reading."""
        return self._absence is not None and not self._absence.patience

    def miss(self, misses: int = 1) -> None:
        """A bus error means unknown, never taken."""
        self.reading = self._absence = None
        self.misses += misses
        if self.dead:
            self._stirred = None

    def see(self, reading: Sample | bool, now: float) -> list[Move]:
        self.reading, self.misses = reading, 0
        if self.seated:
            if self.empty and self._has_left(now, None):
                return [replace(self._unseat(now), took=SWITCH_LAG_S)]
            self._absence = self._absence if self.empty else None
        elif not self.full:
            self._stirred = None
        elif self._stirred is None:
            self._stirred = now
        elif (ago := now - self._stirred) >= reference.SETTLE_S:
            self.seated, self._stirred = True, None
            return [Placed(self.hole, ago)]
        return []

    def _has_left(self, now: float, conversion: int | None) -> bool:
        """Call it with each reading that finds the seated marble gone."""
        absence = self._absence = self._absence or _Absence(now, conversion, HOP_S * self.patient)
        if absence.patience or conversion is None:
            return now - absence.since >= (absence.patience or BOUNCE_S)
        return conversion != absence.conversion

    def _unseat(self, now: float) -> Lifted:
        left = self._absence.since if self._absence else now
        self.seated, self._absence = False, None
        return Lifted(self.hole, now - left)
