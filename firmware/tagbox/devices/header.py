"""The Pi's 40 pins, through lgpio."""

from contextlib import chdir, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

from tagbox.devices import pi

# A chip's number changes from kernel to kernel, but its label does not.
LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")

_lock = Lock()


def load_lgpio() -> None:
    """Importing lgpio makes a pipe in the current folder, so it is done from a scratch one.

    Call this before any thread starts, since they all share that folder.
    """
    if pi.model():
        with suppress(ImportError, OSError), TemporaryDirectory() as scratch, chdir(scratch):
            import_module("lgpio")  # a failure is reported when a pin is first wanted


def pin_factory() -> Any:
    """The factory is named, or gpiozero would quietly settle for a worse one."""
    with _lock:
        return _factory()


@cache
def _factory() -> Any:
    chip = find_chip()
    from gpiozero.pins.lgpio import LGPIOFactory

    return LGPIOFactory(chip=chip)


def find_chip() -> int:
    if pi.model() is None:
        raise OSError("this is not a Raspberry Pi")
    try:
        from lgpio import error, gpio_get_chip_info, gpiochip_close, gpiochip_open
    except ImportError as missing:
        raise OSError("the lgpio library is missing") from missing
    refused = []
    for device in sorted(Path("/dev").glob("gpiochip*")):
        number = int(device.name.removeprefix("gpiochip"))
        try:
            handle = gpiochip_open(number)
        except error:
            refused.append(str(device))
            continue
        *_, label = gpio_get_chip_info(handle)
        gpiochip_close(handle)
        if label in LABELS:
            return number
    if refused:
        raise OSError(f"this user may not open {', '.join(refused)}")
    raise OSError("none of /dev/gpiochip* is the Pi's header")
