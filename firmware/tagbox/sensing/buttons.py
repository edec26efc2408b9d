"""Button levels become presses and holds."""

from msgspec import Struct

from tagbox.board import Button
from tagbox.drivers.gpio import ButtonPins
from tagbox.i18n import Translatable, _
from tagbox.parts import FaultLatch, Message, PartName, Step
from tagbox.sensing.messages import Held, Pressed

POLL_S = 0.025
UP_POLLS = 2  # a bounce can fool one poll, but is over long before the next
HOLD_S = 0.7
REPEAT_S = 0.14
RETRY_S = 2.0


class _Press(Struct):
    next_hold: float
    holds: int = 0
    polls_up: int = 0


class ButtonsPart:
    def __init__(self, levels: ButtonPins) -> None:
        self._levels = levels
        self._latch = FaultLatch(PartName.BUTTONS)
        self._presses: dict[Button, _Press] = {}

    def step(self, now: float, orders: None) -> Step:
        try:
            down = self._levels.down()
        except OSError:
            return self._latch.report(
                Translatable(lambda: _("The buttons are not working."))
            ), now + RETRY_S
        news = self._latch.report(None)
        for button in self._presses.keys() - down:
            self._presses[button].polls_up += 1
            if self._presses[button].polls_up >= UP_POLLS:
                del self._presses[button]
        for button in down:
            news += self._seen_down(button, now)
        return news, now + POLL_S

    def close(self) -> None:
        self._levels.close()

    def _seen_down(self, button: Button, now: float) -> list[Message]:
        press = self._presses.get(button)
        if press is None:
            self._presses[button] = _Press(now + HOLD_S)
            return [Pressed(button)]
        press.polls_up = 0
        if now < press.next_hold:
            return []
        press.next_hold = now + REPEAT_S
        press.holds += 1
        return [Held(button, press.holds - 1)]
