"""What a family sees while the box cannot save, and when they shut it down."""

import sqlite3
from contextlib import closing

import pygame
import pytest
from msgspec.structs import replace

from tagbox import languages
from tagbox.board import Hole
from tagbox.engine.loop import FAULT_NOTICE_S
from tagbox.engine.state import LoopCall
from tagbox.menus.shutdown import PATIENCE_S, Ending, Halted, shut_down
from tagbox.parts import NEVER
from tagbox.sim.rig import Rig
from tagbox.store import schema
from tagbox.ui.screen import UNSAVED, Screen, compose
from tests.engine.disks import finish_games, full_disk
from tests.engine.family import Family
from tests.languages.proofreading import proofread
from tests.ui.views import NOW, VIEWS

NOT_ALL = "Not everything is saved"


def test_it_shows_through_play_and_menus_until_the_disk_recovers(rig, family):
    assert not rig.view.unsaved
    with full_disk():
        family.start_turn()
        rig.wait(60)
        assert (rig.view.unsaved, rig.view.game, rig.view.notice) == (True, "tags", "")
        family.hold("back")
        assert rig.view.unsaved
    rig.wait(3)
    assert not rig.view.unsaved


def test_a_folder_that_cannot_be_used_shows_it_too(tmp_path):
    (tmp_path / "file").touch()
    with closing(Rig(tmp_path / "file" / "data")) as rig:
        finish_games(rig, "Gran")
        assert rig.view.unsaved
        Family(rig).press("go", "back")
        assert "loses 1 finished game" in rig.view.scene.text


def test_a_folder_from_a_newer_tagbox_shows_it_from_the_start(tmp_path):
    with closing(Rig(tmp_path)) as rig:
        finish_games(rig, "Gran")
    for name in (schema.MAIN, schema.BACKUP):
        with closing(sqlite3.connect(tmp_path / name)) as db:
            db.execute("PRAGMA user_version = 99")
    with closing(Rig(tmp_path)) as rig:
        assert rig.view.unsaved
        Family(rig).press("go", "back")
        assert "need a newer tagbox" in rig.view.scene.text


@pytest.mark.parametrize("code", languages.available())
def test_the_label_and_the_longest_warning_fit(tmp_path, code):
    with closing(Rig(tmp_path, language=code)) as rig, full_disk():
        finish_games(rig, "Gran", "Mia")
        rig.do(lambda box: (box.store.begin("tags", 2, {}), shut_down(box)))
        rig.wait(FAULT_NOTICE_S + 1)
        for view in (rig.view, replace(rig.view, large=True, step=(10, 10))):
            assert (view.unsaved, proofread(view, rig.now)) == (True, [])


def test_every_scene_has_the_label_and_is_as_it_was_above_the_legend():
    size = (512, 300)
    above = pygame.Rect(0, 0, size[0], UNSAVED.y / 2 - 1)
    for name in [name for name in VIEWS if not name.startswith("crowded")][::4]:
        plain, marked = Screen(size), Screen(size)
        plain.draw(VIEWS[name], NOW)
        marked.draw(replace(VIEWS[name], unsaved=True), NOW)
        pixels = [
            pygame.image.tobytes(it.surface.subsurface(above), "RGB") for it in (plain, marked)
        ]
        assert pixels[0] == pixels[1], name
    for name, view in VIEWS.items():
        marks = compose(replace(view, unsaved=True), size, NOW).marks
        assert "Not saved" in [getattr(mark, "text", "") for mark in marks], name


def test_shutting_down_says_what_would_be_lost_and_never_that_it_is_saved(rig, family):
    with full_disk():
        finish_games(rig, "Gran", "Mia", "Theo")
        family.press("back")
        assert (family.scene.title, family.scene.cursor) == (NOT_ALL, 0)
        assert "The disk is full" in family.scene.text
        assert "loses 3 finished games" in family.scene.text
        family.choose("Shut down anyway")
        rig.post(Halted(Ending.POWERING_OFF))
        assert rig.orders.halt
        assert (family.scene.title, "3 finished games" in family.scene.text) == (NOT_ALL, True)


def test_the_question_follows_the_disk_and_takes_back_a_yes_that_was_for_another(rig, family):
    family.press("back", "right")
    with full_disk():
        finish_games(rig, "Gran")
        assert (family.scene.title, family.scene.cursor) == (NOT_ALL, 0)
    rig.wait(3)
    family.choose("Yes, shut down")
    assert (bool(rig.orders.halt), family.scene.text) == (True, "Everything is saved.")


def test_a_last_write_that_fails_stops_the_shutdown(rig, family):
    with full_disk():
        rig.post(LoopCall(lambda box: (box.memory.volume.set(1), shut_down(box))))
        assert (rig.orders.halt, family.scene.text) == (0, "Still saving…")
        rig.wait(1)
        assert (rig.orders.halt, family.scene.title) == (0, NOT_ALL)
        family.choose("No, go back")
        assert rig.box.pages.stack[1:] == []


def test_no_sand_runs_while_the_question_covers_a_turn(rig, family):
    family.start_turn()
    with full_disk():
        family.lift(Hole.A1)
        assert rig.view.racing
        rig.do(shut_down)
        rig.wait(0.1)
        left = rig.host.view().rings.left(rig.now)
        rig.wait(5)
        assert (family.scene.title, rig.host.view().rings.left(rig.now)) == (NOT_ALL, left)


@pytest.mark.parametrize("answers", [True, False])
def test_a_slow_write_is_waited_for_but_not_for_ever(rig, family, monkeypatch, answers):
    monkeypatch.setattr(rig.box.store, "step", lambda now, orders: ((), NEVER))
    rig.do(lambda box: (box.memory.volume.set(1), shut_down(box)))
    rig.wait(PATIENCE_S / 2)
    assert (rig.orders.halt, family.scene.text) == (0, "Still saving…")
    if answers:
        monkeypatch.undo()
    rig.wait(PATIENCE_S)
    assert bool(rig.orders.halt) == answers
    assert family.scene.text.startswith("Everything is" if answers else "The disk does not answer")
