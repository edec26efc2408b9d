"""The emulators punish the mistakes that real chips punish."""

from types import SimpleNamespace

import pytest

from tagbox.board import Hole
from tagbox.config import Config
from tagbox.drivers.grid.tmag5273 import SETUP
from tagbox.drivers.reader.pn532 import Unframer, frame
from tagbox.drivers.rings import DARK, LATCH
from tagbox.parts import PartName
from tagbox.sim.chips import i2c, nfc
from tagbox.sim.table import Table
from tests.sensing.rig import Clock

WAKE, SAM, LOOK = b"\x55\x55" + bytes(14), "14 01 14 01", "4A 01 00"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def table(clock):
    return Table(Config(), clock)


@pytest.fixture
def ask(table, clock, monkeypatch):
    monkeypatch.setattr(nfc, "MISS_CHANCE", 0)

    def ask(command, before=b""):
        table.nfc.write(before + frame(bytes.fromhex(f"D4 {command}")))
        clock.now += 0.1
        return [body.hex() for body in Unframer().feed(table.nfc.read(512))]

    return ask


def test_a_sleeping_pn532_ignores_everything_but_a_wake_and_a_configuration(ask, table):
    assert ask(SAM) == ask("02", WAKE) == []
    assert ask(SAM, WAKE) == ["", "d515"]
    assert ask("EE") == ["", "7f"]
    table.unplug(PartName.READER)
    table.replug(PartName.READER)
    assert ask("02") == []


def test_the_pn532_waits_for_ever_for_a_tag_unless_told_otherwise(ask):
    ask(SAM, WAKE)
    assert ask(LOOK) == [""]
    ask("32 05 00 01 02")
    assert ask(LOOK) == ["", "d54b00"]


def test_with_the_field_left_on_a_tag_answers_every_other_poll(ask, table):
    ask(SAM, WAKE)
    ask("32 05 00 01 02")
    table.cup = table.marbles[0]
    assert [ask(LOOK)[1] != "d54b00" for _ in range(4)] == [True, False, True, False]


def test_an_unconfigured_sensor_gives_no_field(table, clock):
    table.put(Hole.A1, table.marbles[0])
    table.bus.write_byte(0x70, 1)
    clock.now += 1
    assert table.bus.read_i2c_block_data(0x35, 0x12, 7) == [0, 0, 0, 0, 0, 0, 0x10]


def test_no_sensor_answers_through_a_closed_switch(table):
    with pytest.raises(OSError, match="Remote I/O"):
        table.bus.read_i2c_block_data(0x35, 0x12, 7)


def test_two_open_switches_garble_a_read(table, clock):
    def read(first, second):
        table.bus.write_byte(0x70, first)
        table.bus.write_byte(0x71, second)
        return table.bus.read_i2c_block_data(0x35, 0x12, 6)

    table.put(Hole.A1, table.marbles[0])
    read(1, 1)
    for register, value in SETUP:
        table.bus.write_byte_data(0x35, register, value)
    clock.now += 1
    assert read(1, 1) not in (read(1, 0), read(0, 1))


def test_leds_ignore_a_frame_with_no_latch_or_with_bad_pulses(table):
    for data in (bytes(10) + b"\xfc" * 24, LATCH + b"\xff" * 24):
        table.leds.writebytes2(data)
        assert table.pixels[0][0] == DARK
    table.leds.writebytes2(LATCH + b"\xfc" * 8 + b"\xc0" * 16)
    assert table.pixels[0][:2] == ((0, 255, 0), DARK)


def test_wire_time_adds_up_to_the_true_time_however_late_sleep_wakes(clock, monkeypatch):
    def oversleep(seconds):
        clock.now += seconds + 0.0003

    monkeypatch.setattr(i2c, "time", SimpleNamespace(perf_counter=clock, sleep=oversleep))
    bus = Table(Config(), clock, wire_time=True).bus
    for _ in range(1000):
        bus.write_byte(0x70, 1)
        bus.read_i2c_block_data(0x35, 0x12, 7)
    assert clock.now == pytest.approx(1000 * (20 + 93) / 100_000, abs=0.001)


def test_a_held_sda_reads_as_zeros_and_loses_writes_until_the_reset(table):
    table.sensors[Hole.A1].holding_bus = True
    table.bus.write_byte(0x70, 1)
    table.bus.write_byte(0x70, 0)
    assert table.bus.read_i2c_block_data(0x11, 0x0D, 3) == [0, 0, 0]
    table.bus.reset_switches()
    with pytest.raises(OSError, match="Remote I/O"):
        table.bus.read_i2c_block_data(0x11, 0x0D, 3)


def test_a_time_out_takes_a_second_unless_it_is_set(clock):
    bus = Table(Config(), clock, sleep=clock.sleep).bus
    bus.scl_held = True
    for ends in (1.0, 1.25):
        with pytest.raises(TimeoutError):
            bus.write_byte(0x70, 1)
        assert clock.now == ends
        bus.set_timeout(0.25)
