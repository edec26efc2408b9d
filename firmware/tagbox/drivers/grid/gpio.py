"""A Hall or reed switch for each hole, wired straight to the Pi."""

from collections.abc import Iterator, Mapping

from tagbox.board import Hole
from tagbox.config.sections import Needs, Pin
from tagbox.drivers.gpio import Pins
from tagbox.drivers.grid.protocol import Grid, SwitchGrid
from tagbox.drivers.grid.switches import Snapshot, SwitchGridConfig
from tagbox.drivers.wires import GPIO_MEND, Advice, LazyDevice, Wires


class GpioConfig(SwitchGridConfig, frozen=True):
    holes: dict[Hole, Pin] = {}

    def needs(self) -> Needs:
        return Needs({f"holes.{hole}": pin for hole, pin in self.holes.items()}, groups=("gpio",))

    def wire(self, hole: Hole) -> str:
        return f"GPIO {self.holes[hole]}"

    def connect(self, wires: Wires) -> Grid:
        return GpioGrid(self, wires.pins)


class GpioGrid(SwitchGrid):
    """The pins are pulled towards empty, so a switch needs no resistor of its own."""

    def __init__(self, config: GpioConfig, pins: Pins) -> None:
        wired = list(config.holes.values())
        self._lines = LazyDevice(lambda: pins.inputs(wired, pull_up=config.full == "low"))
        self._bits = {hole: bit for bit, hole in enumerate(config.holes)}
        self._snapshot = Snapshot(config, self._read_levels)

    def open(self) -> None:
        self._lines.get()

    def read(self, hole: Hole) -> bool:
        return self._snapshot.is_full(self._bits[hole])

    def diagnose(self, silent: Mapping[Hole, OSError | None]) -> Iterator[Advice]:
        if silent:
            yield f"The pins cannot be read: {next(iter(silent.values()))}.", GPIO_MEND

    def close(self) -> None:
        self._lines.close()

    def _read_levels(self) -> int:
        try:
            return self._lines.get().read()
        except OSError:
            self.close()
            raise
