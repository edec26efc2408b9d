"""A box that could miss a graded marble says why, and does not ask for them to be poured."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from tagbox.board import HOLES, Button, Colour, Hole
from tagbox.sim.rig import Rig
from tests.engine.maker import Maker
from tests.sensing.worst_cases import BLACK, weak_readings, widen

UNREADY = "Not ready for pouring"
DULL = "A marble could be missed in C-triangle. Check the gap, or leave the hole out."


@pytest.fixture
def maker(tmp_path):
    with closing(Rig(tmp_path, graded=True)) as rig:
        yield Maker(rig)


def measure(maker):
    maker.choose("Settings", "Service", "Measure the marbles")
    maker.measure()


def store(maker, **changes):
    maker.rig.do(lambda box: box.memory.grades.set(replace(box.grades, **changes)))


def dull(maker, *holes):
    store(maker, gains=maker.rig.box.grades.gains | dict.fromkeys(holes, 0.6))


def sheet(maker):
    maker.choose("Settings", "Service", "How is the box?")
    maker.press("go", "go")
    return maker.scene


def test_the_guide_names_a_dull_hole_and_offers_to_leave_it_out(maker):
    widen(maker.rig.table, 2.5, [Hole.C2])
    measure(maker)
    assert (maker.scene.title, maker.scene.text) == (UNREADY, DULL)
    maker.press("go")
    assert maker.rig.house.left_out == {Hole.C2}
    assert "just pour them in" in maker.scene.text


def test_the_guide_names_a_weak_marble_that_is_kept_and_the_set_stays_graded(maker):
    maker.rig.table.weaken(BLACK, 0.4)
    measure(maker)
    maker.choose("Keep them as graded")
    assert maker.scene.title == UNREADY
    assert maker.scene.text.startswith("The black marble in ")
    assert maker.rig.table.seated[maker.rig.house.margins.weak.hole] == BLACK


def test_a_sound_box_pours(maker):
    maker.choose("TAGS", "Start")
    assert maker.rig.view.prompt == "Pour the marbles in, one to each hole."


def test_with_dull_holes_a_pattern_keeps_the_weak_marbles_out_of_them(maker):
    holes = Hole.C2, Hole.C3, Hole.B2, Hole.D2, Hole.B3, Hole.D3, Hole.A1, Hole.E4
    dull(maker, *holes)
    maker.choose("TAGS", "Start")
    pattern = maker.scene.pattern
    assert {pattern[hole] for hole in holes} == {Colour.WHITE}
    assert [[*pattern.values()].count(colour) for colour in Colour] == [12, 5, 3]
    assert maker.rig.view.notice.startswith("Many holes could miss a marble.")


def test_if_every_hole_is_dull_the_weak_marbles_get_the_best_of_them(maker):
    store(maker, gains={hole: 0.6 - 0.005 * place for place, hole in enumerate(HOLES)})
    maker.choose("TAGS", "Start")
    pattern = maker.scene.pattern
    assert {hole for hole in pattern if pattern[hole] is not Colour.WHITE} == set(HOLES[:8])


def test_leaving_the_dull_hole_out_brings_pouring_back(maker):
    dull(maker, Hole.C2)
    maker.choose("TAGS", "Start")
    assert maker.rig.view.notice == DULL
    assert maker.rig.view.legend[Button.RIGHT] == "Leave a hole out"
    maker.press("right")
    maker.rig.wait(1)
    maker.press("go", "back")
    maker.rig.wait(1)
    assert maker.rig.house.left_out == {Hole.C2}
    assert maker.rig.view.prompt == "Pour the marbles in, one to each hole."


def test_a_box_that_fails_still_feels_its_black_marbles(maker):
    store(maker, odd=weak_readings(maker.rig.box.grades, Colour.BLACK, 0.5, 1))
    maker.choose("TAGS", "Start")
    assert maker.rig.view.notice.startswith("A black marble is too weak.")
    pattern = maker.scene.pattern
    maker.copy(pattern)
    assert maker.rig.house.status.colours == pattern
    assert maker.rig.view.prompt.startswith("Read the topics")


def test_the_service_menu_names_a_dull_hole(maker):
    dull(maker, Hole.C2)
    assert sheet(maker).text.startswith(DULL)


def test_the_service_menu_names_a_marble_that_keeps_reading_weak(maker):
    store(maker, odd=weak_readings(maker.rig.box.grades, Colour.WHITE, 0.25, 3))
    assert sheet(maker).text.endswith("A white marble is about 25% weak: remake it.")
