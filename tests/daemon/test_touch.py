"""A real box's touch screen, under KMSDRM: fingers, and no mouse."""

from contextlib import ExitStack, closing

import pygame
import pytest
from pygame import FINGERDOWN, FINGERUP
from pygame._sdl2 import touch

from tagbox.board import Hole
from tagbox.daemon.panel import CONTROLS_S, NO_CONTROLS_S, BoxScreen
from tagbox.daemon.touch import Finger
from tagbox.engine.scenes import Home
from tagbox.sim.remote import Remote
from tagbox.sim.rig import Rig
from tagbox.ui.marks import TextLine
from tagbox.ui.screen import compose
from tests.engine.family import Family
from tests.ui.screens import TV_4K, attach_screen, send_finger


class Panel:
    def __init__(self, rig, rotation, controls):
        self.rig, self.rotation = rig, rotation
        self.front = BoxScreen(rotation, controls=controls)
        self.front.finger = Finger(rig.post)
        self.wait(0.1)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.front.step(self.rig.now, self.rig.view)
            self.rig.wait(0.1)

    def find(self, what):
        """The pixel of the panel at which these words, or this hole, are drawn."""
        width, height = pygame.display.get_surface().size
        size = (height, width) if self.rotation % 180 else (width, height)
        canvas = compose(self.rig.view, size, self.rig.now)
        if isinstance(what, Hole):
            area = canvas.pixels(canvas.holes[what])
        else:
            lines = (mark for mark in reversed(canvas.marks) if isinstance(mark, TextLine))
            area = next(line.area for line in lines if line.text == what)
        from_centre = pygame.Vector2(pygame.Rect(area).center) - pygame.Vector2(size) / 2
        return from_centre.rotate(self.rotation) + pygame.Vector2(width, height) / 2

    def tap(self, what, finger=1):
        pixel = self.find(what)
        send_finger(FINGERDOWN, pixel, finger)
        send_finger(FINGERUP, pixel, finger)
        self.wait(0.5)


@pytest.fixture
def mount(tmp_path, monkeypatch):
    def mount(modes=((1024, 600),), rotation=0, half_built=False):
        attach_screen(monkeypatch, modes)
        panel = Panel(rig, rotation, Remote(rig.hands) if half_built else None)
        stack.callback(panel.front.close)
        return panel

    with ExitStack() as stack:
        rig = stack.enter_context(closing(Rig(tmp_path)))
        yield mount


@pytest.mark.parametrize(
    ("modes", "rotation"),
    [(TV_4K, 0), ([(720, 1280)], 90), ([(800, 480)], 180), ([(720, 1280)], 270)],
)
def test_a_tile_a_row_and_a_button_are_touched_where_they_are_drawn(mount, modes, rotation):
    panel = mount(modes, rotation)
    for words in ("Settings", "Volume", "Less"):
        panel.tap(words)
    assert panel.rig.box.memory.volume.get() == 6


def test_a_swipe_scrolls_a_menu(mount):
    panel = mount()
    Family(panel.rig).choose("Settings", "Service")
    panel.wait(0.5)
    x, y = panel.find(panel.rig.view.scene.entries[4].label)
    send_finger(FINGERDOWN, (x, y))
    send_finger(FINGERUP, (x, y - 150))
    panel.wait(0.1)
    assert (panel.rig.view.scene.title, panel.rig.view.scene.cursor) == ("Service", 6)


def test_a_finger_kept_on_the_button_passes_whatever_other_fingers_do(mount):
    panel = mount()
    Family(panel.rig).start_turn()
    panel.wait(0.5)
    send_finger(FINGERDOWN, panel.find("Hold to pass"))
    panel.tap(Hole.A1, finger=2)
    panel.wait(0.5)
    assert panel.rig.host.state.round.passed


def test_a_finger_that_lifts_or_loses_its_screen_holds_nothing(mount):
    panel = mount()
    Family(panel.rig).start_turn()
    panel.wait(0.5)
    panel.tap("Hold to pass")
    panel.wait(0.5)
    send_finger(FINGERDOWN, panel.find("Hold to pass"))
    panel.wait(0.1)
    panel.front.close()
    panel.wait(1)
    assert not panel.rig.host.state.round.passed


def test_a_resting_thumb_neither_blocks_a_tap_nor_makes_it_a_swipe(mount):
    panel = mount()
    settings = panel.find("Settings")
    send_finger(FINGERDOWN, (1, 1), finger=2)
    send_finger(FINGERDOWN, settings)
    send_finger(FINGERUP, (1, 1), finger=2)
    panel.wait(0.1)
    assert isinstance(panel.rig.view.scene, Home)
    send_finger(FINGERUP, settings)
    panel.wait(0.1)
    assert panel.rig.view.scene.title == "Settings"


def test_a_touch_on_a_hole_lifts_a_half_built_boxs_simulated_marble(mount):
    panel = mount(half_built=True)
    Family(panel.rig).start_turn()
    panel.wait(0.5)
    panel.tap(Hole.B2)
    assert Hole.B2 not in panel.rig.table.seated


def test_a_mouse_works_too(mount):
    panel = mount()
    at = tuple(map(round, panel.find("Settings")))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT, touch=False))
    panel.wait(0.1)
    assert panel.rig.view.scene.title == "Settings"


@pytest.mark.parametrize(("touch_screens", "seconds"), [(1, CONTROLS_S), (0, NO_CONTROLS_S)])
def test_even_the_first_touch_is_seen_at_once(mount, monkeypatch, touch_screens, seconds):
    monkeypatch.setattr(touch, "get_num_devices", lambda: touch_screens)
    panel = mount()
    now = panel.rig.now + 10
    assert panel.front.step(now, panel.rig.view) == now + seconds
