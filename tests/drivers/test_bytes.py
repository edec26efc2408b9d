"""The drivers against the datasheets' bytes, with no emulator in between."""

from unittest.mock import Mock, call

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tagbox.board import Hole
from tagbox.drivers.grid.tmag5273 import Tmag5273, Tmag5273Config, Tmag5273Grid, WrongChip
from tagbox.drivers.reader import BUSY
from tagbox.drivers.reader.pn532 import Pn532, Unframer, frame
from tagbox.drivers.rings import SpiStrip

LOOKING, IDLE = True, False
ACK = "00 00 FF 00 FF 00"
DONE = "00 00 FF 02 FE D5 33 F8 00"
LOOK = "00 00 FF 04 FC D4 4A 01 00 E1 00"
SET_UP = [
    ("55 55" + " 00" * 14 + " 00 00 FF 05 FB D4 14 01 14 01 02 00", "00 00 FF 02 FE D5 15 16 00"),
    ("00 00 FF 06 FA D4 32 05 00 01 02 F2 00", DONE),
]
VERSION = ("00 00 FF 02 FE D4 02 2A 00", "00 00 FF 06 FA D5 03 32 01 06 07 E8 00")
FOUND = (LOOK, "00 00 FF 0F F1 D5 4B 01 01 00 44 00 07 04 41 6D 41 2B 02 89 EA 00")
NONE = (LOOK, "00 00 FF 03 FD D5 4B 00 E0 00")
FIELD_OFF = ("00 00 FF 04 FC D4 32 01 00 F9 00", DONE)


def converse(chip, port, listening, exchanges):
    port.reset_mock()
    port.read.side_effect = [bytes.fromhex(f"{ACK} {reply}") for _, reply in exchanges]
    while (uid := chip.poll(0, listening)) is BUSY:
        pass
    assert port.write.call_args_list == [call(bytes.fromhex(sent)) for sent, _ in exchanges]
    return uid


def test_the_reader_wakes_configures_looks_and_turns_its_field_off():
    port = Mock()
    chip = Pn532(lambda: port)
    assert converse(chip, port, LOOKING, [*SET_UP, FOUND, FIELD_OFF]) == "04416D412B0289"
    assert converse(chip, port, LOOKING, [NONE, FIELD_OFF]) is None
    converse(chip, port, IDLE, [VERSION])


@pytest.mark.parametrize("reply", ["", ACK, "00 00 FF 01 FF 7F 81 00"])
def test_after_silence_or_an_error_the_reader_starts_again_from_the_wake(reply):
    port = Mock()
    chip = Pn532(lambda: port)
    converse(chip, port, IDLE, [*SET_UP, VERSION])
    port.read.side_effect = [bytes.fromhex(reply)]
    chip.poll(0, LOOKING)
    with pytest.raises(OSError, match="the reader"):
        chip.poll(1, LOOKING)
    assert port.write.call_args == call(bytes.fromhex(ACK if reply == ACK else LOOK))
    converse(chip, port, IDLE, [*SET_UP, VERSION])


@settings(derandomize=True, deadline=None, database=None)
@given(
    junk=st.lists(st.sampled_from([0x00, 0xFF, 0x55, 0x80, 0x03, 0xFD]), max_size=6),
    data=st.binary(max_size=20),
    piece=st.integers(1, 30),
)
def test_a_frame_is_found_after_any_junk_however_it_is_split(junk, data, piece):
    body, unframer = b"\xd5" + data, Unframer()
    stream = bytes(junk) + frame(body)
    pieces = [stream[at : at + piece] for at in range(0, len(stream), piece)]
    assert [found for part in pieces for found in unframer.feed(part) if found] == [body]


def test_a_uid_that_looks_like_an_ack_survives_being_split():
    body, unframer = bytes.fromhex("D5 4B 01 01 00 44 00 07 04 00 FF 00 FF 00 89"), Unframer()
    assert body in [found for byte in frame(body) for found in unframer.feed(bytes([byte]))]


def test_the_grid_closes_every_switch_then_selects_identifies_and_configures():
    bus = Mock()
    bus.read_i2c_block_data.return_value = [0x01, 0x49, 0x54]
    sensors = Tmag5273Grid(Tmag5273Config(), lambda: bus, None)
    assert sensors.read(Hole.B3) is None
    setup = [(0x00, 0x74), (0x02, 0x70), (0x03, 0x00), (0x08, 0x01), (0x01, 0x12), (0x18, 0x10)]
    assert bus.mock_calls == [
        call.set_timeout(0.02),
        *(call.write_byte(switch, 0) for switch in range(0x70, 0x75)),
        call.write_byte(0x71, 0b0100),
        call.read_i2c_block_data(0x35, 0x0D, 3),
        *(call.write_byte_data(0x35, *pair) for pair in setup),
    ]
    bus.reset_mock()
    sensors.read(Hole.C1)
    assert bus.mock_calls[:2] == [call.write_byte(0x71, 0), call.write_byte(0x72, 0b0001)]


@pytest.mark.parametrize(("version", "counts"), [(1, 820), (2, 250)])
def test_a_reading_is_three_signed_words_and_a_count(version, counts):
    bus, sensor = Mock(), Tmag5273(0x35)
    result = [0x03, 0x34, 0xFC, 0xCC, 0x00, 0x01, 0xA1]
    bus.read_i2c_block_data.side_effect = [[version, 0x49, 0x54], result]
    sensor.read(bus)
    assert sensor.read(bus) == ((820 / counts, -820 / counts, 1 / counts), 5)
    assert bus.read_i2c_block_data.call_args == call(0x35, 0x12, 7)


def test_a_strange_chip_is_never_written_to():
    bus = Mock()
    bus.read_i2c_block_data.return_value = [0x01, 0xFF, 0xFF]
    with pytest.raises(WrongChip):
        Tmag5273(0x35).read(bus)
    bus.write_byte_data.assert_not_called()


def test_a_pixel_is_green_red_blue_at_a_byte_a_bit_after_the_latch():
    spi = Mock()
    SpiStrip(spi).show([(0x80, 0x01, 0xF0)])
    pulses = "C0" * 7 + "FC" + "FC" + "C0" * 7 + "FC" * 4 + "C0" * 4
    spi.writebytes2.assert_called_once_with(bytes(250) + bytes.fromhex(pulses))
