"""A weak supply corrupts SD cards, so the family is told."""

from pathlib import Path

from tagbox.drivers import pi
from tagbox.i18n import Translatable, _
from tagbox.parts import NEVER, Health, PartName, Step

LOOK_S = 2.0  # as often as the kernel refreshes the alarm


class PowerPart:
    """It says so once a boot: a supply that dips with every flash would nag all evening."""

    def __init__(self, alarm: Path) -> None:
        self._alarm = alarm

    def step(self, now: float, orders: None) -> Step:
        if not pi.is_raised(self._alarm):
            return (), now + LOOK_S
        fault = Translatable(lambda: _("The power supply is too weak. Try a stronger one."))
        return [Health(PartName.POWER, fault)], NEVER

    def close(self) -> None:
        """It holds nothing open."""
