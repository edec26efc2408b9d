"""Whatever hangs on a plain pin: the buttons, the piezo and the switches' reset line."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from tagbox.board import Button
from tagbox.drivers import Handle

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
        self._lines = Handle(lambda: pins.inputs(list(wiring.values()), pull_up=True))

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
        self._line = Handle(lambda: pins.output(pin, 1))

    def pulse(self) -> None:
        """A switch needs nanoseconds, so there is nothing to wait for."""
        line = self._line.get()
        line.write(0)
        line.write(1)

    def close(self) -> None:
        self._line.close()


class Piezo:
    """lgpio is given each note as a count of cycles, so a late start shortens nothing."""

    def __init__(self, pin: int, pins: Pins) -> None:
        self._line = Handle(lambda: pins.output(pin, 0))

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
            raise OSError("The buzzer is not working.") from error
        return LATE_S + sum(seconds for _, seconds in notes)

    def close(self) -> None:
        if self._line.opened is not None:
            with suppress(OSError):
                _silence(self._line.opened)
        self._line.close()


def _silence(line: Lines) -> None:
    with suppress(OSError):  # lgpio calls it an error to stop what has already ended
        line.pulse(0, 0, 0)
    line.write(0)  # a stop leaves the pin as it was
