"""The simulator's table, with the chips that only a test can tell from ideal ones."""

from typing import Any

from tagbox.config import Config, Mode
from tagbox.drivers.reader import Reader
from tagbox.sim.chips import Clock
from tagbox.sim.table import Table
from tests.pi.pretend.cup import Cup
from tests.pi.pretend.piezo import PiezoChip


class FullTable(Table):
    """Whichever built-in reader the config names, its real driver runs, and the piezo is heard."""

    nfc: Cup

    def __init__(self, config: Config, clock: Clock, *arguments: Any, **options: Any) -> None:
        super().__init__(config, clock, *arguments, **options)
        self.nfc = Cup(clock, self.nfc.random)
        self.piezo = PiezoChip(clock)
        if config.modes["piezo"] is not Mode.ABSENT:
            self.pins.pulsed[config.piezo.pin] = self.piezo.tx_pulse

    def reader(self) -> Reader:
        driver = self.nfc.driver(self._config.reader)
        return self.nfc.by_whole_uid(driver) if driver else super().reader()

    def power_cycle(self) -> None:
        super().power_cycle()
        self.piezo.power_on()
