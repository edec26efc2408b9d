"""The PN532 tag reader on a serial port."""

from collections.abc import Callable

from tagbox import reference
from tagbox.config.sections import Needs, ReaderConfig, Text
from tagbox.drivers.reader.protocol import BUSY, Busy, Reader
from tagbox.drivers.wires import Advice, LazyDevice, Port, Wires

START = b"\x00\xff"
ACK = b"\x00\x00\xff\x00\xff\x00"
_ACK_HEAD = ACK[3:5]
TO_CHIP, FROM_CHIP, REFUSED = b"\xd4", b"\xd5", b"\x7f"


def frame(body: bytes) -> bytes:
    return bytes((0, *START, len(body), -len(body) & 0xFF, *body, -sum(body) & 0xFF, 0))


class Unframer:
    """Finds the bodies in a stream that may be split anywhere, or hold junk. An ACK's is empty."""

    def __init__(self) -> None:
        self._pending = b""

    def feed(self, data: bytes) -> list[bytes]:
        stream = self._pending + data
        bodies = []
        unfinished: list[int] = []  # junk can pass for the start of a long frame, so look past it
        at = 0
        while (start := stream.find(START, at)) >= 0:
            at = start + 1
            head = stream[start + 2 : start + 4]
            if head == _ACK_HEAD and not unfinished:  # inside a frame, it may be part of a UID
                bodies.append(b"")
                at = start + 4
            elif len(head) < 2:
                unfinished.append(start)
            elif head[0] and _adds_up(head):
                stop = start + 5 + head[0]
                if stop > len(stream):
                    unfinished.append(start)
                elif _adds_up(stream[start + 4 : stop]):
                    bodies.append(stream[start + 4 : stop - 1])
                    unfinished, at = [], stop
        self._pending = stream[unfinished[0] if unfinished else max(at, len(stream) - 1) :]
        return bodies


def _adds_up(data: bytes) -> bool:
    return sum(data) % 256 == 0


BAUD = 115_200
WAKE = b"\x55\x55" + bytes(14)
CONFIGURE = bytes.fromhex("14 01 14 01")
TWO_RETRIES = bytes.fromhex("32 05 00 01 02")  # by default it waits for a tag for ever
SET_UP = (CONFIGURE, TWO_RETRIES)
VERSION = bytes.fromhex("02")
LIST_TARGET = bytes.fromhex("4A 01 00")
FIELD_OFF = bytes.fromhex("32 01 00")  # left on, a resting tag answers only every other poll

ACK_WITHIN_S = 0.1
REPLY_WITHIN_S = 0.25


class Pn532Config(ReaderConfig, frozen=True):
    port: Text = reference.READER_PORT

    def needs(self) -> Needs:
        return Needs(serial_port=self.port, groups=("dialout",))

    def connect(self, wires: Wires) -> Reader:
        return Pn532(lambda: wires.serial(self.port, BAUD))


class Pn532(Reader):
    def __init__(self, open_port: Callable[[], Port]) -> None:
        self._port = LazyDevice(open_port)
        self._unframer = Unframer()
        self._set_up: tuple[bytes, ...] = SET_UP
        self._commands: list[bytes] = []
        self._sent_at: float | None = None
        self._acknowledged = False
        self._uid: str | None = None  # what the last job found

    def open(self) -> None:
        self._port.get()

    def poll(self, now: float, listening: bool) -> str | Busy | None:
        """Go on with the commands under way, or begin more. An error starts the chip afresh."""
        if not self._commands:
            job = (LIST_TARGET, FIELD_OFF) if listening else (VERSION,)  # with the field left off
            self._commands, self._set_up, self._uid = [*self._set_up, *job], (), None
        try:
            port = self._port.get()
            if self._sent_at is not None:
                self._receive(port, now - self._sent_at)
            if self._sent_at is None and self._commands:
                self._send(port, now)
        except OSError:
            self.close()
            raise
        return BUSY if self._commands else self._uid

    def diagnose(self, error: OSError) -> Advice:
        mend = "Set its switches to HSU, power it from 3.3 V, and join its TX to the Pi's RX."
        return "The PN532 does not answer.", mend

    def close(self) -> None:
        self._set_up, self._commands, self._sent_at = SET_UP, [], None
        self._port.close()

    def _send(self, port: Port, now: float) -> None:
        command = self._commands[0]
        port.write((WAKE if command == CONFIGURE else b"") + frame(TO_CHIP + command))
        self._unframer = Unframer()
        self._sent_at, self._acknowledged = now, False

    def _receive(self, port: Port, waited: float) -> None:
        command = self._commands[0]
        for body in self._unframer.feed(port.read(512)):
            if not body:
                self._acknowledged = True
            elif body == REFUSED:
                raise OSError("the reader refused a command")
            elif body[:2] == FROM_CHIP + bytes([command[0] + 1]):
                if command == LIST_TARGET:
                    self._uid = _uid(body[2:])
                del self._commands[0]
                self._sent_at = None
                return
        if waited > (REPLY_WITHIN_S if self._acknowledged else ACK_WITHIN_S):
            if self._acknowledged:
                port.write(ACK)  # from the host, this abandons the command
            raise TimeoutError("the reader does not answer")


def _uid(reply: bytes) -> str | None:
    """A reply is: count, target number, ATQA (2), SAK, UID length, UID."""
    if len(reply) < 6 or reply[5] not in (4, 7, 10) or len(reply) < 6 + reply[5]:
        return None
    return reply[6 : 6 + reply[5]].hex().upper()
