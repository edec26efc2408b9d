"""A box's own worst case passes it if it is built as drawn, and otherwise says what is to blame."""

import pytest

from tagbox.board import HOLES, Hole
from tagbox.reference import GRADED_ABSENT, GRADED_PRESENT
from tagbox.sensing.margins import worst_case
from tests.sensing.worst_cases import BLACK, Box, widen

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
