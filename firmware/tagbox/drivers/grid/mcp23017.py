"""A Hall or reed switch for each hole, on MCP23017 expanders (datasheet DS20001952)."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from tagbox import reference
from tagbox.board import Hole
from tagbox.config.sections import Mistake, Needs
from tagbox.drivers.grid.protocol import Grid, JammedBus, SwitchGrid, by_cause
from tagbox.drivers.grid.switches import Snapshot, SwitchGridConfig
from tagbox.drivers.i2c import BRIDGE, JAMS, HeldLow, I2cBus, impatient
from tagbox.drivers.wires import Advice, LazyDevice, Wires

PINS = tuple(f"GP{port}{number}" for port in "AB" for number in range(8))
OUTPUT_ONLY = ("GPA7", "GPB7")


class Input(Struct, frozen=True):
    chip: Annotated[int, Meta(ge=0x20, le=0x27, description="an address from 0x20 to 0x27")]
    pin: str

    @property
    def bit(self) -> int:
        return PINS.index(self.pin)


class Mcp23017Config(SwitchGridConfig, frozen=True):
    holes: dict[Hole, Input] = {}
    bus: Annotated[int, Meta(ge=0, le=255)] = reference.I2C_BUS

    def needs(self) -> Needs:
        return Needs(i2c_bus=self.bus, groups=("i2c",))

    def check(self) -> None:
        seen: dict[Input, Hole] = {}
        mend = 'Use "GPA0" to "GPA6", or "GPB0" to "GPB6".'
        for hole, wired in self.holes.items():
            key = f"grid.holes.{hole}"
            if wired.pin in OUTPUT_ONLY:
                harm = "Microchip allows only as an output: as an input it can corrupt the I²C bus"
                raise Mistake(f"{key}.pin", f"is {wired.pin}, which {harm}. {mend}")
            if wired.pin not in PINS:
                raise Mistake(f"{key}.pin", f"is not one of the chip's pins. {mend}")
            if wired in seen:
                raise Mistake(key, f"has the same chip and pin as {seen[wired]}. Change one.")
            seen[wired] = hole

    def wire(self, hole: Hole) -> str:
        return f"{self.holes[hole].pin} of {self.holes[hole].chip:#04x}"

    def connect(self, wires: Wires) -> Grid:
        return Mcp23017Grid(self, lambda: wires.i2c(self.bus))


# Port A's registers. Port B's follow each.
IODIR, IPOL, IOCON, GPPU, GPIO, OLAT = 0x00, 0x02, 0x0A, 0x0C, 0x12, 0x14
BANKED_IOCON = 0x05  # IOCON's address if another program has left the chip with BANK = 1
INPUTS = 0x7F7F
# An input's output latch does nothing, so it can hold a mark that a reset wipes.
MARK = 0x2A55


class WrongChip(OSError):
    """Something answers at the address, but does not keep what an MCP23017 would."""


class Mcp23017Grid(SwitchGrid):
    def __init__(self, config: Mcp23017Config, open_bus: Callable[[], I2cBus]) -> None:
        self._config = config
        self._bus = LazyDevice(lambda: impatient(open_bus()))
        chips = {wired.chip for wired in config.holes.values()}
        snapshots = {chip: Snapshot(config, partial(self._read_levels, chip)) for chip in chips}
        self._inputs = {h: (snapshots[wired.chip], wired.bit) for h, wired in config.holes.items()}
        self._set_up: set[int] = set()

    def open(self) -> None:
        self._bus.get()

    def read(self, hole: Hole) -> bool:
        snapshot, bit = self._inputs[hole]
        try:
            return snapshot.is_full(bit)
        except JAMS as error:
            raise JammedBus("the bus is held low") from error

    def diagnose(self, silent: Mapping[Hole, OSError | None]) -> Iterator[Advice]:
        if any(isinstance(error, JammedBus) for error in silent.values()):
            yield "The bus is held low.", BRIDGE
            return
        for (cause, mend), holes in by_cause({h: self._explain(h, e) for h, e in silent.items()}):
            yield f"{holes}: {cause}.", mend

    def close(self) -> None:
        self._bus.close()

    def _explain(self, hole: Hole, error: OSError | None) -> Advice:
        if isinstance(error, WrongChip):
            return str(error), "Check the part, and that its RESET is tied to 3.3 V."
        mend = "Check its 3.3 V, ground, SDA, SCL and address pins, and tie its RESET to 3.3 V."
        return f"no MCP23017 answers at {self._config.holes[hole].chip:#04x}", mend

    def _read_levels(self, chip: int) -> int:
        """A chip that has reset has lost its pull-ups, so its levels would be phantom moves."""
        levels, mark = self._read_ports(chip)
        if mark != MARK or chip not in self._set_up:
            self._configure(chip)
            levels, mark = self._read_ports(chip)
        if mark == MARK:
            return levels
        if not any(self._bus.get().read_i2c_block_data(chip, IODIR, 2)):
            raise HeldLow("the bus reads as zeros")
        raise WrongChip(f"the chip at {chip:#04x} does not keep its settings")

    def _read_ports(self, chip: int) -> tuple[int, int]:
        data = self._bus.get().read_i2c_block_data(chip, GPIO, 4)
        return int.from_bytes(data[:2], "little"), int.from_bytes(data[2:], "little")

    def _configure(self, chip: int) -> None:
        bus, config = self._bus.get(), self._config
        wired = sum(1 << each.bit for each in config.holes.values() if each.chip == chip)
        # The chip has no pull-downs, so a switch that is high when full gets no pull at all.
        pulled_up = INPUTS if config.full == "low" else INPUTS & ~wired
        bus.write_byte_data(chip, BANKED_IOCON, 0)
        bus.write_byte_data(chip, IOCON, 0)
        # Half of the mark goes on either side, so that a reset in between spoils it.
        bus.write_byte_data(chip, OLAT + 1, 0)
        bus.write_byte_data(chip, OLAT, MARK & 0xFF)
        for register, value in ((IODIR, INPUTS), (IPOL, 0), (GPPU, pulled_up)):
            bus.write_byte_data(chip, register, value & 0xFF)
            bus.write_byte_data(chip, register + 1, value >> 8)
        bus.write_byte_data(chip, OLAT + 1, MARK >> 8)
        self._set_up.add(chip)
