"""The Pi's pins, and what the simulated box has wired to them."""

import errno
from collections.abc import Callable, Sequence

from tagbox.sim.chips.contact import Contact
from tagbox.sim.chips.piezo import PiezoChip


class Header:
    def __init__(self) -> None:
        self.contacts: dict[int, Contact] = {}  # each to ground
        self.loads: dict[int, Callable[[int], None]] = {}  # told each level that the pin is given
        self.piezos: dict[int, PiezoChip] = {}
        self.claimed: set[int] = set()

    def level(self, pin: int, pull_up: bool) -> int:
        """An open contact reads high only if the driver has asked for the pull-up."""
        return pull_up and not (pin in self.contacts and self.contacts[pin].closed)

    def drive(self, pin: int, level: int) -> None:
        if pin in self.loads:
            self.loads[pin](level)

    def inputs(self, pins: Sequence[int], pull_up: bool) -> "Lines":
        return Lines(self, pins, pull_up)

    def output(self, pin: int, level: int) -> "Lines":
        line = Lines(self, [pin], False)
        line.write(level)
        return line


class Lines:
    def __init__(self, header: Header, pins: Sequence[int], pull_up: bool) -> None:
        if busy := header.claimed.intersection(pins):
            raise OSError(errno.EBUSY, f"GPIO {min(busy)} is busy")
        header.claimed.update(pins)
        self._header, self._pins, self._pull_up = header, pins, pull_up

    def read(self) -> int:
        level = self._header.level
        return sum(level(pin, self._pull_up) << bit for bit, pin in enumerate(self._pins))

    def write(self, level: int) -> None:
        self._header.drive(self._pins[0], level)

    def pulse(self, high_us: int, low_us: int, cycles: int) -> None:
        if piezo := self._header.piezos.get(self._pins[0]):
            piezo.tx_pulse(high_us, low_us, 0, cycles)

    def close(self) -> None:
        self._header.claimed.difference_update(self._pins)
