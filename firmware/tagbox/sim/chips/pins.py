"""The Pi's pins, and what the simulated box has wired to them: buttons, switches and the piezo."""

import math
from collections import deque
from collections.abc import Callable
from threading import Lock
from typing import TYPE_CHECKING

from msgspec import Struct

from tagbox.drivers.gpio import Pins
from tagbox.sim.chips import Clock
from tagbox.sim.chips.switches import Output

if TYPE_CHECKING:
    from gpiozero import Factory

TRAVEL_S = 0.07


class Contact:
    """A key or a touch can come and go faster than a button can move, so moves wait their turn."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lock = Lock()
        self._moves: deque[float] = deque()
        self._free_at = float("-inf")
        self._pushed = self._closed = False
        self.plugged = True

    def push(self, pushed: bool) -> None:
        with self._lock:
            if pushed != self._pushed:
                at = max(self._clock(), self._free_at)
                self._pushed, self._free_at = pushed, at + TRAVEL_S
                self._moves.append(at)

    @property
    def closed(self) -> bool:
        if self._moves:
            with self._lock:
                while self._moves and self._moves[0] <= self._clock():
                    self._moves.popleft()
                    self._closed = not self._closed
        return self._closed and self.plugged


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


class SimulatedPins(Pins):
    """The header, with what is wired to each pin."""

    def __init__(self) -> None:
        super().__init__(self._new_factory)
        self.contacts: dict[int, Contact] = {}  # each to ground
        self.outputs: dict[int, Output] = {}  # of chips that drive a pin
        self.loads: dict[int, Callable[[int], None]] = {}  # told each level that the pin is given
        self.piezos: dict[int, PiezoChip] = {}

    def power_on(self) -> None:
        """Whichever program held pins is gone."""
        self._factory = None

    def level(self, pin: int, pull_up: bool) -> int:
        """An open contact reads high only if the driver has asked for the pull-up."""
        if pin in self.outputs and (level := self.outputs[pin]()) is not None:
            return level
        return pull_up and not (pin in self.contacts and self.contacts[pin].closed)

    def drive(self, pin: int, level: int) -> None:
        if pin in self.loads:
            self.loads[pin](level)

    def _new_factory(self) -> "Factory":
        from tagbox.sim.chips.factory import WiredFactory

        return WiredFactory(self)
