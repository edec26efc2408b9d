"""The one TOML file that says how a box is built. No file means the reference box.

A section of the file is a class here, with each setting's limits and default.
"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from tagbox import reference
from tagbox.board import HOLES, Button, Hole

Pin = Annotated[int, Meta(ge=2, le=27, description="a BCM pin number from 2 to 27")]
Address = Annotated[int, Meta(ge=0x08, le=0x7B, description="an I²C address from 0x08 to 0x7B")]
SwitchAddress = Annotated[int, Meta(ge=0x70, le=0x77, description="an address from 0x70 to 0x77")]
Millitesla = Annotated[float, Meta(ge=0.2, le=30)]
Text = Annotated[str, Meta(pattern=r"\A(?!\s)[^\x00-\x1f\x7f]+\Z", description="text in quotes")]


class Mode(StrEnum):
    REAL = "real"
    SIMULATED = "simulated"
    ABSENT = "absent"


class Output(StrEnum):
    AUTO = "auto"
    MIXER = "mixer"
    PIEZO = "piezo"
    NONE = "none"


class Route(Struct, frozen=True):
    """The way to one hole's sensor. With no switch, the sensor sits on the bus itself."""

    switch: SwitchAddress | None
    channel: Annotated[int, Meta(ge=0, le=7)] = 0


def _strips() -> dict[Hole, Route]:
    return {hole: Route(reference.SWITCH_ADDRESSES[hole.column], hole.row) for hole in HOLES}


class GridConfig(Struct, frozen=True):
    mode: Mode = Mode.REAL
    bus: Annotated[int, Meta(ge=0, le=255)] = reference.I2C_BUS
    sensor_address: Address = reference.SENSOR_ADDRESS
    reset_pin: Pin | None = reference.SWITCH_RESET_PIN
    present_mt: Millitesla = reference.PRESENT_MT
    absent_mt: Millitesla = reference.ABSENT_MT
    holes: dict[Hole, Route] = field(default_factory=_strips)


class ReaderConfig(Struct, frozen=True):
    mode: Mode = Mode.REAL
    port: Text = reference.READER_PORT


class ButtonsConfig(Struct, frozen=True):
    mode: Mode = Mode.REAL
    go: Pin = reference.BUTTON_PINS["go"]
    back: Pin = reference.BUTTON_PINS["back"]
    left: Pin = reference.BUTTON_PINS["left"]
    right: Pin = reference.BUTTON_PINS["right"]

    @property
    def pins(self) -> dict[Button, int]:
        return {button: getattr(self, button) for button in Button}


class RingsConfig(Struct, frozen=True):
    mode: Mode = Mode.REAL
    # Two rings of 80 are as much as one SPI transfer holds.
    pixels: tuple[Annotated[int, Meta(ge=1, le=80)], ...] = reference.RING_PIXELS
    clockwise: tuple[bool, ...] = (True, True)
    top: tuple[Annotated[int, Meta(ge=0, le=79)], ...] = (0, 0)
    budget_ma: Annotated[int, Meta(ge=20)] = reference.LED_BUDGET_MA
    pin: Pin = reference.LED_PIN
    dma: Annotated[int, Meta(ge=0, le=14)] = 10

    def places(self) -> list[list[int]]:
        """For each ring, clockwise from the top, each pixel's place in the chain."""
        rings, first = [], 0
        for size, clockwise, top in zip(self.pixels, self.clockwise, self.top, strict=False):
            turn = 1 if clockwise else -1
            rings.append([first + (top + turn * step) % size for step in range(size)])
            first += size
        return rings


class PiezoConfig(Struct, frozen=True):
    mode: Mode = Mode.REAL
    pin: Pin = reference.PIEZO_PIN


class SoundConfig(Struct, frozen=True):
    output: Output = Output.AUTO


class ScreenConfig(Struct, frozen=True):
    rotation: Literal[0, 90, 180, 270] = 0
    dim_after: Annotated[float, Meta(ge=10, le=86_400)] = 300


class PhonesConfig(Struct, frozen=True):
    host: Text | None = None  # None: every interface on a box, loopback in the simulator
    port: Annotated[int, Meta(ge=0, le=65_535)] = 8080


class Config(Struct, frozen=True):
    grid: GridConfig = field(default_factory=GridConfig)
    reader: ReaderConfig = ReaderConfig()
    buttons: ButtonsConfig = ButtonsConfig()
    rings: RingsConfig = RingsConfig()
    piezo: PiezoConfig = PiezoConfig()
    sound: SoundConfig = SoundConfig()
    screen: ScreenConfig = ScreenConfig()
    phones: PhonesConfig = PhonesConfig()

    @property
    def modes(self) -> dict[str, Mode]:
        """Each wired part's mode, by section. A part that is never used counts as absent."""
        unused = {
            "rings": not self.rings.pixels,
            "piezo": self.sound.output in (Output.MIXER, Output.NONE),
        }
        return {
            name: Mode.ABSENT if unused.get(name) else getattr(self, name).mode
            for name in ("grid", "reader", "buttons", "rings", "piezo")
        }

    def simulated(self) -> "Config":
        """The same box, with every part that it has simulated."""
        sections = {name: getattr(self, name) for name in self.modes}
        changes = {
            name: replace(section, mode=Mode.SIMULATED)
            for name, section in sections.items()
            if section.mode is not Mode.ABSENT
        }
        return replace(self, **changes)


SYSTEM_FILE = Path("/etc/tagbox/config.toml")


def find(explicit: Path | None) -> Path | None:
    """The file that was asked for, or else the installed one if there is one."""
    return explicit or (SYSTEM_FILE if SYSTEM_FILE.exists() else None)


def load(path: Path | None) -> Config:
    """Raises `BadInput`, naming the file, the key and the mend."""
    if path is None:
        return Config()
    from tagbox.config.file import read

    return read(path)
