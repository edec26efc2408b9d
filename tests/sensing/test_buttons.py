import pytest

from tagbox.board import Button
from tagbox.parts import Health, PartName
from tagbox.sensing import Held, Pressed
from tagbox.sensing.buttons import ButtonsPart
from tests.sensing.rig import Rig


class Trace:
    """GO's contact, which changes at each of the given times."""

    def __init__(self, changes):
        self.changes, self.now, self.broken = changes, 0.0, False

    def down(self):
        if self.broken:
            raise OSError("GPIO busy")
        return [Button.GO] if sum(at <= self.now for at in self.changes) % 2 else []


def played(changes, start):
    trace, news = Trace([start + at for at in changes]), []
    part = ButtonsPart(trace)
    while trace.now < changes[-1] + 1:
        messages, trace.now = part.step(trace.now, None)
        news += messages
    return news


@pytest.mark.parametrize("start", [ms / 1000 for ms in range(0, 25, 2)])
def test_quick_presses_are_all_counted_and_bounces_are_not(start):
    assert played([0, 0.04, 5, 5.1], start) == [Pressed(Button.GO)] * 2
    bounce = [ms / 1000 for ms in range(11)]
    assert played([*bounce, *(0.2 + at for at in bounce)], start) == [Pressed(Button.GO)]


def test_a_held_button_repeats_about_seven_times_a_second():
    assert played([0, 0.65], 0) == [Pressed(Button.GO)]
    assert played([0, 1.7], 0) == [Pressed(Button.GO), *(Held(Button.GO, n) for n in range(7))]


@pytest.mark.parametrize("button", Button)
def test_each_button_reaches_its_own_pin(button):
    rig = Rig("buttons")
    rig.table.press(button)
    assert rig.run(0.1) == [Pressed(button)]
    rig.table.release(button)
    assert rig.run(2) == []


def test_keys_faster_than_a_button_can_move_are_not_lost():
    rig = Rig("buttons")
    for _ in range(3):
        rig.table.press(Button.LEFT)
        rig.table.release(Button.LEFT)
    assert rig.run(1) == [Pressed(Button.LEFT)] * 3


def test_two_boxes_in_one_process_keep_their_buttons_apart():
    one, other = Rig("buttons"), Rig("buttons")
    one.table.press(Button.GO)
    assert (other.run(0.1), one.run(0.1)) == ([], [Pressed(Button.GO)])


def test_pins_that_cannot_be_read_are_reported_once_and_retried():
    trace = Trace([])
    part, trace.broken = ButtonsPart(trace), True
    news, due = part.step(0, None)
    assert news == [Health(PartName.BUTTONS, "The buttons are not working.")]
    assert due <= 2.5
    assert part.step(due, None)[0] == []
    trace.broken = False
    assert part.step(2 * due, None)[0] == [Health(PartName.BUTTONS, None)]
