"""What grids of Hall or reed switches share: each hole is one level, and many are read at once."""

from collections.abc import Callable
from typing import Literal

from tagbox.board import Hole
from tagbox.config.sections import GridConfig


class SwitchGridConfig(GridConfig, frozen=True):
    full: Literal["low", "high"] = "low"  # the level of a hole with a piece in it

    def wire(self, hole: Hole) -> str:
        """Where this hole's switch is connected, in the maker's words."""
        raise NotImplementedError


class Snapshot:
    """One reading of many pins. It serves each pin once, so a scan reads them all once."""

    def __init__(self, config: SwitchGridConfig, read_levels: Callable[[], int]) -> None:
        self._full = int(config.full == "high")
        self._read_levels = read_levels
        self._levels = self._unserved = 0

    def is_full(self, bit: int) -> bool:
        if not self._unserved >> bit & 1:
            self._unserved = 0  # if this fails, nothing older may be served
            self._levels, self._unserved = self._read_levels(), ~0
        self._unserved &= ~(1 << bit)
        return self._levels >> bit & 1 == self._full
