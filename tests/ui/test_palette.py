"""The sides' colours, as colour-blind players see them."""

from itertools import combinations
from math import dist

import pytest

from tagbox.board import Tint
from tagbox.ui.palette import FELT, INK, RAISED, TINTS, WELL

# Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB.
VISIONS = {
    "full": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
OKLAB = ((0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def linear(colour):
    return [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]


def apart(one, other, vision):
    def seen(colour):
        shown = [min(1, max(0, part)) for part in times(VISIONS[vision], linear(colour))]
        return times(OKLAB, [cone ** (1 / 3) for cone in times(CONES, shown)])

    return 100 * dist(seen(one), seen(other))


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize(("sides", "least"), [(4, 17), (8, 7)])
def test_the_colours_handed_out_first_are_furthest_apart(vision, sides, least):
    pairs = combinations(list(Tint)[:sides], 2)
    assert [(a, b) for a, b in pairs if apart(TINTS[a], TINTS[b], vision) < least] == []


def test_the_ruler_confuses_what_colour_blind_players_confuse():
    red, green = (220, 110, 80), (120, 155, 75)
    assert apart(red, green, "deuteranopia") < 5 < 15 < apart(red, green, "full")


@pytest.mark.parametrize("tint", Tint)
def test_a_colour_takes_ink_and_can_be_read_on_the_felt(tint):
    def light(colour):
        return times([(0.2126, 0.7152, 0.0722)], linear(colour))[0] + 0.05

    assert all(light(TINTS[tint]) / light(dark) >= 4.5 for dark in (INK, FELT, RAISED, WELL))
