"""A box's own worst case passes it if it is built as drawn, and otherwise says what is to blame."""

import pytest
from msgspec.structs import replace

from tagbox.board import HOLES, Colour, Hole
from tagbox.reference import GRADED_ABSENT, GRADED_PRESENT
from tagbox.sensing.margins import often_weak, worst_case
from tests.sensing.worst_cases import BLACK, Box, weak_readings, widen

SEEDS = range(8)
seeds = pytest.mark.parametrize("seed", SEEDS)


@seeds
def test_a_box_as_drawn_passes_and_goes_on_passing_and_is_right_to(seed):
    box = Box(seed)
    for _ in range(4):
        margins = box.margins
        empty, filled = box.play()
        assert margins.hold
        assert empty < GRADED_ABSENT < GRADED_PRESENT < margins.least < filled


@seeds
def test_a_dull_hole_is_named_and_can_be_left_out(seed):
    box = Box(seed, lambda table: widen(table, 4, [Hole.C2]))
    assert (box.margins.dull, box.margins.all_dull) == ({Hole.C2}, False)
    assert worst_case(box.grades, set(HOLES) - {Hole.C2}).hold


@seeds
def test_a_wide_gap_is_not_blamed_on_a_hole_or_a_marble(seed):
    margins = Box(seed, lambda table: widen(table, 2)).margins
    assert (margins.hold, margins.all_dull, margins.weak) == (False, True, None)


@seeds
def test_a_weak_marble_is_named(seed):
    box = Box(seed, lambda table: table.weaken(BLACK, 0.5))
    assert not box.margins.hold
    assert box.poured[box.margins.weak.hole] == BLACK


def test_a_hole_that_was_never_measured_is_taken_for_the_dullest():
    grades = Box(0).grades
    gains = {hole: gain for hole, gain in grades.gains.items() if hole is not Hole.C2}
    known = tuple(each for each in grades.known if each.hole is not Hole.C2)
    odd = weak_readings(grades, Colour.BLACK, 0.15, 1)
    margins = worst_case(replace(grades, gains=gains, known=known, odd=odd), HOLES)
    assert (margins.unmeasured, margins.dull, margins.weak) == ({Hole.C2}, set(), None)


@pytest.mark.parametrize(("colour", "hold"), [(Colour.WHITE, True), (Colour.BLACK, False)])
def test_a_marble_too_odd_to_learn_from_still_counts(colour, hold):
    grades = Box(0).grades
    grades = replace(grades, odd=weak_readings(grades, colour, 0.35, 1))
    assert worst_case(grades, HOLES).hold is hold


@pytest.mark.parametrize(("count", "weak"), [(2, {}), (3, {Colour.WHITE: pytest.approx(0.25)})])
def test_three_weak_readings_are_no_accident(count, weak):
    grades = Box(0).grades
    assert often_weak(replace(grades, odd=weak_readings(grades, Colour.WHITE, 0.25, count))) == weak
