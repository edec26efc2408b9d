"""The pin factory, on the real gpiozero and lgpio."""

import errno

from tests.pi.pretend.devices import GpioFile
from tests.pi.pretend.pi import PretendPi

# Prints how each step ends.
PROGRAM = """
import sys, lgpio
from gpiozero import InputDevice, OutputDevice
from tagbox.config import Config
from tagbox.daemon.wiring import _PiWires, connect

lgpio.gpiochip_close = lambda chip: print("every thread stood still for 100 ms")
box, wires, errors = connect(Config(), None), _PiWires(Config()), []
for step in sys.argv[1:]:
    try:
        print(eval(step), flush=True)
    except OSError as error:
        errors.append(error)  # as the grid keeps each hole's last
        print(error, flush=True)
"""


def said(pi, *steps):
    with pi.start("-c", PROGRAM, *steps) as program:
        return program.communicate(timeout=60)[0].splitlines()


def test_a_busy_pin_is_tried_again_and_again_without_closing_a_chip(monkeypatch):
    with PretendPi("5") as pi:
        pin, claim, refusals = pi.config.buttons.pins["right"], GpioFile._claim, iter(range(3))

        def busy_at_first(file, lines, *settings):
            if pin in lines and next(refusals, None) is not None:
                raise OSError(errno.EBUSY, "busy")
            claim(file, lines, *settings)

        monkeypatch.setattr(GpioFile, "_claim", busy_at_first)
        assert said(pi, *["box.buttons.down()"] * 4) == [f"GPIO {pin}: GPIO busy"] * 3 + ["[]"]


def test_a_drivers_own_devices_share_the_boxs_factory():
    device = "InputDevice({}, pull_up=True, pin_factory=wires.pins.factory).is_active".format
    with PretendPi("5") as pi:
        go = pi.config.buttons.go
        lines = said(pi, "box.buttons.down()", device(go), device(7), device(4))
    assert lines[1].startswith(f"pin GPIO{go} is already in use")
    assert lines[2:] == ["GPIO 7: GPIO busy", "False"]  # the kernel's SPI driver holds 7


def test_an_output_that_starts_high_never_dips_and_closing_it_frees_the_line():
    steps = (
        "OutputDevice(4, initial_value=True, pin_factory=wires.pins.factory).close()",
        "lgpio.gpio_claim_input(lgpio.gpiochip_open(0), 4)",
    )
    with PretendPi("4") as pi:
        assert said(pi, *steps) == ["None", "0"]
        assert [level for _, level in pi.header.edges[4]] == [1]


def test_a_program_that_ends_with_pins_still_open_ends_quietly():
    outlive_the_modules = "setattr(lgpio._lgpio, 'kept', box)"
    with PretendPi("4") as pi:
        assert said(pi, "box.buttons.down()", outlive_the_modules) == ["[]", "None"]
