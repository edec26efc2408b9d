"""Whatever hangs on a plain pin: the buttons, the piezo and the switches' reset line.

gpiozero is slow to import, so that waits until a pin is first used.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from tagbox.board import Button
from tagbox.devices.handle import Handle

PinFactory = Callable[[], Any]  # gives a gpiozero factory; there is never a global one
Note = tuple[float | None, float]  # hertz, or None for a rest, and seconds

LATE_S = 0.025  # lgpio's idle thread looks for work every 20 ms, then waits for a cycle's start
SHORTEST_PULSE_US = 10


@contextmanager
def _as_os_error(pin: int) -> Iterator[None]:
    """gpiozero and lgpio each have errors of their own, with no base in common."""
    try:
        yield
    except Exception as error:
        raise OSError(f"GPIO {pin} cannot be used: {error}") from error


def _open(kind: str, pin: int, factory: PinFactory, **options: object) -> Any:
    with _as_os_error(pin):
        import gpiozero

        return getattr(gpiozero, kind)(pin, pin_factory=factory(), **options)


class ButtonPins:
    """Buttons wired to ground. They are polled, and debounced by whoever polls."""

    def __init__(self, pins: Mapping[Button, int], factory: PinFactory) -> None:
        self._inputs = {
            button: Handle(partial(_open, "InputDevice", pin, factory, pull_up=True))
            for button, pin in pins.items()
        }

    def down(self) -> list[Button]:
        try:
            return [button for button, line in self._inputs.items() if not line.get().pin.state]
        except Exception as error:
            self.close()
            raise OSError(str(error)) from error

    def close(self) -> None:
        for line in self._inputs.values():
            line.close()


class ResetLine:
    def __init__(self, pin: int, factory: PinFactory) -> None:
        self._pin = pin
        self._output = Handle(partial(_open, "OutputDevice", pin, factory, active_high=False))

    def pulse(self) -> None:
        """A switch needs nanoseconds, so there is nothing to wait for."""
        line = self._output.get()
        with _as_os_error(self._pin):
            line.on()
            line.off()

    def close(self) -> None:
        self._output.close()


class Piezo:
    """lgpio is given each note as a count of cycles, so a late start shortens nothing."""

    def __init__(self, pin: int, factory: PinFactory) -> None:
        self._pin = pin
        self._output = Handle(partial(_open, "OutputDevice", pin, factory))

    def play(self, notes: Sequence[Note], loudness: float = 1.0) -> float:
        """Start up to ten notes, in place of any that sound. Gives the most seconds they take."""
        try:
            output = self._output.get()
            with _as_os_error(self._pin):
                self._silence(output)
                tx_pulse = self._transmitter(output)
                for hertz, seconds in notes:
                    period = round(1e6 / hertz if hertz else 1e6 * seconds)
                    # A square wave is the loudest, and narrower pulses are softer.
                    high = max(SHORTEST_PULSE_US, round(period * loudness / 2)) if hertz else 0
                    tx_pulse(high, period - high, 0, max(1, round(1e6 * seconds / period)))
        except OSError as error:
            self.close()
            raise OSError("The buzzer is not working.") from error
        return LATE_S + sum(seconds for _, seconds in notes)

    def close(self) -> None:
        if self._output.opened is not None:
            with suppress(OSError), _as_os_error(self._pin):
                self._silence(self._output.opened)
        self._output.close()

    def _silence(self, output: Any) -> None:
        with suppress(Exception):  # lgpio calls it an error to stop what has already ended
            self._transmitter(output)(0, 0, 0, 0)
        output.off()  # a stop leaves the pin as it was

    def _transmitter(self, output: Any) -> Callable[[int, int, int, int], object]:
        """gpiozero cannot count cycles, so go past it to lgpio. A simulated pin has its own."""
        if simulated := getattr(output.pin, "piezo", None):
            return partial(simulated.tx_pulse)
        import lgpio

        return partial(lgpio.tx_pulse, output.pin_factory._handle, self._pin)
