"""The Pi's 40 pins, through lgpio.

gpiozero would only stand in the way: it cannot find a Pi 5's chip, read several pins at once
or count a note's cycles.
"""

from collections.abc import Callable, Sequence
from contextlib import chdir, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tagbox.drivers import pi

# A chip's number changes from kernel to kernel, but its label does not.
LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


class LgpioPins:
    """Make it before any thread starts, since it changes the folder that they all share."""

    def __init__(self) -> None:
        # Importing lgpio makes a pipe in the current folder. A failure is reported at first use.
        if pi.model():
            with suppress(ImportError, OSError), TemporaryDirectory() as scratch, chdir(scratch):
                import_module("lgpio")

    def inputs(self, pins: Sequence[int], pull_up: bool) -> "LgpioLines":
        lines = LgpioLines(pins)
        pull = lines.lgpio.SET_PULL_UP if pull_up else lines.lgpio.SET_PULL_DOWN
        return lines.claim(lines.lgpio.group_claim_input, pull)

    def output(self, pin: int, level: int) -> "LgpioLines":
        lines = LgpioLines([pin])
        return lines.claim(lines.lgpio.group_claim_output, [level])


class LgpioLines:
    """Some pins, which lgpio knows by the first."""

    def __init__(self, pins: Sequence[int]) -> None:
        self._pins = pins
        if pi.model() is None:
            raise OSError("this is not a Raspberry Pi")
        try:
            self.lgpio: Any = import_module("lgpio")
        except ImportError as error:
            raise OSError("the lgpio library is missing") from error
        self._chip = _open_chip(self.lgpio)

    def claim(self, function: Callable[..., object], setting: object) -> "LgpioLines":
        try:
            self._call(function, self._pins, setting)
        except OSError:
            self.close()
            raise
        return self

    def read(self) -> int:
        _, levels = self._call(self.lgpio.group_read, self._pins[0])
        return int(levels)

    def write(self, level: int) -> None:
        self._call(self.lgpio.gpio_write, self._pins[0], level)

    def pulse(self, high_us: int, low_us: int, cycles: int) -> None:
        self._call(self.lgpio.tx_pulse, self._pins[0], high_us, low_us, 0, cycles)

    def close(self) -> None:
        with suppress(OSError):
            self._call(self.lgpio.group_free, self._pins[0])
        self._call(self.lgpio.gpiochip_close)

    def _call(self, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            return function(self._chip, *arguments)
        except self.lgpio.error as error:
            raise OSError(f"GPIO {', '.join(map(str, self._pins))}: {error.value}") from error


def _open_chip(lgpio: Any) -> int:
    refused = []
    for device in sorted(Path("/dev").glob("gpiochip*")):
        try:
            chip: int = lgpio.gpiochip_open(int(device.name.removeprefix("gpiochip")))
        except lgpio.error:
            refused.append(str(device))
            continue
        if lgpio.gpio_get_chip_info(chip)[-1] in LABELS:
            return chip
        lgpio.gpiochip_close(chip)
    if refused:
        raise OSError(f"this user may not open {', '.join(refused)}")
    raise OSError("none of /dev/gpiochip* is the Pi's header")
