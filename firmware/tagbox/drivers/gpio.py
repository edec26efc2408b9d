"""The Pi's plain pins, through lgpio, and what hangs on them: buttons, piezo, reset and supply.

gpiozero would only stand in the way: it cannot find a Pi 5's chip, read several pins at once
or count a note's cycles.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import chdir, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from tagbox.board import Button
from tagbox.drivers import LazyDevice, pi
from tagbox.i18n import _

Note = tuple[float | None, float]  # hertz, or None for a rest, and seconds

LATE_S = 0.025  # lgpio's idle thread looks for work every 20 ms, then waits for a cycle's start
SHORTEST_PULSE_US = 10


class Lines(Protocol):
    """Pins that are ours until they are closed."""

    def read(self) -> int:
        """A bit for each pin's level, with the first pin's lowest."""

    def write(self, level: int) -> None: ...

    def pulse(self, high_us: int, low_us: int, cycles: int) -> None:
        """Queue some cycles. With no time high or low, stop and empty the queue."""

    def close(self) -> None: ...


class Pins(Protocol):
    def inputs(self, pins: Sequence[int], pull_up: bool) -> Lines: ...
    def output(self, pin: int, level: int) -> Lines: ...


class ButtonPins:
    """Buttons wired to ground. They are polled, and debounced by whoever polls."""

    def __init__(self, wiring: Mapping[Button, int], pins: Pins) -> None:
        self._buttons = tuple(wiring)
        self._lines = LazyDevice(lambda: pins.inputs(list(wiring.values()), pull_up=True))

    def down(self) -> list[Button]:
        try:
            levels = self._lines.get().read()
        except OSError:
            self.close()
            raise
        return [button for bit, button in enumerate(self._buttons) if not levels >> bit & 1]

    def close(self) -> None:
        self._lines.close()


class ResetLine:
    def __init__(self, pin: int, pins: Pins) -> None:
        self._line = LazyDevice(lambda: pins.output(pin, 1))

    def pulse(self) -> None:
        """A switch needs nanoseconds, so there is nothing to wait for."""
        line = self._line.get()
        line.write(0)
        line.write(1)

    def hold(self) -> None:
        """Until the next pulse."""
        self._line.get().write(0)

    def close(self) -> None:
        self._line.close()


class SupplyLine:
    """Low is off, and high or undriven is on.

    The pin is held only while it is low, since a box with no such switch may use it otherwise.
    """

    def __init__(self, pin: int, pins: Pins) -> None:
        self._pin, self._pins = pin, pins
        self._low = LazyDevice(lambda: pins.output(pin, 0))

    def cut(self) -> bool:
        with suppress(OSError):
            self._low.get()
        return self._low.opened is not None

    def restore(self) -> None:
        self._low.close()
        with suppress(OSError):  # a pin that is let go can stay as it was
            self._pins.output(self._pin, 1).close()

    def close(self) -> None:
        if self._low.opened is not None:
            self.restore()


class Piezo:
    """lgpio is given each note as a count of cycles, so a late start shortens nothing."""

    def __init__(self, pin: int, pins: Pins) -> None:
        self._line = LazyDevice(lambda: pins.output(pin, 0))

    def play(self, notes: Sequence[Note], loudness: float = 1.0) -> float:
        """Start up to ten notes, in place of any that sound. Gives the most seconds they take."""
        try:
            line = self._line.get()
            _silence(line)
            for hertz, seconds in notes:
                period = round(1e6 / hertz if hertz else 1e6 * seconds)
                # A square wave is the loudest, and narrower pulses are softer.
                high = max(SHORTEST_PULSE_US, round(period * loudness / 2)) if hertz else 0
                line.pulse(high, period - high, max(1, round(1e6 * seconds / period)))
        except OSError as error:
            self.close()
            raise OSError(_("The buzzer is not working.")) from error
        return LATE_S + sum(seconds for _hertz, seconds in notes)

    def close(self) -> None:
        if self._line.opened is not None:
            with suppress(OSError):
                _silence(self._line.opened)
        self._line.close()


def _silence(line: Lines) -> None:
    with suppress(OSError):  # lgpio calls it an error to stop what has already ended
        line.pulse(0, 0, 0)
    line.write(0)  # a stop leaves the pin as it was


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
        lgpio = _lgpio()
        pull = lgpio.SET_PULL_UP if pull_up else lgpio.SET_PULL_DOWN
        return LgpioLines(pins, lgpio.group_claim_input, pull)

    def output(self, pin: int, level: int) -> "LgpioLines":
        return LgpioLines([pin], _lgpio().group_claim_output, [level])


def _lgpio() -> Any:
    if pi.model() is None:
        raise OSError("this is not a Raspberry Pi")
    try:
        return import_module("lgpio")
    except ImportError as error:
        raise OSError("the lgpio library is missing") from error


class LgpioLines:
    """Some pins, which lgpio knows by the first."""

    def __init__(self, pins: Sequence[int], claim: Callable[..., object], setting: object) -> None:
        self._pins, self.lgpio = pins, _lgpio()
        self._chip = _open_chip(self.lgpio)
        try:
            self._call(claim, pins, setting)
        except OSError:
            self.close()
            raise

    def read(self) -> int:
        _size, levels = self._call(self.lgpio.group_read, self._pins[0])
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
