"""The physical box on the table: marbles, buttons and cables, and the chips that sense them."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from itertools import count
from random import Random
from threading import RLock

from msgspec import Struct

from tagbox import reference
from tagbox.board import HOLES, USUAL_MARBLES, Button, Colour, Hole
from tagbox.config import Config, FieldGridConfig, GridConfig, Mode
from tagbox.drivers.grid import Grid, Sample
from tagbox.drivers.grid.tmag5273 import Tmag5273Config
from tagbox.drivers.reader import Reader
from tagbox.drivers.reader.pn532 import Pn532Config
from tagbox.drivers.rings import Rgb, SpiStrip
from tagbox.errors import Illegal
from tagbox.parts import PartName
from tagbox.sensing import Vector
from tagbox.sim.chips import Clock
from tagbox.sim.chips.hall import HallChip
from tagbox.sim.chips.i2c import I2cBus, WireTime
from tagbox.sim.chips.leds import LedChain
from tagbox.sim.chips.magnet import Magnet
from tagbox.sim.chips.nfc import NfcChip
from tagbox.sim.chips.pins import Contact, PiezoChip, SimulatedPins

EARTH: Vector = (0.019, 0.0, -0.045)


class Marble(Struct, frozen=True):
    uid: str  # upper-case hex
    colour: Colour


_COLOURS = Counter(USUAL_MARBLES).elements()
MARBLES = tuple(Marble(f"047A6B{n:02X}2B0289", colour) for n, colour in enumerate(_COLOURS, 1))


class Table:
    """Any thread may move things on it."""

    marbles = MARBLES

    def __init__(
        self,
        config: Config,
        clock: Clock,
        seed: int = 0,
        wire_time: bool = False,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        """`sleep` lets time pass on `clock` while a jammed bus times out."""
        self._config = config
        self._lock = RLock()
        self._random = Random(seed)
        self._cup: Marble | None = None
        self._fields: dict[Hole, dict[Hole, Vector]] = {}  # of each seated marble, at each sensor
        self.seated: Mapping[Hole, Marble] = {}  # replaced whole, so safe to iterate over

        no_chips = Tmag5273Config(holes={}, reset_pin=None)
        self._hall = config.grid if isinstance(config.grid, Tmag5273Config) else no_chips
        routes = self._hall.holes
        self.sensors = {hole: HallChip(clock, Random(f"{seed} {hole}")) for hole in routes}
        chips = {routes[hole]: chip for hole, chip in self.sensors.items()}
        wire = WireTime() if wire_time else None
        self.bus = I2cBus(chips, self._hall.sensor_address, wire, sleep)
        self.nfc = NfcChip(clock, Random(f"{seed} reader"))
        self.leds = LedChain(sum(config.rings.pixels))
        self.piezo = PiezoChip(clock)
        self._contacts = {button: Contact(clock) for button in Button}
        self.header = self.pins = self._wire_pins()
        self._spread_fields()

    def grid(self) -> Grid:
        """The real driver if its chips are emulated here, and otherwise a stand-in."""
        grid = self._config.grid
        return grid.connect(self) if self.sensors else _IdealGrid(self, grid)

    def reader(self) -> Reader:
        reader = self._config.reader
        return reader.connect(self) if isinstance(reader, Pn532Config) else _IdealReader(self)

    def i2c(self, bus: int) -> I2cBus:
        return self.bus

    def serial(self, port: str, baud: int) -> NfcChip:
        return self.nfc

    def strip(self) -> SpiStrip:
        return SpiStrip(self.leds)

    def put(self, hole: Hole, marble: Marble) -> None:
        """It lands any way up, and leaves the cup if it was there."""
        with self._lock:
            if hole in self.seated:
                raise Illegal(f"{hole} already holds a marble.")
            if marble in self.seated.values():
                raise Illegal("That marble is on the board already.")
            if marble == self._cup:
                self.cup = None
            magnet = Magnet.any_way_up(self._random)
            self._fields[hole] = {at: magnet.field(*_between(hole, at)) for at in HOLES}
            self.seated = {**self.seated, hole: marble}
            self._spread_fields()

    def lift(self, hole: Hole) -> Marble:
        with self._lock:
            if hole not in self.seated:
                raise Illegal(f"{hole} is empty.")
            seated = dict(self.seated)
            marble = seated.pop(hole)
            self.seated = seated
            del self._fields[hole]
            self._spread_fields()
            return marble

    @property
    def cup(self) -> Marble | None:
        return self._cup

    @cup.setter
    def cup(self, marble: Marble | None) -> None:
        with self._lock:
            self.nfc.tag = bytes.fromhex(marble.uid) if marble else None
            self._cup = marble

    def press(self, button: Button) -> None:
        self._contacts[button].push(True)

    def release(self, button: Button) -> None:
        self._contacts[button].push(False)

    def unplug(self, part: PartName) -> None:
        self._plug(part, False)

    def replug(self, part: PartName) -> None:
        self._plug(part, True)

    def kill_sensor(self, hole: Hole) -> None:
        self.sensors[hole].answering = False

    def mend_sensor(self, hole: Hole) -> None:
        self.sensors[hole].power_on()
        self.sensors[hole].answering = True

    def power_cycle(self) -> None:
        """Every chip forgets its configuration. Marbles and cables stay as they are."""
        for chip in (self.bus, self.nfc, self.leds, self.piezo):
            chip.power_on()
        self.header.claimed.clear()

    @property
    def pixels(self) -> tuple[tuple[Rgb, ...], ...]:
        """What each ring shows, clockwise from the top."""
        chain = self.leds.colours
        return tuple(tuple(chain[at] for at in ring) for ring in self._config.rings.places())

    def baselines(self) -> dict[Hole, Vector]:
        """What calibrating the empty board would find."""
        return {hole: chip.output(EARTH) for hole, chip in self.sensors.items()}

    def _wire_pins(self) -> SimulatedPins:
        config, header = self._config, SimulatedPins()
        if config.grid.mode is not Mode.ABSENT and self._hall.reset_pin is not None:
            header.loads[self._hall.reset_pin] = self._drive_reset
        if config.buttons.mode is not Mode.ABSENT:
            header.contacts = {pin: self._contacts[b] for b, pin in config.buttons.pins.items()}
        if config.modes["piezo"] is not Mode.ABSENT:
            header.piezos[config.piezo.pin] = self.piezo
        return header

    def _drive_reset(self, level: int) -> None:
        if not level:
            self.bus.reset_switches()

    def _plug(self, part: PartName, plugged: bool) -> None:
        chips: dict[PartName, I2cBus | NfcChip | LedChain] = {
            PartName.GRID: self.bus,
            PartName.READER: self.nfc,
            PartName.RINGS: self.leds,
        }
        if part is PartName.BUTTONS:
            for contact in self._contacts.values():
                contact.plugged = plugged
        elif part not in chips:
            raise Illegal(f"The {part} cannot be unplugged.")
        elif chips[part].plugged != plugged:
            chips[part].plugged = False
            chips[part].power_on()
            chips[part].plugged = plugged

    def field(self, hole: Hole) -> Vector:
        with self._lock:
            fields = [EARTH, *(marble[hole] for marble in self._fields.values())]
        x, y, z = map(sum, zip(*fields, strict=True))
        return x, y, z

    def _spread_fields(self) -> None:
        for hole, chip in self.sensors.items():
            chip.feel(self.field(hole))


class _IdealGrid(Grid):
    def __init__(self, table: Table, config: GridConfig) -> None:
        self._table, self._count = table, count()
        self._measures = isinstance(config, FieldGridConfig)

    def read(self, hole: Hole) -> Sample | bool:
        if not self._table.bus.plugged:
            raise OSError("it is unplugged")
        if self._measures:
            return self._table.field(hole), next(self._count)
        return hole in self._table.seated


class _IdealReader(Reader):
    def __init__(self, table: Table) -> None:
        self._table = table

    def poll(self, now: float, listening: bool) -> str | None:
        if not self._table.nfc.plugged:
            raise OSError("it is unplugged")
        return marble.uid if (marble := self._table.cup) else None


def _between(marble: Hole, sensor: Hole) -> Vector:
    across, down = sensor.column - marble.column, sensor.row - marble.row
    return across * reference.PITCH_MM, down * reference.PITCH_MM, -reference.GAP_MM
