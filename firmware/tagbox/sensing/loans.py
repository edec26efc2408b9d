"""A running box lends its drivers to doctor, between the steps of the parts that own them."""

import time
from collections.abc import Callable
from threading import Lock

from msgspec import Struct, field

from tagbox.drivers.gpio import ButtonPins
from tagbox.drivers.grid import Grid
from tagbox.drivers.reader import Reader
from tagbox.parts import PartName


class Loans(Struct, frozen=True):
    """Hold a part's lock while using its driver. The part holds it for each step."""

    grid: Grid | None = None
    reader: Reader | None = None
    buttons: ButtonPins | None = None
    sleep: Callable[[float], None] = time.sleep  # on the clock that the devices keep
    locks: dict[str, Lock] = field(default_factory=lambda: {part: Lock() for part in PartName})
