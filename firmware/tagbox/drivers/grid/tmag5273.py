"""The TMAG5273 three-axis Hall sensor (datasheet SLYS045A)."""

import struct
from typing import Protocol

Vector = tuple[float, float, float]  # mT
Sample = tuple[Vector, int]  # the field, and a count that moves on with each conversion

DEVICE_ID = 0x0D  # the manufacturer's two bytes follow
RESULTS = 0x12
STATUS = 0x18
DEVICE_STATUS = 0x1C

READY, FAULT, WAS_RESET, COUNT = 0x01, 0x02, 0x10, 0xE0
STUCK_AFTER = 12  # identical results: a glitch in its supply can freeze a sensor, noise and all
MANUFACTURER = [0x49, 0x54]
COUNTS_PER_MT = {1: 820, 2: 250}  # by version, in the low range
SETUP = (
    (0x00, 0x14),  # average 32 samples: 2.4 ms a conversion
    (0x02, 0x70),  # X, Y and Z
    (0x03, 0x00),  # low range
    (0x08, 0x01),  # mask INT, which is grounded
    (0x01, 0x12),  # continuous, low noise
    (STATUS, WAS_RESET),
)
_unpack = struct.Struct(">hhhB").unpack


class Bus(Protocol):
    """As much of an I²C bus as the grid needs."""

    def set_timeout(self, seconds: float, /) -> None: ...
    def write_byte(self, address: int, value: int, /) -> None: ...
    def write_byte_data(self, address: int, register: int, value: int, /) -> None: ...
    def read_i2c_block_data(self, address: int, register: int, length: int, /) -> list[int]: ...
    def close(self) -> None: ...


class HeldLow(OSError):
    """Zeros where there can be none: before the Pi 5, that is all there is to see of a low SDA."""


class WrongChip(OSError):
    """Something answers at the sensor's address, but not as a TMAG5273."""


class Tmag5273:
    def __init__(self, address: int) -> None:
        self._address = address
        self._counts_per_mt = 0  # until it is set up
        self._has_converted = False
        self._last, self._repeats = b"", 0

    def read(self, bus: Bus) -> Sample | None:
        """The latest conversion, or None while the sensor is starting up or is stuck."""
        if scale := self._counts_per_mt:
            result = bytes(bus.read_i2c_block_data(self._address, RESULTS, 7))
            if not any(result):  # as before its first conversion, or on a jammed bus
                self.identify(bus)
                return None
            x, y, z, status = _unpack(result)
            if not status & (FAULT | WAS_RESET):
                sample = (x / scale, y / scale, z / scale), status >> 5
                return sample if self._is_measuring(result) else None
            if status & FAULT:
                bus.write_byte_data(self._address, DEVICE_STATUS, 0x0F)  # the flags are latched
        self._set_up(bus)
        return None

    def identify(self, bus: Bus) -> int:
        """The chip's version."""
        device, *maker = identity = bus.read_i2c_block_data(self._address, DEVICE_ID, 3)
        if not any(identity):
            raise HeldLow("the bus reads as zeros")
        version = device & 0b11
        if maker != MANUFACTURER or version not in COUNTS_PER_MT:
            raise WrongChip(f"the chip at {self._address:#04x} is not a TMAG5273")
        return version

    def _is_measuring(self, result: bytes) -> bool:
        # The datasheet does not say what clears READY, so one sign of a conversion is enough.
        self._has_converted |= bool(result[-1] & (READY | COUNT))
        self._repeats = self._repeats + 1 if result == self._last else 0
        self._last = result
        return self._has_converted and self._repeats < STUCK_AFTER

    def _set_up(self, bus: Bus) -> None:
        self._counts_per_mt, self._has_converted = 0, False
        version = self.identify(bus)
        for register, value in SETUP:
            bus.write_byte_data(self._address, register, value)
        self._counts_per_mt = COUNTS_PER_MT[version]
