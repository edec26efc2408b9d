"""Settings that are each well formed, but cannot work together or would hurt the Pi."""

from collections.abc import Iterator
from ipaddress import ip_address

from tagbox import reference
from tagbox.board import Hole
from tagbox.config import Config, GridConfig, Mode, RingsConfig, Route


class Mistake(Exception):
    """The reader adds the file's name."""

    def __init__(self, key: str, complaint: str) -> None:
        super().__init__(f"{key} {complaint}")


def excerpt(text: object, most: int = 40) -> str:
    """The start of something from the file, with whatever cannot be seen spelt out."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text)[:most])[:most]


MAX_BUDGET_MA = 1500  # what a 3 A supply has left beside a Pi 4
PCM_PIN = 21
PWM_PINS = (12, 13, 18, 19)
SPI_PINS = (7, 8, 9, 11)
SAFE_DMA = 10
SYSTEM_DMA = (0, 1, 2, 3, 5, 6, 7)
HEADER_PORTS = (reference.READER_PORT, "/dev/serial0", "/dev/ttyS0")


def check(config: Config) -> None:
    _check_grid(config.grid)
    _check_rings(config.rings)
    _check_leds(config.rings)
    _check_host(config.phones.host)
    users: dict[int, str] = dict(_bus_pins(config))
    for key, pin in _chosen_pins(config):
        if pin in users:
            raise Mistake(key, f"is GPIO {pin}, which {users[pin]} uses too. Move one of them.")
        users[pin] = key


def _check_grid(grid: GridConfig) -> None:
    if grid.absent_mt >= grid.present_mt:
        raise Mistake(
            "grid.absent_mt",
            f"is {grid.absent_mt}, but must be below grid.present_mt ({grid.present_mt}), "
            "or marbles would flicker.",
        )
    if not grid.holes:
        raise Mistake("grid.holes", "lists no hole. List the wired ones, or remove the heading.")
    holes: dict[Route, Hole] = {}
    for hole, route in grid.holes.items():
        key = f"grid.holes.{hole}"
        if route.switch is None and len(grid.holes) > 1:
            raise Mistake(key, "has no switch, so it answers for every hole. List it alone.")
        if route.switch == grid.sensor_address:
            raise Mistake(key, "has its switch at grid.sensor_address. Correct one of them.")
        if route in holes:
            raise Mistake(key, f"has the same switch and channel as {holes[route]}. Change one.")
        holes[route] = hole


def _check_rings(rings: RingsConfig) -> None:
    if len(rings.pixels) > 2:
        raise Mistake("rings.pixels", f"lists {len(rings.pixels)} rings. List two at most.")
    for key, values in (("rings.clockwise", rings.clockwise), ("rings.top", rings.top)):
        if not len(rings.pixels) <= len(values) <= 2:
            raise Mistake(key, f"needs one item for each ring: {len(rings.pixels)}.")
    for top, size in zip(rings.top, rings.pixels, strict=False):
        if top >= size:
            raise Mistake("rings.top", f"has {top}, but that ring's pixels are 0 to {size - 1}.")


def _check_leds(rings: RingsConfig) -> None:
    if rings.budget_ma > MAX_BUDGET_MA:
        raise Mistake(
            "rings.budget_ma",
            f"is {excerpt(rings.budget_ma)}, enough to brown out the Pi. "
            f"Use {MAX_BUDGET_MA} or less.",
        )
    if rings.dma in SYSTEM_DMA:
        raise Mistake(
            "rings.dma",
            f"is {rings.dma}, a channel that the system uses: it can corrupt the SD card. "
            f"Use {SAFE_DMA}.",
        )
    if rings.pin != reference.LED_PIN:
        if rings.pin in PWM_PINS:
            why = "a PWM pin, which fights analogue audio and needs root"
        elif rings.pin == PCM_PIN:
            why = "the PCM pin, which fights I²S audio and needs root"
        else:
            why = "which cannot drive LEDs"
        raise Mistake("rings.pin", f"is GPIO {rings.pin}, {why}. Use {reference.LED_PIN} (SPI).")


def _check_host(host: str | None) -> None:
    if host not in (None, "localhost"):
        try:
            ip_address(str(host))
        except ValueError:
            mend = 'Use "auto", one of the box\'s addresses, or "127.0.0.1" to keep phones out.'
            raise Mistake("phones.host", f"is not an IP address. {mend}") from None


def _bus_pins(config: Config) -> Iterator[tuple[int, str]]:
    modes = config.modes
    if modes["grid"] is Mode.REAL and config.grid.bus == reference.I2C_BUS:
        yield from ((pin, "the grid's I²C bus") for pin in (reference.SDA_PIN, reference.SCL_PIN))
    if modes["reader"] is Mode.REAL and config.reader.port in HEADER_PORTS:
        for pin in (reference.READER_TX_PIN, reference.READER_RX_PIN):
            yield pin, "the reader's serial port"
    if modes["rings"] is Mode.REAL:
        yield from ((pin, "the rings' SPI bus") for pin in (*SPI_PINS, config.rings.pin))


def _chosen_pins(config: Config) -> Iterator[tuple[str, int]]:
    modes = config.modes
    if modes["grid"] is not Mode.ABSENT and config.grid.reset_pin is not None:
        yield "grid.reset_pin", config.grid.reset_pin
    if modes["piezo"] is not Mode.ABSENT:
        yield "piezo.pin", config.piezo.pin
    if modes["buttons"] is not Mode.ABSENT:
        yield from ((f"buttons.{button}", pin) for button, pin in config.buttons.pins.items())
