"""An MFRC522 on SPI, and the ISO 14443-3 type A tag in its field."""

from collections.abc import Sequence
from functools import reduce
from math import inf
from operator import xor
from typing import TYPE_CHECKING

from tagbox.drivers.reader.rc522 import with_crc

if TYPE_CHECKING:
    from tests.pi.pretend.cup import Cup

COMMAND, IRQ, DIV_IRQ, ERROR, FIFO, LEVEL, FRAMING = 0x01, 0x04, 0x05, 0x06, 0x09, 0x0A, 0x0D
MODE, TX_CONTROL, TX_ASK, CRC_HIGH, CRC_LOW, VERSION = 0x11, 0x14, 0x15, 0x21, 0x22, 0x37
T_MODE, T_PRESCALER, T_RELOAD_HIGH, T_RELOAD_LOW = 0x2A, 0x2B, 0x2C, 0x2D
CALC_CRC, TRANSCEIVE, SOFT_RESET = 0x03, 0x0C, 0x0F
AT_RESET = {COMMAND: 0x20, IRQ: 0x14, 0x0C: 0x10, MODE: 0x3F, TX_CONTROL: 0x80, VERSION: 0x92}
CARRIER_HZ = 13.56e6
TAG_STARTS_S = 0.005
TAG_RESETS_S = 0.005  # a tag rides through a shorter gap in the field, and keeps its state
REPLY_S = 0.001


class Tag:
    """A tag in the field. A command out of turn sends it back to idle."""

    def __init__(self, uid: bytes) -> None:
        self.uid = uid
        parts = []
        while len(uid) > 4:
            parts.append(b"\x88" + uid[:3])
            uid = uid[3:]
        self._parts = [part + bytes([reduce(xor, part)]) for part in (*parts, uid)]
        self._level: int | None = None

    def answer(self, frame: bytes, last_bits: int) -> bytes:
        level, self._level = self._level, None
        if level is None and last_bits == 7 and frame in (b"\x26", b"\x52"):
            self._level = 0
            return bytes([len(self._parts) - 1 << 6 | 4, 0])
        if level is None or level == len(self._parts) or last_bits:
            return b""
        code, part = 0x93 + 2 * level, self._parts[level]
        if frame == bytes([code, 0x20]):
            self._level = level
            return part
        if frame == with_crc(bytes([code, 0x70, *part])):
            self._level = level + 1
            return with_crc(b"\x04" if self._level < len(self._parts) else b"\x00")
        return b""


class Rc522Chip:
    def __init__(self, cup: "Cup") -> None:
        self._cup = cup
        self.floating = 0x00  # what MISO reads with nothing on it
        self.garble_chance = 0.0  # of a reply, which parity then catches
        self._tag: Tag | None = None
        self._field_since = -inf  # when it last came on or went off
        self._registers = bytearray(64)  # the cup then powers it on

    @property
    def field_on(self) -> bool:
        return bool(self._registers[TX_CONTROL] & 3)

    def power_on(self) -> None:
        self.deaf = False  # its registers answer, but it hears no tag until it is reset
        self._switch_field(False)
        self._registers = bytearray(AT_RESET.get(address, 0) for address in range(64))
        self._fifo = bytearray()
        self._outcome: tuple[float, bytes] | None = None

    def xfer2(self, data: Sequence[int]) -> list[int]:
        with self._cup.lock:
            if not self._cup.plugged:
                return [self.floating] * len(data)
            self._settle()
            if data[0] & 0x80:
                return [0, *(self._read(byte >> 1 & 0x3F) for byte in data[:-1])]
            for value in data[1:]:
                self._write(data[0] >> 1, value)
            return [0] * len(data)

    def close(self) -> None:
        """Closing the SPI device does not change the chip."""

    def _read(self, address: int) -> int:
        if address == FIFO:
            return self._fifo.pop(0) if self._fifo else 0
        return len(self._fifo) if address == LEVEL else self._registers[address]

    def _write(self, address: int, value: int) -> None:
        registers = self._registers
        starts = (
            address == FRAMING and value & ~registers[FRAMING] & 0x80
        )  # only as StartSend rises
        if address == FIFO:
            self._fifo.append(value)
        elif address == LEVEL:
            del self._fifo[: len(self._fifo) if value & 0x80 else 0]
        elif address in (IRQ, DIV_IRQ):  # the top bit says whether to set the others or clear them
            old = registers[address]
            registers[address] = (old | value if value & 0x80 else old & ~value) & 0x7F
        elif address != VERSION:
            if address == TX_CONTROL:
                self._switch_field(bool(value & 3))
            registers[address] = value
        if address == COMMAND:
            self._obey(value & 0x0F)
        elif starts and registers[COMMAND] & 0x0F == TRANSCEIVE:
            self._transceive(value & 7)

    def _switch_field(self, on: bool) -> None:
        if on != self.field_on:
            now = self._cup.clock()
            if on and now - self._field_since >= TAG_RESETS_S:
                self._tag = None
            self._field_since = now

    def _obey(self, command: int) -> None:
        self._outcome = None
        if command == SOFT_RESET:
            self.power_on()
        elif command == CALC_CRC and self._registers[MODE] & 3 == 1:  # only CRC_A's preset
            self._registers[CRC_LOW], self._registers[CRC_HIGH] = with_crc(bytes(self._fifo))[-2:]
            self._registers[DIV_IRQ] |= 0x04
            self._fifo.clear()

    def _transceive(self, last_bits: int) -> None:
        registers, now = self._registers, self._cup.clock()
        frame, self._fifo = bytes(self._fifo), bytearray()
        registers[ERROR] = 0
        uid = self._cup.tag
        if self._tag is None or self._tag.uid != uid:
            powered = self.field_on and now - self._field_since >= TAG_STARTS_S
            self._tag = Tag(uid) if uid and powered and not self._cup.missed() else None
        heard = self.field_on and registers[TX_ASK] & 0x40 and not self.deaf
        if heard and self._tag and (reply := self._tag.answer(frame, last_bits)):
            self._outcome = now + REPLY_S, reply
        elif registers[T_MODE] & 0x80:
            prescaler = (registers[T_MODE] & 0x0F) << 8 | registers[T_PRESCALER]
            reload = registers[T_RELOAD_HIGH] << 8 | registers[T_RELOAD_LOW]
            self._outcome = now + (2 * prescaler + 1) * (reload + 1) / CARRIER_HZ, b""

    def _settle(self) -> None:
        if self._outcome is None or self._cup.clock() < self._outcome[0]:
            return
        reply, self._outcome = self._outcome[1], None
        if reply and self._cup.random.random() < self.garble_chance:
            reply = self._cup.random.randbytes(len(reply))
            self._registers[ERROR] |= 0x02
        self._fifo += reply
        self._registers[IRQ] |= 0x60 if reply else 0x41
