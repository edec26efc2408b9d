"""Keeping or rolling back a new release, on the pretend root. tests/vm does it under systemd."""

import shutil
import sys

import pytest

from tests.systemd.pretend_pi import SYSTEMD, PretendPi

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")

STARTER = SYSTEMD.parent / "hardware/starter/starter.toml"
SHUT_DOWN = "kill $PPID"


@pytest.fixture
def pi(tmp_path):
    pi = PretendPi(tmp_path, "Raspberry Pi 4 Model B Rev 1.5")
    pi.install()
    pi.trial("begin", "watch")
    pi.write("var/lib/tagbox/games", "ours")
    pi.write("etc/systemd/system/tagbox.service", "the old unit")
    (pi.root / "etc/polkit-1/rules.d/50-tagbox-wifi.rules").unlink()
    pi.before = state(pi)
    return pi


def state(pi):
    files = pi.files("etc") | pi.files("boot") | pi.files("var/lib/tagbox")
    kept = {n: data for n, data in files.items() if "before-tagbox" not in n and "report" not in n}
    return pi.release, kept, sorted(slot.name for slot in pi.release.parent.glob("?"))


def report(pi):
    return (pi.root / "boot/firmware/tagbox/report.txt").read_text()


def spoil(pi):
    pi.write("var/lib/tagbox/games", "spoilt")
    pi.write("var/lib/tagbox/.new/format", "5")


def test_a_crash_takes_back_the_program_its_data_its_config_and_its_boot_lines(pi):
    pi.install("--config", STARTER)
    pi.trial("begin")
    spoil(pi)
    pi.trial("watch", RESTARTS="1")
    assert state(pi) == pi.before
    assert "systemctl reboot" in pi.commands
    assert "The upgrade was undone" in pi.seen
    assert ("crashed or froze" in report(pi), "a traceback" in report(pi)) == (True, True)
    assert (pi.root / "var/lib/tagbox.undone/games").read_text() == "spoilt"

    pi.install()
    pi.trial("begin", "watch")
    assert pi.release != pi.before[0]
    assert not (pi.root / "boot/firmware/tagbox/report.txt").exists()


def test_a_pulled_plug_is_rolled_back_at_the_next_boot_and_so_is_one_during_the_rollback(pi):
    pi.install()
    pi.trial("begin")
    spoil(pi)
    pi.write("opt/tagbox/trial/set-aside", "")
    shutil.rmtree(pi.root / "var/lib/tagbox/.new")
    pi.trial("begin", "watch")
    assert state(pi) == pi.before
    assert "the power went off" in pi.seen
    assert pi.commands == ["systemctl --no-block start tagbox.service"]


def test_an_installer_that_fails_after_the_switch_switches_back(pi):
    pi.install("--config", STARTER, status=1, FAILS="enable tagbox.service")
    assert state(pi) == pi.before
    assert pi.commands[-1] == "systemctl --no-block start tagbox.service"


def test_installing_twice_still_leaves_the_proved_release_to_go_back_to(pi):
    pi.install("--config", STARTER)
    pi.install()
    assert (pi.root / "etc/tagbox/config.toml").read_bytes() == STARTER.read_bytes()
    pi.trial("begin", "watch", RESTARTS="1")
    assert state(pi) == pi.before


@pytest.mark.parametrize("active", ["active", "activating"])
def test_shutting_down_during_the_trial_is_no_failure(pi, active):
    pi.install()
    new = pi.release
    pi.trial("begin", "watch", ACTIVE=active, MEANWHILE=f'[ $(wc -l <"$LOG") = 2 ] || {SHUT_DOWN}')
    pi.trial("begin")
    assert pi.release == new
    assert (pi.root / "opt/tagbox/trial").exists() == (active == "activating")


def test_a_first_release_that_crashes_is_reported_and_tried_again(tmp_path):
    pi = PretendPi(tmp_path, "Raspberry Pi 5 Model B Rev 1.0")
    pi.install()
    pi.trial("begin", "watch", RESTARTS="1")
    assert ("could not start" in pi.seen, "a traceback" in report(pi)) == (True, True)
    pi.trial("begin", "watch")
    assert (pi.release / "bin/tagbox").exists()
    assert not (pi.root / "opt/tagbox/trial").exists()


def test_an_upgrade_keeps_added_games_but_not_a_pygame_that_cannot_draw(pi):
    packages = "lib/python3.11/site-packages"
    for name in "pearls/game.py", "pygame/x", "pygame-2.6.dist-info/x", "pygame_ce-2.5.dist-info/x":
        pi.write(f"opt/tagbox/current/{packages}/{name}", "")
    old = pi.release
    pi.install()
    assert [it.name for it in (pi.release / packages).iterdir()] == ["pearls"]
    assert len(list((old / packages).iterdir())) == 4
    for slot in old, pi.release:
        assert (slot / "pyvenv.cfg").read_text() == f"{slot}\n"
