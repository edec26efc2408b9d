"""The MFRC522 on SPI. It is only a radio, so ISO 14443-3's exchanges with the tag are here."""

from collections.abc import Callable, Generator
from contextlib import suppress
from enum import IntEnum
from functools import reduce
from math import inf
from operator import xor
from typing import Literal

from tagbox.config.sections import Needs, ReaderConfig
from tagbox.drivers.reader.protocol import BUSY, Busy, Reader
from tagbox.drivers.wires import Advice, LazyDevice, ReaderWires, SpiPort

SPI_HZ = 1_000_000  # a tenth of the chip's limit, for jumper wires


class Register(IntEnum):
    COMMAND = 0x01
    IRQ = 0x04
    ERROR = 0x06
    FIFO = 0x09
    FIFO_LEVEL = 0x0A
    BIT_FRAMING = 0x0D
    TX_CONTROL = 0x14
    TX_ASK = 0x15
    TIMER_MODE = 0x2A
    TIMER_PRESCALER = 0x2B
    TIMER_RELOAD = 0x2D


IDLE, TRANSCEIVE, SOFT_RESET = 0x00, 0x0C, 0x0F
RECEIVED, TIMED_OUT, EVERY_IRQ = 0x20, 0x01, 0x7F
GARBLED = 0x1B  # overflow, collision, parity or protocol
READ = FLUSH = START_SEND = 0x80
FIELD_ON, FIELD_OFF = 0x83, 0x80
SET_UP = {
    Register.TX_ASK: 0x40,  # 100% modulation, which type A tags need
    Register.TIMER_MODE: 0x80,  # start as sending ends,
    Register.TIMER_PRESCALER: 0xA9,  # count at 40 kHz,
    Register.TIMER_RELOAD: 200,  # and give a tag 5 ms
}
MOST_WAITS = 4
TAG_S = 0.006  # a tag takes 5 ms to start in the field, and as long without it to forget its state
RESET_S = 0.05  # the datasheet gives no time for a reset, and this is what other drivers allow
# The chip can go deaf while its registers still answer, so it is reset while it hears nothing.
LOST_S = 0.2  # the first reset is this soon after a tag, so a resting marble is not tapped twice
QUIET_S = 1.0  # between the later resets

WAKE_UP = b"\x52"
CASCADE_LEVELS = (0x93, 0x95, 0x97)
ANTICOLLISION, SELECT, MORE_TO_COME = 0x20, 0x70, 0x88


def with_crc(data: bytes) -> bytes:
    """ISO 14443-3's CRC_A."""
    crc = 0x6363
    for byte in data:
        crc ^= byte
        for _bit in range(8):
            crc = crc >> 1 ^ (0x8408 if crc & 1 else 0)
    return data + crc.to_bytes(2, "little")


class Rc522Config(ReaderConfig, frozen=True):
    bus: Literal[0, 1] = 1

    def needs(self) -> Needs:
        return Needs(spi_bus=self.bus, groups=("spi",))

    def connect(self, wires: ReaderWires) -> Reader:
        return Rc522(lambda: wires.spi(self.bus, SPI_HZ))


class Rc522(Reader):
    """A look is a generator, which yields wherever the chip or the tag needs time."""

    def __init__(self, open_spi: Callable[[], SpiPort]) -> None:
        self._spi = LazyDevice(open_spi)
        self._look: Generator[Busy, None, str | None] | None = None
        self._now = self._field_off_at = self._reset_due = -inf

    def open(self) -> None:
        self._spi.get()

    def poll(self, now: float, listening: bool) -> str | Busy | None:
        self._now = now
        self._look = self._look or self._looking(listening)
        try:
            return next(self._look)
        except StopIteration as done:
            self._look = None
            uid: str | None = done.value
            return uid
        except OSError:
            self.close()
            raise

    def diagnose(self, error: OSError) -> Advice:
        mend = (
            "Join both 3.3V and RST to 3.3 V, and SDA to the bus's CE0. See docs/makers/readers.md."
        )
        return "The RC522 does not answer.", mend

    def close(self) -> None:
        if self._spi.opened:
            with suppress(OSError):
                self._write(Register.TX_CONTROL, FIELD_OFF)
        self._look, self._reset_due = None, -inf
        self._spi.close()

    def _looking(self, listening: bool) -> Generator[Busy, None, str | None]:
        if self._now >= self._reset_due:
            self._write(Register.COMMAND, SOFT_RESET)
            self._reset_due = self._now + QUIET_S
            yield from self._until(self._now + RESET_S)
        for register, value in SET_UP.items():  # every time, since a brown-out resets it unseen
            self._write(register, value)
        # SPI has no acknowledgement, and clones give all sorts of version numbers.
        if self._read(Register.TIMER_PRESCALER)[0] != SET_UP[Register.TIMER_PRESCALER]:
            raise OSError("the reader does not answer")
        if not listening:
            return None
        yield from self._until(self._field_off_at + TAG_S)
        self._write(Register.TX_CONTROL, FIELD_ON)
        yield from self._until(self._now + TAG_S)
        uid = yield from self._identify()
        self._write(Register.TX_CONTROL, FIELD_OFF)  # so that the next look finds the tag afresh
        self._field_off_at = self._now
        if uid:
            self._reset_due = self._now + LOST_S
        return uid

    def _until(self, moment: float) -> Generator[Busy, None, None]:
        while self._now < moment:
            yield BUSY

    def _identify(self) -> Generator[Busy, None, str | None]:
        if len((yield from self._exchange(WAKE_UP, last_bits=7))) != 2:
            return None
        uid = b""
        for level in CASCADE_LEVELS:
            part = yield from self._exchange(bytes([level, ANTICOLLISION]))
            if len(part) != 5 or reduce(xor, part) or not any(part):
                return None
            if part[0] != MORE_TO_COME or level == CASCADE_LEVELS[-1]:
                return (uid + part[:4]).hex().upper()
            uid += part[1:4]
            yield from self._exchange(with_crc(bytes([level, SELECT, *part])))
        return None

    def _exchange(self, frame: bytes, last_bits: int = 0) -> Generator[Busy, None, bytes]:
        """The tag's reply, which is empty if there is none or it is garbled."""
        self._write(Register.COMMAND, IDLE)
        self._write(Register.IRQ, EVERY_IRQ)
        self._write(Register.FIFO_LEVEL, FLUSH)
        self._write(Register.FIFO, *frame)
        self._write(Register.BIT_FRAMING, last_bits)  # StartSend is still set from the last frame
        self._write(Register.COMMAND, TRANSCEIVE)
        self._write(Register.BIT_FRAMING, START_SEND | last_bits)
        for _wait in range(MOST_WAITS):
            yield BUSY
            (irq,) = self._read(Register.IRQ)
            if irq & RECEIVED and not self._read(Register.ERROR)[0] & GARBLED:
                return self._read(Register.FIFO, self._read(Register.FIFO_LEVEL)[0] & 0x7F)
            if irq & (RECEIVED | TIMED_OUT):
                return b""
        raise TimeoutError("the reader does not answer")

    def _write(self, register: Register, *values: int) -> None:
        self._spi.get().xfer2([register << 1, *values])

    def _read(self, register: Register, count: int = 1) -> bytes:
        return bytes(self._spi.get().xfer2([READ | register << 1] * count + [0])[1:])
