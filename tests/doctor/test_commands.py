import signal
import subprocess
import sys
import time
from threading import Timer

import pytest

from tagbox import config
from tagbox.board import Hole
from tagbox.cli import main
from tagbox.config import Config
from tagbox.daemon import wiring
from tagbox.doctor.computer import Computer
from tagbox.sim.table import MARBLES, Table
from tagbox.store import Store
from tests.doctor.pis import SERVICE_RUNNING, fake_pi
from tests.sensing.rig import Clock
from tests.sim.chips.serial_line import reader_on_a_pty


@pytest.fixture
def tagbox(monkeypatch, tmp_path, capsys):
    """Runs a command on a laptop and a virtual clock, with Ctrl+C after five seconds."""
    clock = Clock()

    def sleep(seconds):
        clock.now += seconds
        if clock.now > 5:
            raise KeyboardInterrupt

    def tagbox(*words, host=None):
        with monkeypatch.context() as patch:
            patch.setattr(time, "monotonic", clock)
            patch.setattr(time, "sleep", sleep)
            patch.setattr(Computer, "this", lambda: host or Computer(tmp_path, None))
            status = main([str(word) for word in words])
        return status, "".join(capsys.readouterr())

    monkeypatch.setattr(config, "SYSTEM_FILE", tmp_path / "none.toml")
    monkeypatch.setenv("TAGBOX_DATA_DIR", str(tmp_path))
    tagbox.clock = clock
    return tagbox


@pytest.fixture
def real_grid(monkeypatch, tagbox):
    """A grid that the commands take for real, with a marble in B1."""
    table = Table(Config(), tagbox.clock, seed=3)
    table.put(Hole.B1, MARBLES[0])
    monkeypatch.setattr(wiring._PiWires, "i2c", lambda self, bus: table.bus)
    return table


def test_on_a_laptop_doctor_says_what_it_cannot_check(tagbox):
    status, said = tagbox("doctor")
    assert (status, "not a Raspberry Pi" in said, "Not tried: grid" in said) == (0, True, True)


def test_doctor_passes_the_simulated_box(tagbox):
    status, said = tagbox("doctor", "--sim")
    assert (status, "20 of 20 sensors answer" in said) == (0, True)


def test_doctor_exits_1_for_a_fault(tagbox, tmp_path):
    (file := tmp_path / "box.toml").write_text(f"reader.port = '{tmp_path / 'tty'}'")
    status, said = tagbox("doctor", "--config", file)
    assert (status, "FAULT  reader    Cannot open" in said) == (1, True)


def test_doctor_goes_on_without_a_store_that_it_cannot_read(tagbox, real_grid, tmp_path):
    others = (f"{part}.mode = 'absent'" for part in ("reader", "buttons", "rings", "piezo"))
    (file := tmp_path / "box.toml").write_text("\n".join(others))
    (tmp_path / "tagbox.db").write_text("scribble")
    _, said = tagbox("doctor", "--config", file, host=fake_pi(tmp_path))
    assert all(text in said for text in ("is damaged", "No calibration", "1 seated read well"))


def test_a_dead_sensor_is_no_fault_once_its_hole_is_left_out(tagbox, real_grid, tmp_path):
    others = (f"{part}.mode = 'absent'" for part in ("reader", "buttons", "rings", "piezo"))
    (file := tmp_path / "box.toml").write_text("\n".join(others))
    real_grid.kill_sensor(Hole.C2)
    host = fake_pi(tmp_path)
    assert "C2: no sensor answers" in tagbox("doctor", "--config", file, host=host)[1]
    store = Store(tmp_path)
    store.remember("left_out", frozenset({Hole.C2}))
    store.close()
    _, said = tagbox("doctor", "--config", file, host=host)
    assert [line for line in said.splitlines() if "C2" in line] == [
        "note   grid      Left out of play, and so not judged: C2."
    ]


@pytest.mark.parametrize(
    ("words", "status"), [(["doctor"], 0), (["watch", "grid"], 2), (["watch", "reader"], 2)]
)
def test_nothing_is_opened_while_the_service_holds_it(tagbox, tmp_path, words, status):
    found, said = tagbox(*words, host=fake_pi(tmp_path, changes=SERVICE_RUNNING))
    assert (found, "sudo systemctl stop tagbox" in said) == (status, True)
    assert "Cannot open" not in said


def test_watch_grid_shows_marbles_coming(tagbox):
    status, said = tagbox("watch", "grid", "--sim")
    rows = [line for line in said.splitlines() if line.startswith("1 ")]
    assert (status, rows[0].count("*"), rows[-1].count("*")) == (130, 0, 1)
    assert "silent" not in said


def test_watch_grid_uses_the_stored_baselines(tagbox, real_grid, tmp_path):
    store = Store(tmp_path)
    store.remember("baselines", real_grid.baselines())
    store.close()
    _, said = tagbox("watch", "grid")
    *_, row, _, _ = said.strip().splitlines()
    assert "less the calibration" in said
    assert max(float(cell) for cell in row.split()[1:]) < 0.15


def test_watch_grid_shows_raw_fields_when_it_cannot_zero_itself(tagbox, real_grid):
    assert "raw: start with the board empty" in tagbox("watch", "grid")[1]


def test_a_bare_sensor_zeroes_itself_and_shows_a_marble(tagbox):
    _, said = tagbox("watch", "grid", "--sim", "--bare", "0x22")
    assert "less the empty board" in said
    assert any(line.startswith("1 ") and line.endswith("*") for line in said.splitlines())


def test_watch_reader_prints_each_simulated_tap(tagbox):
    assert tagbox("watch", "reader", "--sim")[1].splitlines()[:3] == [m.uid for m in MARBLES[:3]]


def test_a_port_that_is_not_there_exits_2(tagbox, tmp_path):
    status, said = tagbox("watch", "reader", "--port", tmp_path / "tty")
    assert (status, said.count("\n"), "No such file" in said) == (2, 1, True)


def test_watch_reader_prints_a_flushed_line_a_tap_from_a_serial_port():
    with reader_on_a_pty() as (chip, name):
        command = [sys.executable, "-m", "tagbox", "watch", "reader", "--port", name]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            watchdog = Timer(20, process.kill)
            watchdog.start()
            lines = []
            for uid in ("04416d412b0289", "deadbeef"):
                chip.tag = bytes.fromhex(uid)
                lines.append(process.stdout.readline())
            process.send_signal(signal.SIGTERM)
            watchdog.cancel()
            assert [*lines, process.stdout.read()] == ["04416D412B0289\n", "DEADBEEF\n", ""]
