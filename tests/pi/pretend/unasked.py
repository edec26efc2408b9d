"""Readers that speak unasked: a 125 kHz serial module, and a USB reader that types."""

import errno
from collections import deque
from functools import reduce
from operator import xor
from typing import TYPE_CHECKING, NamedTuple, Self

if TYPE_CHECKING:
    from tests.pi.pretend.cup import Cup

FIRST_READ_S = 0.04  # an EM4100 takes 33 ms to say its 64 bits


class Em4100Chip:
    """An RDM6300, until its attributes are changed. Its tag is a marble's first five bytes."""

    BYTE_S = 10 / 9600
    BUFFER = 4095

    def __init__(self, cup: "Cup") -> None:
        self._cup = cup
        self.raw_xor = self.crlf = False
        self.repeat_s: float | None = 0.065
        self._open = False
        self._wire = deque[tuple[float, int]]()  # each byte, and when it has arrived
        self._speaks_at: float | None = None
        self._number = ""

    def number(self, tag: bytes) -> str:
        return tag[:5].hex().upper()

    def frame(self, number: str) -> bytes:
        check = reduce(xor, bytes.fromhex(number))
        tail = bytes([check]) if self.raw_xor else b"%02X" % check
        return b"\x02" + number.encode() + tail + b"\r\n" * self.crlf + b"\x03"

    def feel(self, tag: bytes | None) -> None:
        self._catch_up()
        self._number = self.number(tag) if tag else ""
        self._speaks_at = self._cup.clock() + FIRST_READ_S if tag else None

    def say(self, data: bytes) -> None:
        """Noise, or anything else."""
        with self._cup.lock:
            self._catch_up()
            self._send(data, self._cup.clock())

    def power_on(self) -> None:
        self._wire.clear()
        self._speaks_at = None
        self.feel(self._cup.tag)

    def open(self) -> Self:
        with self._cup.lock:
            self._catch_up()
            self._open = True
        return self

    def read(self, size: int) -> bytes:
        """Unplugged from the header, it is merely silent."""
        with self._cup.lock:
            self._catch_up()
            data, now = bytearray(), self._cup.clock()
            while self._wire and self._wire[0][0] <= now and len(data) < size:
                data.append(self._wire.popleft()[1])
            return bytes(data)

    def write(self, data: bytes) -> int:
        return len(data)

    def close(self) -> None:
        with self._cup.lock:
            self._open = False
            self._wire.clear()

    def _catch_up(self) -> None:
        if not self._open and self.repeat_s and self._speaks_at is not None:
            self._speaks_at = max(self._speaks_at, self._cup.clock())
        while self._speaks_at is not None and self._speaks_at < self._cup.clock():
            self._send(self.frame(self._number), self._speaks_at)
            self._speaks_at = self._speaks_at + self.repeat_s if self.repeat_s else None

    def _send(self, data: bytes, at: float) -> None:
        if self._open and self._cup.plugged:
            at = max(at, self._wire[-1][0]) if self._wire else at
            room = data[: self.BUFFER - len(self._wire)]
            self._wire += ((at + n * self.BYTE_S, byte) for n, byte in enumerate(room, 1))


class Event(NamedTuple):
    type: int
    code: int
    value: int


class UsbChip:
    """It types four bytes of a tag once a visit. Linux's queue of events is here too."""

    QUEUE = 64
    SYNC, DROPPED, SCAN = Event(0, 0, 0), Event(0, 3, 0), Event(4, 4, 0x70000)
    ROWS = {2: "1234567890", 15: "\tQWERTYUIOP", 28: "\n", 30: "ASDFGHJKL;", 44: "ZXCVBNM,"}
    CODES = {key: first + n for first, row in ROWS.items() for n, key in enumerate(row)}
    AZERTY = str.maketrans("AQZW", "QAWZ")  # each letter, and what its key is called in QWERTY
    SHIFT = 42

    def __init__(self, cup: "Cup") -> None:
        self._cup = cup
        self.decimal, self.ending, self.report_s = True, "\n", 0.008
        self.azerty = False  # set to type for a French computer, where digits need Shift
        self.grabbed = False
        self.leaked = 0  # key presses that went to the rest of the system
        self._stale = False
        self._coming = deque[tuple[float, Event]]()
        self._queue: list[Event] = []

    def number(self, tag: bytes) -> str:
        return f"{int.from_bytes(tag[1:5]):010}" if self.decimal else tag[1:5].hex().upper()

    def feel(self, tag: bytes | None) -> None:
        if tag:
            self.type(self.number(tag) + self.ending, FIRST_READ_S)

    def type(self, text: str, after: float = 0.0) -> None:
        with self._cup.lock:
            self._catch_up()
            if not self._cup.plugged:
                return
            at = max(self._cup.clock() + after, self._coming[-1][0] if self._coming else 0)
            for key in text.translate(self.AZERTY) if self.azerty else text:
                shifted = key.isalnum() if self.azerty else key.isalpha()
                codes = [self.SHIFT] * shifted + [self.CODES[key]]
                for down in (1, 0):
                    at += self.report_s
                    report = [e for code in codes for e in (self.SCAN, Event(1, code, down))]
                    self._coming += ((at, event) for event in (*report, self.SYNC))

    def power_on(self) -> None:
        """It comes back as a new device, which an old descriptor does not reach."""
        self._stale, self.grabbed, self._queue = True, False, []
        self._coming.clear()

    def grab(self) -> Self:
        with self._cup.lock:
            self._catch_up()
            if not self._cup.plugged:
                raise OSError(errno.ENODEV, "No such device")
            if self.grabbed:
                raise OSError(errno.EBUSY, "Device or resource busy")
            self._stale, self.grabbed = False, True
        return self

    def read(self) -> list[Event]:
        with self._cup.lock:
            self._catch_up()
            if self._stale:
                raise OSError(errno.ENODEV, "No such device")
            if not self._queue:
                raise BlockingIOError(errno.EAGAIN, "Resource temporarily unavailable")
            events, self._queue = self._queue, []
            return events

    def close(self) -> None:
        with self._cup.lock:
            self._catch_up()
            self.grabbed, self._queue = False, []

    def _catch_up(self) -> None:
        while self._coming and self._coming[0][0] <= self._cup.clock():
            event = self._coming.popleft()[1]
            if not self.grabbed:
                self.leaked += (event.type, event.value) == (1, 1)
            elif len(self._queue) == self.QUEUE - 1:
                self._queue = [self.DROPPED, event]
            else:
                self._queue.append(event)
