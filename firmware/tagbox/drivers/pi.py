"""Which Raspberry Pi this is."""

from contextlib import suppress
from enum import Enum
from pathlib import Path


class Family(Enum):
    """Boards that are set up alike, by how their names begin."""

    PI_3 = ("3", "Zero 2", "Compute Module 3")
    PI_4 = ("4", "Compute Module 4")
    PI_5 = ("5", "Compute Module 5")


def model(root: Path = Path("/")) -> str | None:
    """Such as "Raspberry Pi 4 Model B Rev 1.4", or None on any other computer."""
    try:
        name = (root / "proc/device-tree/model").read_text("ascii", "replace").strip("\0\n")
    except OSError:
        return None
    return name if name.startswith("Raspberry Pi") else None


def family(name: str | None) -> Family | None:
    short = (name or "").removeprefix("Raspberry Pi ")
    return next((family for family in Family if short.startswith(family.value)), None)


def voltage_alarm(root: Path = Path("/")) -> Path | None:
    """The file that reads 1 while the supply is too weak, if this computer has one."""
    for name in sorted(root.glob("sys/class/hwmon/*/name")):
        with suppress(OSError):
            if name.read_text("ascii", "replace").strip() == "rpi_volt":
                return name.with_name("in0_lcrit_alarm")
    return None


def is_raised(alarm: Path) -> bool:
    try:
        return alarm.read_bytes().strip() == b"1"
    except OSError:
        return False
