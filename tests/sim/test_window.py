"""The window, on SDL's dummy driver and the virtual clock."""

from contextlib import closing

import pygame
import pytest

from tagbox.board import HOLES, Button, Colour, Hole
from tagbox.games.tags.players import lay_out_again
from tagbox.games.tags.rules.state import Phase
from tagbox.sim.hands import Hands
from tagbox.sim.remote import Remote
from tagbox.sim.rig import Rig
from tagbox.sim.table import Table
from tagbox.sim.window import SIZE, Window, choose_marbles, furniture
from tagbox.ui.canvas import Canvas
from tests.engine.family import Family


class Laptop:
    def __init__(self, rig, table=False):
        self.rig = rig
        self.remote = Remote(rig.hands)
        self.remote.post = rig.post
        self.window = Window(self.remote, rig.config, table)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.window.step(self.rig.now, self.rig.view)
            self.rig.wait(0.05)

    def type(self, *keys):
        for name in keys:
            key, typed = (
                pygame.key.key_code(name),
                {"space": " "}.get(name, name * (len(name) == 1)),
            )
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, unicode=typed))
            pygame.event.post(pygame.Event(pygame.KEYUP, key=key))
            self.wait(0.5)

    def drag(self, start, end):
        for kind, point in ((pygame.MOUSEBUTTONDOWN, start), (pygame.MOUSEBUTTONUP, end)):
            position = Canvas(SIZE).pixels(pygame.FRect(point, (0, 0)))[:2]
            pygame.event.post(pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT))
        self.wait(0.5)

    def click(self, *points):
        for point in points:
            self.drag(point, point)


def test_tab_pours_graded_marbles(tmp_path):
    with closing(Rig(tmp_path, graded=True)) as rig, closing((laptop := Laptop(rig)).window):
        laptop.remote._rng.seed(1)
        laptop.type("return", "return", "tab")
        laptop.wait(6)
        seen = {hole: spot.colour for hole, spot in rig.view.scene.spots.items()}
        assert seen == {hole: marble.colour for hole, marble in rig.table.seated.items()}


def test_only_a_new_folder_gets_graded_marbles_and_it_keeps_them(tmp_path):
    for name, graded in (("new", True), ("used", False)):
        if graded:
            assert choose_marbles(tmp_path / name)
        Rig(tmp_path / name).close()
        assert choose_marbles(tmp_path / name) is graded


@pytest.fixture
def laptop(tmp_path):
    with closing(Rig(tmp_path)) as rig:
        laptop = Laptop(rig)
        yield laptop
        laptop.window.close()


def test_four_keys_reach_the_first_turn_and_a_key_takes_and_returns_a_marble(laptop):
    laptop.type("return", "return", "tab")
    laptop.wait(8)
    laptop.type("return", "w")
    assert laptop.rig.view.scene.spots[Hole.B2].taken_by == "red"
    laptop.type("w")
    assert laptop.rig.view.scene.sides[0].score == 0
    assert laptop.rig.view.scene.phase is Phase.TURN


def test_the_mouse_presses_buttons_and_carries_a_marble_through_the_cup(laptop):
    go, black = furniture.BUTTONS[Button.GO].center, furniture.in_bowl(furniture.SPARES, 19)
    laptop.click(go, go)
    laptop.drag(black, furniture.CUP)
    laptop.click(furniture.hole_centre(Hole.C3))
    assert laptop.rig.view.scene.spots[Hole.C3].colour is Colour.BLACK
    laptop.click(furniture.hole_centre(Hole.C3))
    assert not laptop.rig.table.seated


def test_a_name_can_be_typed_and_moves_no_marble(laptop):
    family = Family(laptop.rig)
    family.choose("TAGS", "Players", "Red", "Name")
    laptop.wait(0.1)
    laptop.type("e", "d", "x", "backspace", "space", "z", "return")
    assert family.values["Name"] == "Ed Z"
    assert not laptop.rig.table.seated


def test_a_small_window_still_has_every_hole_in_it(laptop):
    size = pygame.display.set_mode((500, 300)).size
    pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED))
    corner = Canvas(size).pixels(pygame.FRect(furniture.hole_centre(Hole.E4), (0, 0)))[:2]
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=corner, button=pygame.BUTTON_LEFT))
    laptop.wait(0.2)
    assert list(laptop.rig.table.seated) == [Hole.E4]


def test_two_quick_presses_are_two_even_if_the_buttons_are_polled_late(laptop, monkeypatch):
    monkeypatch.setattr("tagbox.sensing.buttons.POLL_S", 0.045)
    Family(laptop.rig).choose("TAGS", "Players", "Red", "Name")
    for _ in range(12):
        laptop.remote.push(Button.RIGHT)
    laptop.remote.down.clear()
    for _ in range(500):
        laptop.remote.step(laptop.rig.now, laptop.rig.view)
        laptop.rig.wait(0.005)
    assert laptop.rig.view.scene.cursor == 12


def test_the_bowls_are_put_away_with_the_game(laptop):
    laptop.type("return", "return")
    assert laptop.remote.game
    laptop.rig.do(lambda house: house.pages.home())
    laptop.wait(0.1)
    assert laptop.remote.game is None


def test_the_fill_key_copies_a_pattern(laptop):
    Family(laptop.rig).choose("TAGS", "Fill from a pattern", "Start")
    pattern = laptop.rig.view.scene.pattern
    laptop.type("tab")
    laptop.wait(3)
    assert {hole: marble.colour for hole, marble in laptop.rig.table.seated.items()} == pattern
    assert laptop.rig.view.scene.phase is Phase.TOPICS


def test_a_window_opened_again_finds_the_marbles_where_they_were(laptop):
    rig = laptop.rig
    Family(rig).start_turn()
    before = {hole: marble.colour for hole, marble in rig.table.seated.items()}
    Family(rig).lift(*HOLES[:7])
    hands = Hands(Table(rig.config, lambda: 0))
    lay_out_again(rig.house, hands)
    assert hands.table.seated.keys() == rig.table.seated.keys()
    assert {hole: m.colour for hole, m in {**hands.table.seated, **hands.lifted}.items()} == before
