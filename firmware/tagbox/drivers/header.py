"""gpiozero's pin factory for the Pi's header. Importing this imports lgpio, which only a Pi has.

It is gpiozero's `LGPIOFactory`, changed where the box needs more: the chip is found by its label,
a device that fails raises `OSError`, and a device that closes gives its line back.
"""

import os
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from fcntl import ioctl
from functools import cache
from pathlib import Path
from typing import Any

import lgpio
from gpiozero import Device, GPIODevice, GPIOPinInUse
from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin

# A chip's number changes from kernel to kernel, but its label does not.
LABELS = (b"pinctrl-rp1", b"pinctrl-bcm2711", b"pinctrl-bcm2835")
GET_CHIP_INFO, CHIP_INFO = 0x8044B401, struct.Struct("32s32sI")  # from linux/gpio.h


@cache
def pin_factory() -> "HeaderFactory":
    """The program's one factory.

    It stays open, since lgpio sleeps 100 ms to close a chip and lets no other thread run meanwhile.
    """
    return HeaderFactory(chip=_find_chip())


def _find_chip() -> int:
    """Ask the kernel for each label, so that lgpio has no wrong chip to close."""
    refused = []
    for device in sorted(Path("/dev").glob("gpiochip*")):
        try:
            chip = os.open(device, os.O_RDWR)
        except OSError:
            refused.append(str(device))
            continue
        try:
            _name, label, _lines = CHIP_INFO.unpack(
                ioctl(chip, GET_CHIP_INFO, bytes(CHIP_INFO.size))
            )
        finally:
            os.close(chip)
        if label.rstrip(b"\0") in LABELS:
            return int(device.name.removeprefix("gpiochip"))
    if refused:
        raise OSError(f"this user may not open {', '.join(refused)}")
    raise OSError("none of /dev/gpiochip* is the Pi's header")


def _raising_os_error(method: Callable[..., Any]) -> Callable[..., Any]:
    def call(pin: "HeaderPin", *arguments: object) -> Any:
        try:
            return method(pin, *arguments)
        except lgpio.error as error:
            raise OSError(f"GPIO {pin._number}: {error.value}") from error

    return call


class HeaderPin(LGPIOPin):  # type: ignore[misc]
    """One line of the chip, claimed for as long as a device has it."""

    __init__ = _raising_os_error(LGPIOPin.__init__)
    _get_state = _raising_os_error(LGPIOPin._get_state)
    _set_state = _raising_os_error(LGPIOPin._set_state)
    _set_function = _raising_os_error(LGPIOPin._set_function)
    _set_pull = _raising_os_error(LGPIOPin._set_pull)

    @_raising_os_error
    def output_with_state(self, state: bool) -> None:
        """Start at this level: gpiozero would start low, and so blink the sensors' supply."""
        lgpio.gpio_claim_output(self.factory._handle, self._number, int(state))

    @_raising_os_error
    def pulse(self, high_us: int, low_us: int, cycles: int) -> None:
        """Queue some cycles, which gpiozero cannot count. With no time high or low, stop."""
        lgpio.tx_pulse(self.factory._handle, self._number, high_us, low_us, 0, cycles)

    def free(self) -> None:
        """Stop driving the line, and let other programs have it."""
        with suppress(lgpio.error):
            super().close()
            lgpio.gpio_free(self.factory._handle, self._number)

    def close(self) -> None:
        """Do nothing: the factory freed the line before another thread could reserve it."""


class HeaderFactory(LGPIOFactory):  # type: ignore[misc]
    """Its devices hold their lines from when they are made until they are closed."""

    _exiting = staticmethod(sys.is_finalizing)  # kept here, where it outlasts the module's names

    def __init__(self, chip: int) -> None:
        try:
            super().__init__(chip)
        except lgpio.error as error:
            raise OSError(f"/dev/gpiochip{chip}: {error.value}") from error
        self.pin_class = HeaderPin

    def reserve_pins(self, requester: Device, *names: int | str) -> None:
        if isinstance(requester, GPIODevice):
            self.pin(*names)  # first, or a busy line would stay reserved for a device never made
        try:
            super().reserve_pins(requester, *names)
        except GPIOPinInUse as error:
            raise OSError(str(error)) from error

    def release_pins(self, reserver: Device, *names: int | str) -> None:
        if self._exiting():  # lgpio may be gone already, and the kernel frees every line
            return
        if isinstance(reserver, GPIODevice):
            self.pins.pop(reserver.pin.info).free()
        super().release_pins(reserver, *names)
