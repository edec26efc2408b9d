"""Whether a field has come to rest. A seated marble is still, and a hand is not."""

from collections import deque
from collections.abc import Iterator
from math import dist

from msgspec import Struct

from tagbox.drivers.grid import Vector
from tagbox.sensing.moment import mean_of

KEPT = 64  # readings: over a second and a half at the fastest pace
AVERAGED = 8


class Rest(Struct, frozen=True):
    field: Vector  # with less noise than one reading has
    since: float  # as far back as was looked


class Trail:
    """A sensor's last readings."""

    def __init__(self) -> None:
        self._readings: deque[tuple[float, Vector]] = deque(maxlen=KEPT)
        self.add, self.clear = self._readings.append, self._readings.clear

    def backwards(self) -> Iterator[tuple[float, Vector]]:
        return reversed(self._readings)

    def rest(self, leeway: float, enough: float) -> Rest:
        """The run of readings that agree with the latest, followed back for `enough` seconds."""
        now, latest = self._readings[-1]
        since, run = now, []
        for at, field in reversed(self._readings):
            if dist(field, latest) > leeway or now - since >= enough:
                break
            since = at
            run.append(field)
        return Rest(mean_of(run[:AVERAGED]), since)

    def mean_since(self, moment: float) -> Vector | None:
        fields = [field for at, field in self._readings if at >= moment]
        return mean_of(fields) if fields else None
