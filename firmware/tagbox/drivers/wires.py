"""The drivers. Each is handed a way to open its bus, and raises `OSError` when a device fails."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

if TYPE_CHECKING:
    from tagbox.drivers.gpio import Pins
    from tagbox.drivers.i2c import I2cBus

Advice = tuple[str, str]  # for doctor: what is wrong, and how to mend it
GPIO_MEND = "It needs python3-lgpio, the gpio group and a free pin."


class Port(Protocol):
    """As much of a non-blocking `serial.Serial` as a driver needs."""

    def read(self, size: int, /) -> bytes: ...
    def write(self, data: bytes, /) -> int | None: ...
    def close(self) -> None: ...


class Wires(Protocol):
    """A driver opens its devices through this, which is the Pi's buses or the simulator's."""

    @property
    def pins(self) -> "Pins":
        """The header's pins, for plain inputs and outputs."""

    def i2c(self, bus: int, /) -> "I2cBus":
        """Open the I²C bus of this number."""

    def serial(self, port: str, baud: int, /) -> Port:
        """Open a serial port, whose reads never wait."""


class SpiPort(Protocol):
    """As much of `spidev.SpiDev` as a reader needs."""

    def xfer2(self, data: list[int], /) -> list[int]: ...
    def close(self) -> None: ...


class KeyEvent(Protocol):
    @property
    def type(self) -> int: ...
    @property
    def code(self) -> int: ...
    @property
    def value(self) -> int: ...


class Keyboard(Protocol):
    """As much of a grabbed `evdev.InputDevice` as a reader needs."""

    def read(self) -> Iterable[KeyEvent]:
        """Raises `BlockingIOError` when nothing is waiting."""

    def close(self) -> None: ...


class ReaderWires(Wires, Protocol):
    """The `Wires` that a reader's `connect` is given, which also reach SPI and USB keyboards."""

    def spi(self, bus: int, hz: int, /) -> SpiPort: ...
    def keyboard(self, path: str, /) -> Keyboard: ...


class Closable(Protocol):
    def close(self) -> None: ...


_Device = TypeVar("_Device", bound=Closable)


class LazyDevice(Generic[_Device]):
    """This opens a device at first use, and again after `close`, so it can be plugged in late."""

    def __init__(self, opener: Callable[[], _Device]) -> None:
        self._opener = opener
        self.opened: _Device | None = None

    def get(self) -> _Device:
        """Return the device, opening it if need be."""
        if self.opened is None:
            self.opened = self._opener()
        return self.opened

    def close(self) -> None:
        """Close the device if it is open. This never raises."""
        device, self.opened = self.opened, None
        if device is not None:
            with suppress(Exception):  # it may be broken already, in any library's way
                device.close()
