"""What to tell the table when some of the grid does not answer."""

from collections.abc import Sequence
from functools import partial

from tagbox.board import HOLES, Hole, engraved
from tagbox.drivers.grid import JammedBus
from tagbox.i18n import Translatable, _, all_of, ngettext
from tagbox.sensing.sensor import DEAD_AFTER, Sensor

NAMED_AT_MOST = 8


class Outage:
    def __init__(self) -> None:
        self._fault: str | None = None
        self._silent: set[Hole] = set()
        self._scans_alike = 0

    def judge(self, sensors: Sequence[Sensor], jam: JammedBus | None) -> str | None:
        """The fault after a scan. Its wording holds still while sensors are coming back."""
        silent = {sensor.hole for sensor in sensors if sensor.misses}
        self._scans_alike = self._scans_alike + 1 if silent == self._silent else 1
        self._silent = silent
        if not any(sensor.dead for sensor in sensors):
            self._fault = None
        elif jam:
            self._fault, self._scans_alike = Translatable(partial(_describe_jam, jam.suspect)), 0
        elif self._fault is None or self._scans_alike >= DEAD_AFTER:
            self._fault = Translatable(partial(_describe, silent, len(sensors)))
        return self._fault


def _describe_jam(suspect: Hole | None) -> str:
    if suspect is None:
        return _("The marble board's wiring is jammed. Check its cable.")
    return _(
        "The marble board is jammed, perhaps by the sensor under {hole}.", hole=engraved(suspect)
    )


def _describe(silent: set[Hole], in_play: int) -> str:
    count = len(silent)
    if 1 < count == in_play:
        return _("The marble board is not answering. Check its cable.")
    if count > NAMED_AT_MOST:
        return ngettext(
            "{count} of the board's sensors is not answering. Check its cables.",
            "{count} of the board's sensors are not answering. Check its cables.",
            count,
        )
    return ngettext(
        "The sensor under {holes} is not answering.",
        "The sensors under {holes} are not answering.",
        count,
        holes=all_of(engraved(hole) for hole in HOLES if hole in silent),
    )
