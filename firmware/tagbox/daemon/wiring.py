"""Joins each driver to its real bus or to the simulator's, as the config says.

Nothing is opened here: each driver is handed a way to open its device.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EAGAIN
from typing import TYPE_CHECKING

from msgspec import Struct

from tagbox.config import Config, Mode, RingsConfig
from tagbox.drivers import i2c, pi
from tagbox.drivers.gpio import ButtonPins, Piezo, ResetLine
from tagbox.drivers.grid import Sensors
from tagbox.drivers.grid.tmag5273 import Bus
from tagbox.drivers.header import LgpioPins
from tagbox.drivers.reader.pn532 import BAUD, Pn532, Port
from tagbox.drivers.rings import SPI_DEVICE, SPI_HZ, LibraryStrip, Rings, SpiStrip, Strip
from tagbox.parts import Part
from tagbox.sensing import GridOrders
from tagbox.sensing.buttons import ButtonsPart
from tagbox.sensing.grid import GridPart
from tagbox.sensing.power import PowerPart
from tagbox.sensing.reader import ReaderPart


class Hardware(Struct, frozen=True):
    grid: Part[GridOrders] | None
    reader: Part[bool] | None
    buttons: Part[None] | None
    rings: Rings | None
    piezo: Piezo | None
    power: Part[None] | None = None


class Drivers(Struct, frozen=True):
    sensors: Sensors | None
    reader: Pn532 | None
    buttons: ButtonPins | None
    rings: Rings | None
    piezo: Piezo | None


if TYPE_CHECKING:
    from tagbox.sim.table import Table


def wire(config: Config, table: "Table | None") -> Hardware:
    """`table` is needed only if some part is simulated."""
    found = drivers(config, table)
    return Hardware(
        grid=GridPart(config.grid, found.sensors) if found.sensors else None,
        reader=ReaderPart(found.reader) if found.reader else None,
        buttons=ButtonsPart(found.buttons) if found.buttons else None,
        rings=found.rings,
        piezo=found.piezo,
        power=PowerPart(alarm) if (alarm := pi.voltage_alarm()) else None,
    )


def drivers(config: Config, table: "Table | None") -> Drivers:
    wires = {
        name: _wires(mode, config, table)
        for name, mode in config.modes.items()
        if mode is not Mode.ABSENT
    }
    grid, reader, buttons, rings, piezo = map(wires.get, config.modes)
    pin = config.grid.reset_pin
    reset = ResetLine(pin, grid.pins) if grid and pin is not None else None
    return Drivers(
        sensors=Sensors(config.grid, grid.bus, reset) if grid else None,
        reader=Pn532(reader.port) if reader else None,
        buttons=ButtonPins(config.buttons.pins, buttons.pins) if buttons else None,
        rings=Rings(config.rings, rings.strip) if rings else None,
        piezo=Piezo(config.piezo.pin, piezo.pins) if piezo else None,
    )


def _wires(mode: Mode, config: Config, table: "Table | None") -> "_Real | _Simulated":
    if mode is Mode.REAL:
        return _Real(config)
    if table is None:
        raise ValueError("a simulated part needs a table")
    return _Simulated(table)


class _Simulated:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self.pins = table.header

    def bus(self) -> Bus:
        return self._table.bus

    def port(self) -> Port:
        return self._table.nfc

    def strip(self) -> Strip:
        return SpiStrip(self._table.leds)


class _Real:
    def __init__(self, config: Config) -> None:
        self._config = config
        self.pins = LgpioPins()

    def bus(self) -> Bus:
        return i2c.open_bus(self._config.grid.bus)

    def port(self) -> Port:
        from serial import Serial

        name = self._config.reader.port
        try:
            return Serial(name, BAUD, timeout=0, write_timeout=0.1, exclusive=True)
        except Exception as error:  # pyserial lets errors from termios through
            code = getattr(error, "errno", None)
            cause = os.strerror(code) if code else "it is not a serial port that can be opened"
            raise OSError(f"{name}: {'it is in use' if code == EAGAIN else cause}") from error

    def strip(self) -> Strip:
        family = pi.family(pi.model())
        if family is None:
            raise OSError("the rings need a Raspberry Pi 3, 4, 5 or Zero 2")
        if not os.access(SPI_DEVICE, os.W_OK):
            raise OSError(f"{SPI_DEVICE} is missing, or this user may not write to it")
        if family is not pi.Family.PI_5:
            with suppress(OSError):  # a board revision can be newer than the library, too
                return _library_strip(self._config.rings)
        return _spi_strip()


def _library_strip(rings: RingsConfig) -> Strip:
    with _needing("rpi-ws281x"):
        from rpi_ws281x import PixelStrip
    return LibraryStrip(PixelStrip(sum(rings.pixels), rings.pin, dma=rings.dma))


def _spi_strip() -> Strip:
    with _needing("spidev"):
        from spidev import SpiDev
    spi = SpiDev()
    spi.open(0, 0)
    spi.max_speed_hz = SPI_HZ
    return SpiStrip(spi)


@contextmanager
def _needing(library: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise OSError(f"the {library} library is missing") from error
