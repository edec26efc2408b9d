"""Packs are read by the background part, never by the loop."""

from contextlib import closing

import pytest

from tagbox.board import Button
from tagbox.games.tags.packs import Shelf
from tagbox.sensing import Pressed
from tagbox.sim.rig import Rig


@pytest.fixture
def rig(tmp_path):
    with closing(Rig(tmp_path)) as rig:
        yield rig


@pytest.fixture
def reads(monkeypatch):
    calls, packs = [], Shelf.packs
    monkeypatch.setattr(Shelf, "packs", lambda self: calls.append(1) or packs(self))
    return calls


def press(rig, *buttons):
    """No time passes, so no part takes a step."""
    for button in buttons:
        rig.post(Pressed(button))


def test_a_game_starts_once_its_packs_are_read_however_often_go_is_pressed(rig, reads):
    press(rig, Button.GO, Button.GO, Button.GO)
    assert (reads, rig.host) == ([], None)
    rig.wait(0.1)
    assert (rig.host.phase, rig.host.match.number) == ("filling", 1)


def test_players_who_left_the_lobby_meanwhile_get_no_game(rig):
    press(rig, Button.GO, Button.GO, Button.BACK)
    rig.wait(0.1)
    assert rig.host is None


def test_a_resumed_game_reads_its_packs_after_the_box_is_up(rig, reads):
    press(rig, Button.GO, Button.GO)
    rig.wait(0.1)
    rig.power_off()
    reads.clear()
    rig.boot()
    assert (reads, rig.host.phase) == ([], "filling")
    rig.wait(0.1)
    assert reads
