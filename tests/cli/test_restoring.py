"""`tagbox restore`, and what belongs to one box: its hardware's settings and its config."""

import io
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tagbox.board import Hole
from tagbox.cli import backup, main
from tagbox.config import Config
from tagbox.config.sections import GridConfig
from tagbox.engine import restoring
from tagbox.engine.memory import Memory, Simulated
from tagbox.sim.rig import LiveRig, Rig
from tagbox.store import Store, archive
from tests.engine.disks import build, finish_games, serial_of

RELEASES = Path(__file__).parents[1] / "release"
CONFIG = "# Grandad's wiring\n[screen]\nrotation = 180\n"


@pytest.fixture
def tagbox(tmp_path, monkeypatch, capsys):
    """Run a command on the folder `box`. Beside it lie backups of a laptop and of box number 2."""

    def run(*words, folder="box", status=0):
        assert main([*words, "--data-dir", folder]) == status
        return "".join(capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(backup, "SYSTEM_FILE", tmp_path / "etc" / "config.toml")
    with closing(Rig(Path("laptop"), draws=False)) as rig:
        finish_games(rig, "Zoë")
        rig.box.memory.marbles.set(rig.box.memory.marbles.get())
        rig.box.memory.left_out.set(frozenset({Hole.B2}))
    Path("wiring.toml").write_text(CONFIG)
    for folder, serial, file in (("box", 1, None), ("other", 2, Path("wiring.toml"))):
        with closing(Store(Path(folder), durable=False)) as store:
            build(store, serial, file)
    for folder in ("laptop", "other"):
        run("backup", f"{folder}.backup", folder=folder)
    return run


def held(folder="box"):
    with closing(Store(Path(folder), durable=False)) as store:
        return serial_of(store), set(Memory(store, Simulated()).left_out.get())


def test_a_laptops_backup_never_touches_a_built_boxs_hardware(tagbox):
    assert "another kind" in tagbox("restore", "laptop.backup", "--hardware", status=2)
    said = tagbox("restore", "laptop.backup")
    assert "marbles" not in said.splitlines()[0]
    assert "This box keeps its own: Calibration, Marbles" in said
    assert held() == (1, set())
    assert "(Zoë)" in tagbox("backup")


def test_a_built_boxs_backup_never_touches_a_laptops(tagbox):
    tagbox("restore", "other.backup", "--hardware", folder="laptop", status=2)
    assert "--config" not in tagbox("restore", "other.backup", folder="laptop")
    assert held("laptop") == (None, {Hole.B2})


def test_the_same_kind_replaces_it_only_by_choice_and_says_what_is_erased(tagbox):
    with closing(Store(Path("box"))) as store:
        Memory(store, Simulated()).left_out.set(frozenset({Hole.A1}))
    assert "Not taken from the backup: Calibration, Marbles." in tagbox("restore", "other.backup")
    assert held() == (1, {Hole.A1})
    said = tagbox("restore", "other.backup", "--hardware")
    assert "Calibration, Marbles. Erased, since the backup has none: Holes left out." in said
    assert held() == (2, set())
    tagbox("restore", "box/before-restore-1", "--hardware")
    assert held() == (1, {Hole.A1})


@pytest.mark.parametrize("started", [True, False])
def test_a_fresh_card_gets_its_boxs_hardware_back(tagbox, started):
    if started:
        with closing(Store(Path("fresh"))) as store:
            restoring.note_build(store, Config(), None)
    tagbox("restore", "other.backup", "--hardware", folder="fresh")
    assert held("fresh") == (2, set())


def test_a_box_of_switches_is_another_kind_than_one_of_hall_sensors(tagbox):
    with closing(Store(Path("switches"))) as store:
        restoring.note_build(store, Config(grid=GridConfig()), None)
        Memory(store, Simulated()).guided.set(frozenset({"grid"}))
    tagbox("restore", "switches", "--hardware", status=2)
    assert held() == (1, set())


def test_a_release_without_labels_is_known_by_what_it_holds(tagbox):
    said = tagbox("restore", str(RELEASES / "1.1.0.backup"))
    assert "Taken from the backup: Calibration, Marbles" in said
    assert held() == (1, set())
    shutil.copytree(RELEASES / "1.1.0", "old")
    with closing(Store(Path("old"))) as store:
        for key in ("baselines", "marbles", "guided"):
            store.remember(key, None)
    tagbox("restore", "old", "--hardware", status=2)


def test_at_a_terminal_each_choice_is_asked(tagbox, monkeypatch):
    typed = io.StringIO("y\ny\nn\n")
    typed.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", typed)
    assert tagbox("restore", "other.backup").count("[y/N]") == 3
    assert (held(), list(Path().glob("**/*config.toml"))) == ((2, set()), [])


def test_the_config_is_offered_and_put_in_place_only_when_asked_for(tagbox):
    Path("etc").mkdir()
    backup.SYSTEM_FILE.write_text("# as installed")
    assert "only with --config" in tagbox("restore", "other.backup")
    assert backup.SYSTEM_FILE.read_text() == "# as installed"
    tagbox("restore", "other.backup", "--config")
    assert backup.SYSTEM_FILE.read_text() == CONFIG
    assert Path("etc/config-before-restore.toml").read_text() == "# as installed"
    assert "Name the backup first" in tagbox("restore", "--config", "other.backup", status=2)
    assert "no config file" in tagbox("restore", "laptop.backup", "--config", status=2)


def test_a_config_that_cannot_be_written_is_handed_over(tagbox):
    said = tagbox("restore", "other.backup", "--config")
    assert "install.sh --config tagbox-config.toml" in said
    assert Path("tagbox-config.toml").read_text() == CONFIG


def test_a_box_stores_the_config_that_it_starts_with_unless_it_only_simulates_another(tagbox):
    Path("trial.toml").write_text("[box]")
    for folder, stored in (("laptop", "[box]"), ("other", CONFIG)):
        rig = LiveRig(Config().simulated(), Path(folder), config_file=Path("trial.toml"))
        rig.assembly.store.close()
        assert restoring.config_in(archive.summary(Path(folder)).settings) == stored


def test_the_kept_states_are_listed_with_when_how_many_and_who(tagbox):
    assert "Nothing is kept" in tagbox("restore", status=2)
    tagbox("restore", "laptop.backup")
    tagbox("restore", "other.backup")
    first, second, _advice = tagbox("restore").splitlines()
    assert re.search(r"restore-1, replaced on [\d-]+ \d\d:\d\d: 0 finished games", first)
    assert re.search(r"restore-2, replaced on .*: 1 finished game, 1 person \(Zoë\)", second)
