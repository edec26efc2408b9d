"""A cup with every built-in reader under it. The simulator's own has only a PN532."""

from collections.abc import Callable
from random import Random

from tagbox.config.sections import ReaderConfig
from tagbox.drivers.reader import Busy, Reader
from tagbox.drivers.reader.em4100 import Em4100, Em4100Config
from tagbox.drivers.reader.rc522 import Rc522, Rc522Config
from tagbox.drivers.reader.usb import UsbConfig, UsbReader
from tagbox.sim.chips import Clock
from tagbox.sim.chips.nfc import NfcChip
from tests.pi.pretend.rc522 import Rc522Chip
from tests.pi.pretend.unasked import Em4100Chip, UsbChip


class Cup(NfcChip):
    """The simulator's PN532, with each of the other readers beside it on the same cable."""

    def __init__(self, clock: Clock, random: Random) -> None:
        self._whole_uids: dict[str, str] = {}
        self.em4100, self.usb, self.rc522 = Em4100Chip(self), UsbChip(self), Rc522Chip(self)
        super().__init__(clock, random)

    def feel(self, tag: bytes | None) -> None:
        with self.lock:
            if tag == self.tag:
                return
            super().feel(tag)
            for chip in (self.em4100, self.usb):
                chip.feel(tag)
                if tag:
                    self._whole_uids[chip.number(tag)] = tag.hex().upper()

    def power_on(self) -> None:
        with self.lock:
            super().power_on()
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
