"""config.txt, read as the Pi's firmware reads it."""

import re
from collections.abc import Iterator

from tagbox.doctor.host import Host

FOLDER = "/boot/firmware"
CONFIG_TXT = f"{FOLDER}/config.txt"
CMDLINE_TXT = f"{FOLDER}/cmdline.txt"
MAX_INCLUDE_DEPTH = 4

# The [filters] that a board answers to. The first match on its name counts.
_FILTERS = {
    "Zero 2": {"pi0", "pi0w", "pi02"},
    "Pi 3 .* Plus": {"pi3", "pi3+"},
    "Pi 3": {"pi3"},
    "Module 3": {"pi3", "cm3"},
    "Pi 400": {"pi4", "pi400"},
    "Pi 4": {"pi4"},
    "Module 4": {"pi4", "cm4"},
    "Pi 500": {"pi5", "pi500"},
    "Pi 5": {"pi5"},
    "Module 5": {"pi5", "cm5"},
}
_FAMILY_FILTERS = {"pi02", "pi3", "pi4", "pi5"}


class BootConfig:
    def __init__(self, host: Host) -> None:
        model = host.model or ""
        filters = next((names for name, names in _FILTERS.items() if re.search(name, model)), set())
        self.filter = min(filters & _FAMILY_FILTERS, default="")  # for this model's own lines
        self._values: dict[str, str] = {}
        self._overlays: set[str] = set()
        applies = True
        for line in _lines(host, CONFIG_TXT, MAX_INCLUDE_DEPTH):
            if heading := re.fullmatch(r"\[(all|none|(?:pi|cm)\d.*)\]", line.lower()):
                applies = heading[1] == "all" or heading[1] in filters
            elif applies:
                self._take(line)

    def has(self, line: str) -> bool:
        """Whether this line is in force, and not undone by a later one."""
        key, _, value = line.partition("=")
        if key == "dtoverlay":
            return value in self._overlays
        name, _, value = line.rpartition("=")
        return self._values.get(name) == value

    def _take(self, line: str) -> None:
        key, _, value = (part.strip() for part in line.partition("="))
        if key == "dtoverlay":
            self._overlays.add(value.split(",")[0])
        elif key == "dtparam":
            for parameter in value.split(","):
                name, _, setting = parameter.partition("=")
                on = setting in ("", "on", "true", "yes", "1")
                self._values[f"dtparam={'i2c_arm' if name == 'i2c' else name}"] = "on" if on else ""
        else:
            self._values[key] = value


def _lines(host: Host, path: str, depth: int) -> Iterator[str]:
    for raw in host.read(path).splitlines():
        line = raw.partition("#")[0].strip()
        if line.startswith("include ") and depth:
            yield from _lines(host, f"{FOLDER}/{line.split()[1]}", depth - 1)
        elif line:
            yield line
