"""Measuring the marbles, by careful makers and clumsy ones."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from tagbox.board import HOLES, USUAL_MARBLES, Colour, Hole
from tagbox.config import Config, Mode, Output
from tagbox.engine.scenes import Home, Sorting
from tagbox.sim.rig import Rig
from tagbox.sim.table import MARBLES
from tests.engine.maker import Maker, NewBox

WHITE, BLUE, BLACK = MARBLES[0], MARBLES[12], MARBLES[17]
UNCLEAR = "The colours are not clear"


@pytest.fixture
def maker(tmp_path):
    """With graded marbles, at a box that was set up for uniform ones."""
    with closing(NewBox(tmp_path, graded=True)) as rig:
        rig.do(lambda box: box.memory.guided.set(box.status.real))
        rig.wait(1)
        maker = Maker(rig)
        maker.cut_the_power()
        assert isinstance(maker.scene, Home)
        maker.choose("Settings", "Service", "Measure the marbles")
        yield maker


@pytest.fixture
def sorting(maker):
    maker.calibrate()
    maker.visit(HOLES)
    maker.put(Hole.A1)
    return maker


@pytest.fixture
def graded(tmp_path):
    with closing(Rig(tmp_path, graded=True)) as rig:
        maker = Maker(rig)
        maker.choose("Settings", "Service")
        yield maker


def without_a_reader():
    config = Config().simulated().with_mode(Mode.ABSENT, "reader")
    return replace(config, sound=replace(config.sound, output=Output.NONE))


@pytest.mark.parametrize("config", [None, without_a_reader()])
def test_after_the_guide_the_box_tells_each_colour(tmp_path, config):
    with closing(NewBox(tmp_path, config, graded=True)) as rig:
        maker = Maker(rig)
        assert maker.go_through_the_guide()
        maker.cut_the_power()
        poured = {hole: each.colour for hole, each in zip(HOLES, reversed(MARBLES), strict=True)}
        rig.perform(rig.hands.pour(poured))
        rig.wait(2)
        assert rig.house.status.colours == poured


def test_a_uniform_box_gains_graded_marbles(maker):
    maker.measure()
    assert maker.scene.title == "Your marbles are graded"
    assert maker.rig.box.grades.counts == USUAL_MARBLES
    maker.press("go")
    maker.choose("How is the box?")
    maker.press("go")
    assert [row[2].partition(" ")[2] for row in maker.scene.rows[:2]] == [
        "spreads above blue",
        "spreads above black",
    ]


def test_another_colour_halfway_is_noticed(maker):
    maker.calibrate()
    maker.visit(HOLES[:10])
    maker.visit(HOLES[10:], BLUE)
    maker.put(Hole.A1, BLUE)
    assert "not the marble you began with" in maker.rig.view.prompt
    maker.lift(Hole.A1)
    maker.press("go")
    maker.measure()
    assert maker.rig.house.graded


def test_one_visit_by_another_colour_is_noticed_and_that_hole_is_not_trusted(maker):
    maker.calibrate()
    for hole in HOLES:
        maker.visit([hole], BLUE if hole is Hole.C2 else WHITE)
    maker.put(Hole.A1)
    maker.copy(maker.scene.pattern)
    assert (maker.scene.title, "C-triangle" in maker.scene.text) == (UNCLEAR, True)
    maker.choose("Keep them as graded")
    assert maker.rig.box.grades.gains.keys() == set(HOLES) - {Hole.C2}


def test_a_second_marble_measures_nothing(maker):
    maker.calibrate()
    maker.put(Hole.A1)
    maker.put(Hole.B1, BLACK)
    maker.lift(Hole.A1)
    maker.rig.wait(2)
    assert maker.rig.view.prompt.startswith("One marble only: empty B-circle.")
    maker.lift(Hole.B1)
    assert maker.rig.view.prompt == "Move the same marble to B-circle. 19 to go."


def test_a_skipped_hole_is_asked_for_until_it_is_left_out(maker):
    maker.calibrate()
    maker.visit(HOLES[:1] + HOLES[2:])
    maker.put(Hole.A1)
    assert maker.rig.view.prompt == "Move the same marble to B-circle. 1 to go."
    maker.press("right", "right", "go", "back")
    maker.rig.wait(1)
    maker.copy(maker.scene.pattern)
    grades = maker.rig.box.grades
    assert (Hole.B1 in grades.gains, grades.counts) == (False, USUAL_MARBLES)


def test_marbles_in_each_others_holes_are_named_and_can_be_put_right(sorting):
    pattern = sorting.scene.pattern
    sorting.copy(pattern | {Hole.B1: Colour.BLUE, Hole.C3: Colour.WHITE})
    assert sorting.scene.text == "The marbles in B-circle, C-square do not read like their colours."
    assert not sorting.rig.house.graded
    sorting.press("go")
    assert isinstance(sorting.scene, Sorting)
    sorting.lift(Hole.B1, Hole.C3)
    sorting.copy(pattern)
    assert sorting.rig.house.graded


def test_graded_marbles_poured_in_anyhow_are_not_taken_for_uniform(sorting):
    colours = [marble.colour for marble in MARBLES]
    sorting.copy(dict(zip(HOLES, colours[::3] + colours[1::3] + colours[2::3], strict=True)))
    assert sorting.scene.title == UNCLEAR


def test_another_mix_of_colours_can_be_shown(sorting):
    spare = sorting.rig.table.add_spare(Colour.BLUE)
    sorting.press("right", "right", "go")
    sorting.put(Hole.B1, spare)
    sorting.copy(sorting.scene.pattern)
    assert [*sorting.rig.box.grades.counts.values()] == [11, 6, 3]


def test_skipping_leaves_graded_marbles_as_they_were(graded):
    before = graded.rig.box.grades
    graded.choose("Measure the marbles")
    graded.press("back", "back")
    assert (graded.scene.title, graded.rig.box.grades) == ("Service", before)


def test_the_gauges_know_a_black_marble(graded):
    graded.choose("Watch the sensors")
    graded.put(Hole.C2, BLACK)
    gauge = graded.scene.gauges[Hole.C2]
    assert (gauge.proven, gauge.colour, gauge.near) == (True, Colour.BLACK, None)


def test_a_new_marble_is_enrolled_only_if_its_magnet_suits_its_colour(graded):
    rig = graded.rig
    wrong, right = rig.table.add_spare(Colour.WHITE), rig.table.add_spare(Colour.BLACK)
    graded.choose("Replace a lost marble")
    graded.press("left")
    graded.roll([wrong])
    graded.put(Hole.A1, wrong)
    assert rig.view.notice == "That one reads as white. Check its magnet."
    graded.roll([right])
    graded.put(Hole.C3, right)
    colours = rig.box.memory.marbles.get().colours
    assert (colours.get(wrong.uid), colours.get(right.uid)) == (None, Colour.BLACK)


@pytest.mark.parametrize("seed", [3, 5])
def test_a_weak_white_marble_lying_flat_does_not_cost_its_hole_its_gain(tmp_path, seed):
    with closing(NewBox(tmp_path, seed=seed, graded=True)) as rig:
        assert Maker(rig).go_through_the_guide()
        assert rig.box.grades.gains.keys() == set(HOLES)
