"""A measured figure with its target, and the arithmetic that the measurements share."""

import math
import os
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct


class Figure(Struct, frozen=True):
    name: str
    value: float
    unit: str
    target: float | None = None
    at_least: bool = False  # the target is a floor, not a ceiling

    @property
    def missed(self) -> bool:
        if self.target is None:
            return False
        return self.value < self.target if self.at_least else self.value > self.target


def milliseconds(name: str, seconds: Sequence[float], share: float, target: float | None) -> Figure:
    """The nearest-rank percentile: with `share` 0.5 the median, and with 1 the worst."""
    value = sorted(seconds)[math.ceil(share * len(seconds)) - 1]
    rank = {0.5: "median", 1: "worst"}.get(share, f"p{share * 100:g}")
    return Figure(f"{name}, {rank} of {len(seconds)}", value * 1000, "ms", target)


def scaled(count: float, scale: float) -> int:
    return max(1, round(count * scale))


def resident_mb(process: int | str = "self") -> float:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
