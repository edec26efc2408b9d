"""Shutting down, however the box was started. PATH holds only a stand-in for systemctl."""

import os
import sys
import time

import pytest

from tagbox import api, launch
from tagbox.board import Button
from tagbox.cli import main
from tagbox.config import Config
from tagbox.daemon import systemd
from tagbox.daemon import threads as daemons
from tagbox.engine.state import LoopCall
from tagbox.menus.shutdown import ask_to_shut_down
from tagbox.sim.window import window

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd's protocol")
ASKED = ["--no-ask-password poweroff"]


class Evening:
    """A front whose user shuts down, and leaves if the box goes on after a refusal."""

    def __init__(self, folder):
        self.shown, self.closed, self.prompts = True, False, []
        self.daemon = None
        self.folder, self.config = folder / "data", folder / "box.toml"
        self.config.write_text("".join(f'[{part}]\nmode = "absent"\n' for part in PARTS))
        self._systemctl, self._log = folder / "systemctl", folder / "asked"
        self._log.touch()
        self._gives_up = time.monotonic() + 60
        self.systemctl("exit 0")

    def systemctl(self, script):
        self._systemctl.unlink(missing_ok=True)
        if script:
            self._systemctl.write_text(f'#!/bin/sh\necho "$*" >>"{self._log}"\n{script}\n')
            self._systemctl.chmod(0o755)

    @property
    def asked(self):
        return self._log.read_text().splitlines()

    def step(self, now, view):
        assert now < self._gives_up
        title = getattr(view.scene, "title", "")
        if not self.prompts:
            self.daemon.post(LoopCall(ask_to_shut_down))
            self._press(Button.RIGHT, Button.GO)
        elif title == "The box could not shut down" and title not in self.prompts:
            self.prompts.append(title)
            self._press(Button.GO)
        elif "The box could not shut down" in self.prompts:
            self.closed = title != "The box could not shut down"
        self.prompts.append(view.prompt)
        return now + 0.01

    def _press(self, *buttons):
        for button in buttons:
            self.daemon.post(api.Pressed(button))

    def close(self):
        pass


PARTS = [part for part in Config().modes if part not in ("buttons", "piezo")]
STARTS = {
    "api": lambda it: api.run(config=it.config, data_dir=it.folder),
    "run": lambda it: main(["run", "--config", str(it.config), "--data-dir", str(it.folder)]),
    "sim": lambda it: main(["run", "--sim", "--data-dir", str(it.folder)]),
    "window": lambda it: api.play(data_dir=it.folder),
}


@pytest.fixture
def evening(tmp_path, monkeypatch):
    evening = Evening(tmp_path)

    def daemon(machine, front, *rest):
        evening.daemon = daemons.Daemon(machine, evening, *rest)
        return evening.daemon

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("SYSTEMD_EXEC_PID", raising=False)
    monkeypatch.setattr(daemons, "sleep", lambda seconds: None)
    monkeypatch.setattr(launch, "Daemon", daemon)
    monkeypatch.setattr(window, "Daemon", daemon)
    monkeypatch.setattr(window, "Window", lambda *_: None)
    monkeypatch.setattr(window, "UNSEEN_DRIVERS", ())
    return evening


@pytest.fixture
def as_a_service(monkeypatch, tmp_path):
    monkeypatch.setenv("SYSTEMD_EXEC_PID", str(os.getpid()))
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "nobody"))


@pytest.mark.parametrize("start", ["api", "run"])
@pytest.mark.parametrize("script", ["exit 0", "kill -TERM $PPID"], ids=["agrees", "stops us first"])
def test_a_service_powers_off_and_then_speaks_of_the_plug(evening, as_a_service, start, script):
    evening.systemctl(script)
    assert STARTS[start](evening) == 0
    assert evening.asked == ASKED
    assert "Pull the plug" in evening.prompts[-1]


@pytest.mark.parametrize("script", ["exit 1", "exec /bin/sleep 60", None])
def test_a_refusal_is_shown_and_the_box_goes_on(evening, as_a_service, monkeypatch, capsys, script):
    monkeypatch.setattr(systemd, "POWER_OFF_S", 0.2)
    evening.systemctl(script)
    assert STARTS["run"](evening) == 0
    assert evening.closed
    assert "plug" not in " ".join(evening.prompts)
    assert capsys.readouterr().err.count("Cannot power off") == 1


@pytest.mark.parametrize("start", STARTS)
def test_by_hand_or_simulated_only_the_program_ends(evening, request, start):
    if start in ("sim", "window"):
        request.getfixturevalue("as_a_service")
    assert STARTS[start](evening) == 0
    assert evening.asked == []
    assert "plug" not in " ".join(evening.prompts)
    assert "The computer stays on" in evening.prompts[-1]
