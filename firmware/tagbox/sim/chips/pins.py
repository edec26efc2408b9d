"""gpiozero's mock pins, joined to the simulated box. Importing this imports gpiozero."""

from collections.abc import Callable, Mapping
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPin

from tagbox.sim.chips.contact import Contact
from tagbox.sim.chips.piezo import PiezoChip


class _Pin(MockPin):  # type: ignore[misc]
    contact: Contact | None = None
    piezo: PiezoChip | None = None
    when_driven: Callable[[float], None] | None = None

    def _get_state(self) -> Any:
        """An open button reads high only if the driver has asked for the pull-up."""
        return self._state and not self.contact.closed if self.contact else self._state

    def _set_state(self, level: float) -> None:
        super()._set_state(level)
        self.clear_states()  # or the mock's record of them grows for ever
        if self.when_driven:
            self.when_driven(level)


def pin_factory(
    contacts: Mapping[int, Contact],
    loads: Mapping[int, Callable[[float], None]],
    piezos: Mapping[int, PiezoChip],
) -> Any:
    """`loads` are told each level that their pin is driven to."""
    factory = MockFactory(pin_class=_Pin)
    for pin, contact in contacts.items():
        factory.pin(pin).contact = contact
    for pin, load in loads.items():
        factory.pin(pin).when_driven = load
    for pin, piezo in piezos.items():
        factory.pin(pin).piezo = piezo
    return factory
