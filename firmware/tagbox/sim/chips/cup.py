"""The cup: the tag that lies in it, and the cable of whichever reader is under it."""

from collections.abc import Callable
from random import Random
from threading import RLock

from tagbox.config import ReaderConfig
from tagbox.drivers.reader import Busy, Reader
from tagbox.drivers.reader.em4100 import Em4100, Em4100Config
from tagbox.drivers.reader.rc522 import Rc522, Rc522Config
from tagbox.drivers.reader.usb import UsbConfig, UsbReader
from tagbox.sim.chips import Clock
from tagbox.sim.chips.rc522 import Rc522Chip
from tagbox.sim.chips.unasked import Em4100Chip, UsbChip

MISS_CHANCE = 0.25
MOST_MISSES = 2  # in a row: by then the marble has rolled out of its blind band


class Cup:
    def __init__(self, clock: Clock, random: Random) -> None:
        self.clock, self.random, self.lock = clock, random, RLock()
        self.plugged = True
        self._tag: bytes | None = None
        self._misses = 0
        self._whole_uids: dict[str, str] = {}
        self.em4100, self.usb, self.rc522 = Em4100Chip(self), UsbChip(self), Rc522Chip(self)

    @property
    def tag(self) -> bytes | None:
        return self._tag

    @tag.setter
    def tag(self, tag: bytes | None) -> None:
        with self.lock:
            if tag == self._tag:
                return
            self._tag = tag
            for chip in (self.em4100, self.usb):
                chip.feel(tag)
                if tag:
                    self._whole_uids[chip.number(tag)] = tag.hex().upper()

    def missed(self) -> bool:
        missed = self._misses < MOST_MISSES and self.random.random() < MISS_CHANCE
        self._misses = self._misses + 1 if missed else 0
        return missed

    def power_on(self) -> None:
        with self.lock:
            for chip in (self.em4100, self.usb, self.rc522):
                chip.power_on()

    def driver(self, config: ReaderConfig) -> Reader | None:
        """The real driver on its emulated chip, for the readers that can replace the PN532."""
        drivers: dict[type, Callable[[], Reader]] = {
            Em4100Config: lambda: Em4100(self.em4100.open),
            UsbConfig: lambda: UsbReader(self.usb.grab),
            Rc522Config: lambda: Rc522(lambda: self.rc522),
        }
        return drivers[type(config)]() if type(config) in drivers else None

    def by_whole_uid(self, reader: Reader) -> Reader:
        """Simulated marbles are enrolled by seven bytes, of which some readers give only part."""
        return _Renaming(reader, self._whole_uids)


class _Renaming(Reader):
    def __init__(self, reader: Reader, names: dict[str, str]) -> None:
        self._reader, self._names, self.look_s = reader, names, reader.look_s

    def poll(self, now: float, listening: bool) -> str | Busy | None:
        uid = self._reader.poll(now, listening)
        return self._names.get(uid, uid) if isinstance(uid, str) else uid

    def close(self) -> None:
        self._reader.close()
