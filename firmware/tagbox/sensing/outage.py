"""When silent sensors amount to a fault, and what to call it."""

from collections.abc import Sequence

from tagbox.board import HOLES, Hole
from tagbox.devices.grid import JammedBus
from tagbox.sensing.hole import DEAD_AFTER, Watch

NAMED_AT_MOST = 8


class Outage:
    def __init__(self) -> None:
        self._fault: str | None = None
        self._silent: set[Hole] = set()
        self._scans_alike = 0

    def judge(self, watches: Sequence[Watch], jam: JammedBus | None) -> str | None:
        """The fault after a scan. Its wording holds still while sensors are coming back."""
        silent = {watch.hole for watch in watches if watch.misses}
        self._scans_alike = self._scans_alike + 1 if silent == self._silent else 1
        self._silent = silent
        if not any(watch.dead for watch in watches):
            self._fault = None
        elif jam:
            self._fault, self._scans_alike = _describe_jam(jam.suspect), 0
        elif self._fault is None or self._scans_alike >= DEAD_AFTER:
            self._fault = _describe(silent, len(watches))
        return self._fault


def _describe_jam(suspect: Hole | None) -> str:
    if suspect is None:
        return "The marble board's wiring is jammed. Check its cable."
    return f"The marble board is jammed, perhaps by the sensor under {suspect}."


def _describe(silent: set[Hole], watched: int) -> str:
    *others, last = (hole for hole in HOLES if hole in silent)
    if not others:
        return f"The sensor under {last} is not answering."
    if len(silent) == watched:
        return "The marble board is not answering. Check its cable."
    if len(silent) > NAMED_AT_MOST:
        return f"{len(silent)} of the board's sensors are not answering. Check its cables."
    return f"The sensors under {', '.join(others)} and {last} are not answering."
