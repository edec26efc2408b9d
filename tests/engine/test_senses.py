"""Large type, reading aloud, the TV's margin, and a guide that a family can follow."""

from contextlib import closing

import pygame
import pytest
from msgspec.structs import replace

from tagbox.board import HOLES, Hole, engraved
from tagbox.engine.scenes import GridCheck, Home
from tagbox.menus.service.tv import PicturePage
from tagbox.ui.marks import TextLine
from tagbox.ui.screen import Screen, compose
from tests.engine.maker import Maker, NewBox
from tests.ui.measuring import faults
from tests.ui.views import NOW, VIEWS

SIZE = (800, 480)


def lines(view):
    return [mark for mark in compose(view, SIZE, NOW).marks if isinstance(mark, TextLine)]


def test_each_hole_has_a_name_of_its_own_from_the_plate():
    assert (engraved(Hole.B2), engraved(Hole.E4)) == ("B-triangle", "E-diamond")
    assert len(set(map(engraved, HOLES))) == len(HOLES)


def test_large_type_is_kept_and_enlarges_the_prompt(family, rig):
    def prompt_size():
        return next(line.size for line in lines(rig.view) if line.text == rig.view.prompt)

    usual = prompt_size()
    family.choose("Settings", "Large type")
    family.cut_the_power()
    assert prompt_size() > 1.3 * usual


@pytest.mark.parametrize("name", VIEWS)
def test_the_large_footer_fits_under_every_screen(name):
    assert faults(compose(replace(VIEWS[name], large=True, cues=()), SIZE, NOW + 0.45)) == []


def test_speech_reaches_the_view_only_while_reading_aloud_is_on(family, rig):
    def speak(house):
        house.voice.speak("Mia's turn.")
        house.voice.speak("Birds.")

    rig.do(speak)
    assert rig.orders.speech is None
    family.choose("Settings", "Read aloud")
    rig.wait(1)
    assert rig.orders.speech.text == "Reading aloud is on."
    assert "needs a loudspeaker" in rig.view.prompt
    rig.do(speak)
    assert rig.orders.speech.text == "Mia's turn.\nBirds."
    family.press("go")
    rig.wait(1)
    assert (rig.orders.speech, rig.view.notice, rig.house.status.faults) == (None, "", {})


def test_the_margin_stops_at_both_ends_and_is_kept(family, rig):
    rig.do(lambda house: house.pages.open(PicturePage(house)))
    family.press("right")
    assert rig.view.margin == 0
    family.press(*["left"] * 12, "right", "go")
    family.cut_the_power()
    assert rig.view.margin == 9


def test_a_margin_moves_the_picture_its_changes_and_its_holes_inwards():
    inside = pygame.Rect(40, 24, 720, 432)
    screen, small = Screen(SIZE), Screen(inside.size)
    screen.draw(VIEWS["home"], NOW)
    assert screen.draw(replace(VIEWS["home"], margin=5), NOW) == [screen.surface.get_rect()]
    small.draw(VIEWS["home"], NOW)
    changed = screen.draw(replace(VIEWS["turn"], margin=5), NOW)
    assert sorted(changed) == sorted(area.move(40, 24) for area in small.draw(VIEWS["turn"], NOW))
    expected = pygame.Surface(SIZE, depth=32)
    expected.blit(small.surface, inside)
    assert pygame.image.tobytes(screen.surface, "RGB") == pygame.image.tobytes(expected, "RGB")
    holes = [small.hole_at((x, 250)) for x in range(inside.w)]
    assert any(holes)
    assert [screen.hole_at((x + 40, 274)) for x in range(inside.w)] == holes


def test_the_guide_counts_its_steps_and_keeps_figures_for_the_service_menu(tmp_path):
    with closing(NewBox(tmp_path)) as rig:
        maker, steps, shown = Maker(rig), [], []
        while not isinstance(maker.scene, Home):
            rig.wait(0.5)
            steps.append(rig.view.step)
            shown += [line.text for line in lines(rig.view)]
            if rig.view.step == (2, 5):
                maker.hold("go")
            else:
                maker.press("back")
        assert steps == [None, (1, 5), (2, 5), (3, 5), (4, 5), (5, 5), (5, 5), None]
        assert {"Step 1 of 5", "Empty"} <= set(shown)
        assert [text for text in shown if "mT" in text or "[" in text] == []
        maker.choose("Settings", "Service", "Watch the sensors")
        rig.wait(0.5)
        assert isinstance(maker.scene, GridCheck)
        assert any("mT" in line.text for line in lines(rig.view))
