"""The other readers, through the real pyserial, evdev and spidev."""

from threading import Event, Thread

import pytest

from tagbox.config import Config, load
from tests.pi.pretend.pi import USB_READER, PretendPi
from tests.pi.test_doctor import faults
from tests.systemd.test_installer import STARTER

READERS = {
    "em4100": ('driver = "em4100"', "047A6B012B", "says nothing until"),
    "usb": (f'driver = "usb"\nport = "{USB_READER}"', "2053833003", "says nothing until"),
    "rc522": ('driver = "rc522"', "047A6B012B0289", "The RC522 answers"),
    "spi0": ('driver = "rc522"\nbus = 0\n[rings]\npixels = []', "047A6B012B0289", "RC522 answers"),
}


def saved(folder, keys):
    (file := folder / "box.toml").write_text(f"[reader]\n{keys}\n")
    return str(file), load(file)


@pytest.mark.parametrize(("keys", "uid", "sign"), READERS.values(), ids=READERS)
def test_doctor_passes_and_watch_prints_the_tag(tmp_path, keys, uid, sign):
    def visits():
        while not done.wait(0.3):
            pi.table.cup = None if pi.table.cup else pi.table.marbles[0]

    file, config = saved(tmp_path, keys)
    with PretendPi("4", config) as pi:
        _, report = pi.run("doctor", "--config", file)
        assert (faults(report), sign in report) == ([], True), report
        with pi.start("-m", "tagbox", "watch", "reader", "--config", file) as watch:
            assert "Put a marble" in watch.stdout.readline()
            done = Event()
            (hand := Thread(target=visits)).start()
            line = watch.stdout.readline()
            grabbed = pi.table.nfc.usb.grabbed
            done.set()
            hand.join()
    assert (line.strip(), grabbed) == (uid, config.reader.driver == "usb")


def test_a_usb_reader_that_is_not_named_is_suggested_and_not_opened(tmp_path):
    file, config = saved(tmp_path, 'driver = "usb"')
    with PretendPi("5", config) as pi:
        (fault,) = faults(pi.run("doctor", "--config", file)[1])
    assert f'reader.port does not name it. It may be "{USB_READER}"' in fault


def test_the_starter_on_a_card_set_up_for_the_full_box_is_told_which_buses_hold_its_pins():
    with PretendPi("4", load(STARTER), installed=Config()) as pi:
        _, report = pi.run("doctor", "--config", str(STARTER))
    held = [line for line in faults(report) if " holds " in line]
    assert [line.split()[2] for line in held] == ["I²C", "SPI", "The"]
    assert ("GPIO 9 (grid.holes.C1)" in held[1], "tagbox card" in report) == (True, True)
    with PretendPi("4", load(STARTER)) as pi:
        assert " holds GPIO" not in pi.run("doctor", "--config", str(STARTER))[1]
