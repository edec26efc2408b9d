"""A driver and an emulator by one author can share a mistake. Adafruit's drivers cannot."""

from random import Random

import pytest
from adafruit_mcp230xx.mcp23017 import MCP23017
from adafruit_pn532.uart import PN532_UART
from adafruit_tmag5273 import TMAG5273
from serial import Serial

from tagbox.board import HOLES
from tagbox.drivers.grid.tmag5273 import Route
from tagbox.sim.chips.hall import HallChip
from tagbox.sim.chips.i2c import I2cBus
from tests.sensing.rig import Clock, surveyed
from tests.sensing.test_switches import on_expanders
from tests.sim.chips.serial_line import reader_on_a_pty


def test_adafruits_pn532_driver_wakes_the_emulator_and_reads_a_uid():
    with reader_on_a_pty() as (chip, name), Serial(name, 115_200, timeout=0.1) as port:
        chip.tag = bytes.fromhex("04416D412B0289")
        theirs = PN532_UART(port)
        assert theirs.firmware_version == (0x32, 1, 6, 7)
        assert theirs.read_passive_target(timeout=5) == chip.tag


class CircuitPythonBus:
    def __init__(self, bus):
        self.bus = bus

    def try_lock(self):
        return True

    def unlock(self):
        pass

    def writeto(self, address, data, *, start=0, end=None):
        if data := data[start:end]:
            for register, value in enumerate(data[1:], data[0]):
                self.bus.write_byte_data(address, register, value)

    def writeto_then_readfrom(self, address, out, into, *, in_start=0, in_end=None, **_):
        length = len(into[in_start:in_end])
        into[in_start:in_end] = bytes(self.bus.read_i2c_block_data(address, out[0], length))


def test_adafruits_mcp23017_driver_finds_our_settings_and_reads_the_same_holes():
    rig = surveyed(HOLES[::3], config=on_expanders())
    bus = CircuitPythonBus(rig.table.bus)
    theirs = {chip: MCP23017(bus, chip, reset=False) for chip in (0x20, 0x21)}
    for chip in theirs.values():
        assert (chip.iodir, chip.gppu, chip.ipol, chip.io_control) == (0x7F7F, 0x7F7F, 0, 0)
    wiring = rig.config.grid.holes.items()
    low = [hole for hole, at in wiring if not theirs[at.chip].get_pin(at.bit).value]
    assert low == list(HOLES[::3])
    theirs[0x20].get_pin(0).invert_polarity = True
    assert theirs[0x20].gpioa & 1  # A1, which is full


def test_adafruits_tmag5273_driver_reads_the_right_field():
    clock = Clock()
    chip = HallChip(clock, Random(0))
    theirs = TMAG5273(CircuitPythonBus(I2cBus({Route(None): chip}, 0x35, None)))
    field = (3.0, -12.0, 25.0)
    chip.feel(field)
    clock.now += 0.005
    assert [micro / 1000 for micro in theirs.magnetic] == pytest.approx(chip.output(field), abs=0.1)
