"""A PN532 at the far end of a serial port, and the tag that lies in the cup above it."""

from random import Random
from threading import RLock

from tagbox.drivers.reader.pn532 import ACK, FROM_CHIP, REFUSED, TO_CHIP, Unframer, frame
from tagbox.sim.chips import Clock

GET_VERSION, SAM_CONFIGURATION, POWER_DOWN = 0x02, 0x14, 0x16
RF_CONFIGURATION, LIST_TARGET = 0x32, 0x4A
RF_FIELD, MAX_RETRIES = 1, 5
FOR_EVER = 0xFF
REPLY_S = 0.005
MISS_CHANCE = 0.25
MOST_MISSES = 2  # in a row: by then the marble has rolled out of its blind band


class NfcChip:
    def __init__(self, clock: Clock, random: Random) -> None:
        self.clock, self.random, self.lock = clock, random, RLock()
        self.plugged = True
        self.tag: bytes | None = None
        self._misses = 0
        self.power_on()

    def feel(self, tag: bytes | None) -> None:
        with self.lock:
            self.tag = tag

    def missed(self) -> bool:
        """Whether this look fails to find the tag, as some do while the marble rolls."""
        missed = self._misses < MOST_MISSES and self.random.random() < MISS_CHANCE
        self._misses = self._misses + 1 if missed else 0
        return missed

    def power_on(self) -> None:
        with self.lock:
            self._awake = self._configured = self._searching = False
            self._retries = FOR_EVER
            self._selected: bytes | None = None
            self._unframer = Unframer()
            self._outbox = b""
            self._ready_at = 0.0

    def write(self, data: bytes) -> int:
        with self.lock:
            heard = data if self.plugged else b""
            if not self._awake:
                _, wake, heard = heard.partition(b"\x55")
                self._awake = bool(wake)
            for body in self._unframer.feed(heard):
                self._searching = False  # any frame abandons the command before it
                if body.startswith(TO_CHIP) and len(body) > 1:
                    self._obey(body[1], body[2:])
        return len(data)

    def read(self, size: int) -> bytes:
        with self.lock:
            if not self.plugged or self.clock() < self._ready_at:
                return b""
            if self._searching:
                self._search()
            data, self._outbox = self._outbox[:size], self._outbox[size:]
            return data

    def close(self) -> None:
        """Closing a port loses what was unread. The chip knows nothing of it."""
        with self.lock:
            self._outbox = b""

    def _obey(self, command: int, data: bytes) -> None:
        if not self._configured and command != SAM_CONFIGURATION:
            self._awake = False  # woken for anything else, it dozes off again
            return
        self._outbox += ACK
        self._ready_at = self.clock() + REPLY_S
        if command == LIST_TARGET and data == b"\x01\x00":
            self._searching = True
        elif (reply := self._answer(command, data)) is not None:
            self._reply(command, reply)
        else:
            self._outbox += frame(REFUSED)

    def _answer(self, command: int, data: bytes) -> bytes | None:
        if command == GET_VERSION:
            return bytes.fromhex("32 01 06 07")
        if command == SAM_CONFIGURATION and data[:1] == b"\x01":
            self._configured = True
        elif command == POWER_DOWN:
            self._awake = self._configured = False
            return b"\x00"
        elif command == RF_CONFIGURATION and data == bytes([RF_FIELD, 0]):
            self._selected = None
        elif command == RF_CONFIGURATION and len(data) == 4 and data[0] == MAX_RETRIES:
            self._retries = data[3]
        else:
            return None
        return b""

    def _search(self) -> None:
        # A tag that has stayed powered since it was selected ignores the next request.
        tag = self.tag if self.tag != self._selected and not self.missed() else None
        self._selected = tag
        if tag is not None:
            self._reply(LIST_TARGET, bytes.fromhex("01 01 00 44 00") + bytes([len(tag)]) + tag)
        elif self._retries != FOR_EVER:
            self._reply(LIST_TARGET, b"\x00")

    def _reply(self, command: int, data: bytes) -> None:
        self._searching = False
        self._outbox += frame(FROM_CHIP + bytes([command + 1]) + data)
