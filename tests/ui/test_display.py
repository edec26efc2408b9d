import os

import pygame
import pytest

from tagbox.ui.display import Display
from tests.ui.screens import TV_4K, attach_screen


@pytest.fixture(autouse=True)
def no_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.quit()
    yield
    pygame.display.quit()


@pytest.mark.parametrize("driver", ["dummy", "offscreen"])
def test_a_driver_that_shows_nothing_is_refused_by_name_and_can_be_retried(driver, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    with pytest.raises(OSError, match=f"no display.*{driver}.*HDMI"):
        Display(0)
    assert not pygame.display.get_init()
    assert Display(0, allow_offscreen=True).size == (1024, 600)


def test_a_driver_that_will_not_open_is_an_os_error(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "nonesuch")
    with pytest.raises(OSError, match="nonesuch"):
        Display(0, allow_offscreen=True)


@pytest.mark.parametrize(
    ("rotation", "size", "lands"),
    [
        (0, (80, 48), (3, 5)),
        (90, (48, 80), (74, 3)),
        (180, (80, 48), (76, 42)),
        (270, (48, 80), (5, 44)),
    ],
)
def test_the_picture_turns_clockwise_and_a_touch_turns_back(monkeypatch, rotation, size, lands):
    monkeypatch.setattr("tagbox.ui.display.SCREEN_PIXELS", (80, 48))
    display = Display(rotation, allow_offscreen=True)
    assert display.size == size
    picture = pygame.Surface(size)
    picture.set_at((3, 5), "red")
    display.present(picture, [pygame.Rect(2, 1, 7, 20)])
    assert pygame.display.get_surface().get_at(lands) == pygame.Color("red")
    assert display.locate(lands) == (3, 5)


@pytest.mark.parametrize(
    ("modes", "mode"),
    [
        (TV_4K, (1920, 1080)),
        ([(4096, 2160), (3840, 2160), (1920, 1080), (1280, 720)], (1920, 1080)),
        ([(2560, 1600), (1920, 1200), (1920, 1080), (1680, 1050), (1280, 800)], (1680, 1050)),
        ([(1024, 600), (1920, 1080), (1280, 720)], (1024, 600)),
        ([(1080, 1920), (720, 1280)], (1080, 1920)),
        ([(1200, 1920)], (1200, 1920)),  # there is no other
    ],
)
def test_a_screen_is_driven_at_full_hd_at_most_and_in_its_own_shape(monkeypatch, modes, mode):
    driven = attach_screen(monkeypatch, modes)
    assert (Display(0).size, driven) == (mode, [mode])


def test_a_display_that_has_gone_is_an_os_error():
    display = Display(0, allow_offscreen=True)
    display.close()
    with pytest.raises(OSError, match="Cannot draw"):
        display.present(pygame.Surface(display.size), [pygame.Rect(0, 0, 9, 9)])


@pytest.mark.parametrize(("given", "hint"), [({}, "1"), ({"SDL_RENDER_VSYNC": "0"}, "0")])
def test_vsync_is_asked_for_before_the_screen_opens_unless_the_maker_says_no(
    monkeypatch, given, hint
):
    seen, set_mode = [], pygame.display.set_mode

    def spy(*arguments):
        seen.append(os.environ.get("SDL_RENDER_VSYNC"))
        return set_mode(*arguments)

    monkeypatch.setattr(os, "environ", dict(given))
    monkeypatch.setattr(pygame.display, "set_mode", spy)
    Display(0, allow_offscreen=True).close()
    assert seen == [hint]
