"""Closing the window, and the last write of all, with real threads."""

import time
from contextlib import ExitStack

import pytest

from tagbox.board import Button
from tagbox.config import Config
from tagbox.daemon import threads
from tagbox.engine.state import LoopCall
from tagbox.menus.shutdown import shut_down
from tagbox.sensing import Pressed
from tagbox.sim.rig import LiveRig
from tagbox.store import read_setting
from tests.engine.disks import full_disk

NOT_ALL = "Not everything is saved"


class Window:
    """A front whose user is a generator, which is sent each scene."""

    def __init__(self, folder, user, power_off=None):
        self.shown, self.closed, self.scene = True, False, None
        self.daemon = threads.Daemon(
            LiveRig(Config().simulated(), folder).assembly, self, power_off
        )
        self._user, self._gives_up = user(self), time.monotonic() + 60

    def step(self, now, view):
        assert now < self._gives_up
        self.scene = view.scene
        next(self._user, None)
        return now + 0.01

    def until(self, title):
        while getattr(self.scene, "title", "") != title:
            yield

    def turn_the_volume_down(self):
        self.daemon.post(LoopCall(lambda box: box.memory.volume.set(1)))

    def close(self):
        pass


@pytest.fixture(autouse=True)
def no_lingering(monkeypatch):
    monkeypatch.setattr(threads, "sleep", lambda seconds: None)
    monkeypatch.setattr(threads, "FAREWELL_S", 30)


def test_closing_saves_and_asks_nothing_and_leaves_the_computer_on(tmp_path):
    def user(window):
        window.turn_the_volume_down()
        window.closed = True
        yield

    window = Window(tmp_path, user, power_off=pytest.fail)
    assert window.daemon.run() == 0
    assert window.scene.text == "Everything is saved."
    assert read_setting(tmp_path, "volume", int, 0) == 1


def test_closing_asks_first_while_something_is_unsaved(tmp_path, capsys):
    answers = []

    def user(window):
        window.turn_the_volume_down()
        for answer in ([Button.GO], [Button.RIGHT, Button.GO]):
            window.closed = True
            yield from window.until(NOT_ALL)
            answers.append(answer)
            for button in answer:
                window.daemon.post(Pressed(button))
            yield from window.until("")

    window = Window(tmp_path, user)
    with full_disk():
        assert window.daemon.run() == 0
    assert (len(answers), window.scene.title) == (2, NOT_ALL)
    assert "Switching off loses" in capsys.readouterr().err


def test_the_last_screen_tells_of_a_write_that_fails_as_the_box_powers_off(tmp_path):
    def user(window):
        window.daemon.post(LoopCall(shut_down))
        yield

    def power_off():
        disk.enter_context(full_disk())
        window.turn_the_volume_down()
        return True

    with ExitStack() as disk:
        window = Window(tmp_path, user, power_off)
        assert window.daemon.run() == 0
    assert (window.scene.title, "changes to settings" in window.scene.text) == (NOT_ALL, True)
