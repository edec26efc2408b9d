"""One hole's filter, fed readings directly."""

import pytest

from tagbox.board import Hole
from tagbox.config import Config
from tagbox.sensing.hole import HoleFilter

SCAN_S = 0.064


def placed_at(fields):
    hole = HoleFilter(Hole.B1, Config().grid)
    hole.rebase((0.0, 0.0, 0.0))
    for scan, field in enumerate(fields):
        if hole.see(((0.0, 0.0, field(hole)), scan), scan * SCAN_S):
            return scan * SCAN_S
    return None


def weak(extra):
    """So weak that it might be a marble in a hand."""
    return lambda hole: hole.present_mt * 1.1 + extra * hole._leeway


@pytest.mark.parametrize("late", [2, 3, 4])
def test_noise_after_a_neighbours_landing_does_not_start_the_wait_again(late):
    nudged = [weak(0), *[weak(0.95)] * late]
    assert placed_at([*nudged, *[weak(1.05)] * 20]) < 0.5


def test_a_field_that_really_moves_again_does_start_it():
    assert placed_at([*[weak(0)] * 4, *[weak(1.05)] * 20]) > 0.8
