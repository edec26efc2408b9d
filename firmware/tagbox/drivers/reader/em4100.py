"""125 kHz EM4100 tags, through a serial module such as the RDM6300, ID-12LA or ID-20LA."""

import re
from collections.abc import Callable
from functools import reduce
from operator import xor
from typing import ClassVar

from tagbox import reference
from tagbox.config.sections import Needs, ReaderConfig, Text
from tagbox.drivers.reader.protocol import Reader
from tagbox.drivers.reader.unasked import UnaskedReader
from tagbox.drivers.wires import LazyDevice, Port, Wires

BAUD = 9600
BUFFER = 4096  # all that Linux keeps for a port
# Ten hex digits, then their bytes' XOR as two more or as one raw byte, which may be 02 or 03.
_FRAME = re.compile(
    rb"\x02([0-9A-F]{10})(?:([0-9A-F]{2})|(.))(?:\r\n)?\x03", re.IGNORECASE | re.DOTALL
)
LONGEST_FRAME = 16


class Em4100Config(ReaderConfig, frozen=True):
    port: Text = reference.READER_PORT
    misreads: ClassVar[bool] = True

    def needs(self) -> Needs:
        return Needs(serial_port=self.port, groups=("dialout",))

    def connect(self, wires: Wires) -> Reader:
        return Em4100(lambda: wires.serial(self.port, BAUD))


class Em4100(UnaskedReader):
    def __init__(self, open_port: Callable[[], Port]) -> None:
        super().__init__()
        self._port = LazyDevice(open_port)
        self._pending = b""

    def open(self) -> None:
        self._port.get()

    def hear(self, now: float, stale: bool) -> list[str]:
        stream = self._pending + self._port.get().read(BUFFER)
        frames = list(_FRAME.finditer(stream))
        self._pending = stream[frames[-1].end() if frames else 0 :][-LONGEST_FRAME:]
        return [frame[1].decode().upper() for frame in frames if _is_a_tag(frame)]

    def release(self) -> None:
        self._pending = b""
        self._port.close()


def _is_a_tag(frame: re.Match[bytes]) -> bool:
    """A frame of zeros has a valid XOR, but is what a module makes of noise."""
    uid = bytes.fromhex(frame[1].decode())
    check = int(frame[2], 16) if frame[2] else ord(frame[3])
    return any(uid) and reduce(xor, uid) == check
