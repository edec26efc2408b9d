"""gpiozero's mock pin factory, joined to what the simulated box has on its header."""

from functools import cache
from typing import TYPE_CHECKING

from gpiozero import Device, GPIOPinInUse
from gpiozero.pins.mock import MockFactory, MockPin
from gpiozero.pins.pi import PiBoardInfo

if TYPE_CHECKING:
    from tagbox.sim.chips.pins import SimulatedPins

PI_4 = "c03114"
_board_info = cache(PiBoardInfo.from_revision)  # every boot makes a factory


class WiredPin(MockPin):  # type: ignore[misc]
    """It reads and drives whatever is wired to it, and keeps no history."""

    def _get_state(self) -> bool:
        if self._function == "input":
            return bool(self._factory.header.level(self._number, self._pull == "up"))
        return bool(self._state)

    def _set_state(self, value: bool) -> None:
        super()._set_state(value)
        self.clear_states()
        self._factory.header.drive(self._number, int(value))

    def pulse(self, high_us: int, low_us: int, cycles: int) -> None:
        if tx_pulse := self._factory.header.pulsed.get(self._number):
            tx_pulse(high_us, low_us, 0, cycles)


class WiredFactory(MockFactory):  # type: ignore[misc]
    """As on the Pi, a pin that is taken raises `OSError`."""

    def __init__(self, header: "SimulatedPins") -> None:
        super().__init__(PI_4, WiredPin)
        self.header = header

    def _get_board_info(self) -> PiBoardInfo:
        return _board_info(self._get_revision())

    def reserve_pins(self, requester: Device, *names: int | str) -> None:
        try:
            super().reserve_pins(requester, *names)
        except GPIOPinInUse as error:
            raise OSError(str(error)) from error
