"""A piezo on a pin, as lgpio's queue of pulses drives it."""

import math
from collections import deque

from msgspec import Struct

from tagbox.sim.chips import Clock

NAP_S = 0.02  # the idle thread looks for work this often, and nothing wakes it sooner
QUEUE = 10


class Burst(Struct):
    """A run of equal cycles. With no time high, it is a rest."""

    starts: float
    period: float
    duty: float
    cycles: float  # infinite until it is stopped

    @property
    def ends(self) -> float:
        return self.starts + self.cycles * self.period


class PiezoChip:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._bursts: deque[Burst] = deque(maxlen=256)

    def tx_pulse(self, on_us: int, off_us: int, offset_us: int = 0, cycles: int = 0) -> None:
        """As lgpio's. No cycles means for ever, and no period means stop."""
        now, period = self._clock(), (on_us + off_us) / 1e6
        queue = [burst for burst in self._bursts if burst.ends > now]
        if not period:
            if not queue:
                raise OSError("bad PWM micros")
            self.power_on()
            return
        if len(queue) == QUEUE:
            raise OSError("TX queue full")
        if queue and math.isinf(queue[-1].cycles):
            queue[-1].cycles = max(0, math.ceil((now - queue[-1].starts) / queue[-1].period))
        wakes = (now // NAP_S + 1) * NAP_S
        starts = queue[-1].ends if queue else (wakes // period + 1) * period + offset_us / 1e6
        self._bursts.append(Burst(starts, period, on_us / (on_us + off_us), cycles or math.inf))

    def power_on(self) -> None:
        """Whatever has not sounded yet is lost."""
        self._bursts = deque(self._so_far(), self._bursts.maxlen)

    @property
    def tone(self) -> float | None:
        """In Hz, just now."""
        now = self._clock()
        sounding = (each for each in self._bursts if each.duty and each.starts <= now < each.ends)
        return next((1 / burst.period for burst in sounding), None)

    @property
    def heard(self) -> list[Burst]:
        """The latest notes, with the cycles that they have really had."""
        return [burst for burst in self._so_far() if burst.duty]

    def _so_far(self) -> list[Burst]:
        now = self._clock()
        return [
            Burst(each.starts, each.period, each.duty, min(each.cycles, whole))
            for each in self._bursts
            if (whole := (now - each.starts) // each.period) > 0
        ]
