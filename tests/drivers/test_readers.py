"""The EM4100, USB and RC522 readers, on their emulated chips."""

import subprocess
import sys
import tomllib
from contextlib import closing
from importlib.util import find_spec
from random import Random
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from tagbox.board import MarbleSet
from tagbox.cli import main
from tagbox.config.file import convert
from tagbox.config.sections import Mistake
from tagbox.drivers.reader import BUSY
from tagbox.drivers.reader.em4100 import Em4100
from tagbox.drivers.reader.rc522 import with_crc
from tagbox.games.tags.rules.state import Phase
from tagbox.parts import Health
from tagbox.sensing import Tapped
from tagbox.sensing.reader import ReaderPart
from tagbox.sim.chips import nfc
from tagbox.sim.rig import Rig
from tagbox.sim.table import Table
from tests.engine.maker import Maker
from tests.pi.pretend.cup import Cup
from tests.pi.pretend.table import FullTable

TAG, OTHER = bytes.fromhex("047A6B012B0289"), bytes.fromhex("047A6B022B0289")
NUMBERS = {"em4100": "047A6B012B", "usb": "2053833003", "rc522": "047A6B012B0289"}


def config_of(driver, rest=""):
    return convert(tomllib.loads(f'[reader]\ndriver = "{driver}"\n{rest}'))


@pytest.fixture
def real_drivers(monkeypatch):
    monkeypatch.setattr("tagbox.sim.rig.Table", FullTable)


class Bench:
    def __init__(self, driver):
        self.now, self.due, self.taps, self.faults = 0.0, 0.0, [], []
        self.cup = Cup(lambda: self.now, Random(1))
        self.part = ReaderPart(self.cup.driver(config_of(driver).reader))
        self.wait(0.3)

    def wait(self, seconds, listening=True):
        ends, self.due = self.now + seconds, self.now
        while self.due < ends:
            self.now = self.due
            news, self.due = self.part.step(self.now, listening)
            self.taps += [each.uid for each in news if isinstance(each, Tapped)]
            self.faults += [bool(each.fault) for each in news if isinstance(each, Health)]
        self.now = ends

    def visit(self, tag=TAG, seconds=0.4, listening=True):
        self.cup.feel(tag)
        self.wait(seconds, listening)
        self.cup.feel(None)
        self.wait(1, listening)

    def plug(self, plugged):
        self.cup.plugged = plugged
        self.cup.power_on()


@pytest.mark.parametrize("driver", NUMBERS)
def test_each_visit_is_one_tap_and_none_is_kept_from_while_nobody_listened(driver):
    bench = Bench(driver)
    bench.visit(seconds=20)
    for seconds in (0.1, 0.4, 0.9, 1.5):
        bench.visit(OTHER, seconds, listening=False)
        bench.wait(0.5)
    bench.visit()
    assert bench.taps == [NUMBERS[driver]] * 2
    assert not bench.cup.usb.leaked or driver != "usb"


@pytest.mark.parametrize("driver", NUMBERS)
def test_a_reader_that_is_plugged_in_again_reads_again(driver):
    bench = Bench(driver)
    bench.plug(False)
    bench.visit(OTHER)
    bench.plug(True)
    bench.wait(1)
    bench.visit()
    assert bench.taps == [NUMBERS[driver]]
    assert bench.faults[-2:] == [True, False] or (driver == "em4100" and not any(bench.faults))


@pytest.mark.parametrize("repeat_s", [0.065, None])
@pytest.mark.parametrize("crlf", [False, True])
@pytest.mark.parametrize("raw_xor", [False, True])
def test_every_framing_is_read_whatever_its_xor(raw_xor, crlf, repeat_s):
    bench = Bench("em4100")
    vars(bench.cup.em4100).update(raw_xor=raw_xor, crlf=crlf, repeat_s=repeat_s)
    tags = [bytes([1, 1, 7, 7, check]) for check in range(256)]
    for tag in (*tags, bytes(5)):
        bench.cup.feel(tag)
        bench.wait(0.15)
    assert bench.taps == [tag.hex().upper() for tag in tags]


def test_em4100_frames_survive_junk_and_splits_and_a_flipped_bit_gives_no_other_tag():
    random, chip = Random(1), Bench("em4100").cup.em4100
    sent, stream = [], b""
    for _ in range(1000):
        chip.raw_xor, chip.crlf = random.random() < 0.5, random.random() < 0.5
        sent.append(random.randbytes(5).hex().upper())
        spoilt = bytearray(chip.frame(random.randbytes(5).hex().upper()))
        spoilt[random.randrange(1, 11)] ^= 1 << random.randrange(5)
        junk = [spoilt, spoilt[: random.randrange(12)], random.randbytes(random.randrange(20))]
        stream += random.choice(junk) + chip.frame(sent[-1])
    chunks = []
    while stream:
        size = random.randrange(40)
        chunks, stream = [*chunks, stream[:size]], stream[size:]
    reader = Em4100(lambda: SimpleNamespace(read=lambda size: chunks.pop(0)))
    assert [uid for _ in range(len(chunks)) for uid in reader.hear(0, False)] == sent


def test_typed_numbers_of_any_style_and_speed_are_read_whole_or_not_at_all():
    random, bench, sent = Random(1), Bench("usb"), []
    chip = bench.cup.usb
    for _ in range(200):
        chip.decimal, chip.ending = random.random() < 0.5, random.choice(["\n", "\t", ""])
        chip.report_s, tag = random.choice([0.002, 0.004, 0.016]), random.randbytes(7)
        if stalled := random.random() < 0.3:  # long enough for the kernel's queue to overflow
            chip.type("0123456789AB" + chip.ending)
            bench.now += 0.45
        else:
            bench.cup.feel(tag)
        sent += [] if stalled else [chip.number(tag)]
        bench.wait(0.7)
    assert bench.taps == sent


@pytest.mark.parametrize("azerty", [False, True])
def test_every_hex_digit_is_read_from_a_reader_of_either_layout(azerty):
    bench = Bench("usb")
    bench.cup.usb.azerty = azerty
    bench.cup.usb.type("0123456789ABCDEF\n")
    bench.wait(1)
    assert bench.taps == ["0123456789ABCDEF"]


def test_the_quickest_usb_reader_does_not_overflow_the_kernels_queue():
    bench = Bench("usb")
    bench.cup.usb.report_s = 0.001
    for phase in range(20):
        bench.visit(seconds=0.3 + phase / 1000)
    assert bench.taps == [NUMBERS["usb"]] * 20


def test_the_rc522_reads_uids_of_every_length_and_never_a_garbled_one():
    random, bench = Random(1), Bench("rc522")
    bench.cup.rc522.garble_chance = 0.1
    tags = [b"\x04" + random.randbytes(2) + b"\x11" * (size - 3) for size in (4, 7, 10) * 20]
    for tag in tags:
        bench.visit(tag, 2)
    assert list(dict.fromkeys(bench.taps)) == [tag.hex().upper() for tag in tags]
    bench.wait(1, listening=False)
    assert not bench.cup.rc522.field_on
    assert with_crc(b"\x50\x00") == bytes.fromhex("50 00 57 CD")  # ISO 14443-3's HLTA


def test_a_deaf_rc522_is_reset_and_hears_the_next_marble():
    bench = Bench("rc522")
    for pause in range(10):
        bench.cup.rc522.deaf = True
        bench.wait(1.1 + pause / 10)
        bench.visit()
    assert (bench.taps, any(bench.faults)) == ([NUMBERS["rc522"]] * 10, False)


def test_an_rc522_that_goes_deaf_under_a_resting_marble_taps_it_once():
    bench = Bench("rc522")
    bench.cup.feel(TAG)
    for pause in range(20):
        bench.wait(2 + pause / 100)
        assert not bench.cup.rc522.deaf
        bench.cup.rc522.deaf = True
    assert bench.taps == [NUMBERS["rc522"]]


@pytest.mark.parametrize("step_s", [0.002, 0.015])
def test_every_look_of_the_rc522_finds_a_resting_tag_however_soon_it_is_asked(monkeypatch, step_s):
    monkeypatch.setattr(nfc, "MISS_CHANCE", 0)
    bench, looks = Bench("rc522"), []
    reader = bench.cup.driver(config_of("rc522").reader)
    bench.cup.feel(TAG)
    while len(looks) < 10:
        if (uid := reader.poll(bench.now, True)) is BUSY:
            bench.now += step_s
        else:
            looks.append(uid)
    assert looks == [NUMBERS["rc522"]] * 10


def test_somebody_elses_rdm6300_driver_reads_the_emulator_alike(monkeypatch):
    from rdm6300 import reader

    def read():
        bench.now += 0.001
        assert bench.now < 1
        return bench.cup.em4100.read(1)

    bench = Bench("em4100")
    monkeypatch.setattr(reader, "Serial", lambda **_: SimpleNamespace(read=read))
    bench.cup.feel(TAG)
    card = reader.Reader("emulated").read()
    assert f"{card.type:02X}{card.value:08X}" == NUMBERS["em4100"]


@pytest.mark.skipif(not find_spec("pirc522"), reason="pi-rc522 comes with the Pi's libraries")
def test_somebody_elses_rc522_driver_reads_the_emulator_alike(monkeypatch):
    def transfer(data):
        bench.now += 0.002  # its wait for a reply ends at once, so it needs a slow bus
        return bench.cup.rc522.xfer2(data)

    bench, libraries = Bench("rc522"), MagicMock()
    libraries.SpiDev().xfer2 = transfer
    for name in ("spidev", "RPi", "RPi.GPIO"):
        monkeypatch.setitem(sys.modules, name, libraries)
    monkeypatch.setattr(nfc, "MISS_CHANCE", 0)
    from pirc522 import RFID

    bench.cup.feel(TAG)
    assert bytes(RFID().read_id()) == TAG


@pytest.mark.parametrize("driver", NUMBERS)
def test_a_rig_enrols_through_the_real_driver_and_noise_is_no_marble(
    tmp_path, real_drivers, driver
):
    config = config_of(driver, '[sound]\noutput = "none"').simulated()
    with closing(Rig(tmp_path, config)) as rig:
        maker, chip = Maker(rig), rig.table.nfc.em4100
        rig.do(lambda box: box.memory.marbles.set(MarbleSet()))
        maker.choose("Settings", "Service", "Enrol all the marbles")
        for number, marble in enumerate(rig.table.marbles):
            chip.say(chip.frame(f"{number + 1:010X}"))
            maker.roll([marble])
            if driver == "em4100":
                assert "Once more" in rig.view.notice
                rig.wait(1)
                maker.roll([marble])
        maker.press("go")
        enrolled = rig.box.memory.marbles.get().colours
        assert enrolled == {marble.uid: marble.colour for marble in rig.table.marbles}


@pytest.mark.parametrize(
    ("driver", "rest", "complaint"),
    [
        ("rc522", "bus = 0", "share its SPI bus with the rings. Set reader.bus = 1"),
        ("rc522", "[buttons]\ngo = 19", "reader's SPI bus uses too.* Free pins: 4, 5, 14, 15, 16"),
        ("em4100", "[piezo]\npin = 15", "reader's serial port"),
        ("usb", 'port = "/dev/input/event0"', "real keyboard"),
    ],
)
def test_a_clash_is_refused_with_the_mend(driver, rest, complaint):
    with pytest.raises(Mistake, match=complaint):
        config_of(driver, rest).check()


def test_no_readers_library_is_imported_until_its_device_is_opened():
    code = "import sys, tagbox.sim.rig; sys.exit(bool({'evdev', 'spidev'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_noise_does_not_replace_a_lost_marble(tmp_path, real_drivers):
    with closing(Rig(tmp_path, config_of("em4100").simulated())) as rig:
        maker, chip, marbles = Maker(rig), rig.table.nfc.em4100, rig.box.memory.marbles
        maker.choose("Settings", "Service", "Replace a lost marble")
        for number in ("00000000FF", "0123456789", "0123456789"):
            assert len(marbles.get().colours) == 20
            chip.say(chip.frame(number))
            rig.wait(1)
        assert list(marbles.get().colours)[20:] == ["0123456789"]


@pytest.mark.parametrize("driver", NUMBERS)
@pytest.mark.parametrize("table", [FullTable, Table])
def test_a_board_is_filled_by_the_cup_at_a_familys_pace(tmp_path, monkeypatch, table, driver):
    monkeypatch.setattr("tagbox.sim.rig.Table", table)
    with closing(Rig(tmp_path, config_of(driver).simulated())) as rig:
        Maker(rig).choose("TAGS", "Start")
        rig.perform(rig.hands.fill(Random(1)))
        rig.wait(1)
        assert rig.host.state.stage is not Phase.FILLING


def test_watch_does_not_offer_a_serial_port_to_a_reader_that_has_none(tmp_path, capsys):
    (file := tmp_path / "box.toml").write_text('[reader]\ndriver = "usb"\n')
    assert main(["watch", "reader", "--config", str(file)]) == 2
    assert capsys.readouterr().err.endswith("Try `tagbox doctor`.\n")
