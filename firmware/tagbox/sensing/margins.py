"""A graded box's own worst case: its weakest marble in each of its holes, on a bad day.

The holes and the marbles are as `Grades` has measured them. What cannot be measured is taken at
its limit. Those errors point their own ways, so they add as the sides of a right angle do, which is
how the sensor's datasheet adds them.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from math import hypot
from statistics import median

from msgspec import Struct

from tagbox.board import Colour, Hole
from tagbox.reference import GRADED_ABSENT, GRADED_PRESENT
from tagbox.sensing.grades import OFTEN, VISIT_WORTH, Grades, Known

NOISE_MT = 4 * 0.022
EARTH_MT = 2 * 0.042  # its level part, reversed by a turn of the box
CROWD = 0.03  # of the strongest colour: what is left of the neighbours once they are taken off
DRIFT_MT_PER_K = 0.015  # 0.01 on each axis, as a moment
LYING_K = 10  # while a marble lies in its hole
ANOTHER_DAY_K = 25  # since the box was calibrated
# A marble may land with its magnet further off, and that much warmth changes a sensor's gain.
OFF_DAY = 0.95 * 0.95
DULLEST = 0.75  # the gain of a hole that was never measured
SOUND = 0.78  # of its colour's weight: a disc that is as sold never reads less
FEW = 4  # holes: any more that fail have a cause in common


class Margins(Struct, frozen=True):
    """How surely the grid feels graded marbles in the worst case, and where it may not."""

    least: float  # what the weakest marble may read as it lands, as a share of the weakest colour
    risky: tuple[Hole, ...]  # where a marble could be missed, or imagined: the worst first
    # What is to blame for those:
    dull: frozenset[Hole]  # they could miss a sound marble too
    unmeasured: frozenset[Hole]
    weak: Known | None  # a reading of the marble

    @property
    def hold(self) -> bool:
        return not self.risky

    @property
    def all_dull(self) -> bool:
        """Whether to suspect the gap, or all of a colour's magnets, and not the holes."""
        return len(self.dull) > FEW


def worst_case(grades: Grades, holes: Collection[Hole]) -> Margins:
    """Of the `holes` that are in play."""
    usual = min(grades.centres.values())
    weight, marble = min([(usual, None), *_weights(grades)], key=lambda each: each[0])
    least = {hole: _least(grades, hole, weight, 0) for hole in holes}
    risky = [hole for hole in holes if not _feels(grades, hole, weight)]
    measured, sound = grades.gains.keys() & risky, max(weight, SOUND * usual)
    return Margins(
        min(least.values()),
        tuple(sorted(risky, key=least.__getitem__)),
        dull=frozenset(hole for hole in measured if not _feels(grades, hole, sound)),
        unmeasured=frozenset(risky) - measured,
        weak=marble if measured and weight < sound else None,
    )


def often_weak(grades: Grades) -> dict[Colour, float]:
    """Each colour with a marble that keeps reading far too weak, and by what share."""
    shares: dict[Colour, list[float]] = {}
    for each in grades.odd:
        weight = grades.weigh(each.hole, each.moment, each.colour)
        shares.setdefault(each.colour, []).append(weight / grades.centres[each.colour])
    return {colour: 1 - median(seen) for colour, seen in shares.items() if len(seen) >= OFTEN}


def _weights(grades: Grades) -> Iterator[tuple[float, Known]]:
    """A reading has pulled its hole's gain towards itself, which would flatter a weak marble."""
    readings = Counter(each.hole for each in grades.known)
    for each in grades.known:
        centre, pull = grades.centres[each.colour], 1 / (VISIT_WORTH + readings[each.hole])
        share = grades.weigh(each.hole, each.moment, each.colour) / centre
        yield centre * share ** (1 / (1 - pull)), each
    for each in grades.odd:
        yield grades.weigh(each.hole, each.moment, each.colour), each


def _feels(grades: Grades, hole: Hole, weight: float) -> bool:
    """Whether such a marble counts as it lands and while it lies, and the empty hole never does."""
    return (
        _least(grades, hole, weight, 0) > GRADED_PRESENT
        and _least(grades, hole, weight, LYING_K) > GRADED_ABSENT
        and _error(grades, hole, ANOTHER_DAY_K) < GRADED_ABSENT
    )


def _least(grades: Grades, hole: Hole, weight: float, kelvin: float) -> float:
    felt = weight * OFF_DAY * (1 if hole in grades.gains else DULLEST)
    return felt / min(grades.centres.values()) - _error(grades, hole, kelvin)


def _error(grades: Grades, hole: Hole, kelvin: float) -> float:
    """As a share of the weakest colour. The sensor's own errors tell more in a dull hole."""
    centres = grades.centres.values()
    sensor = hypot(NOISE_MT, DRIFT_MT_PER_K * kelvin) / grades.gains.get(hole, 1.0)
    return hypot(sensor, EARTH_MT, CROWD * max(centres)) / min(centres)
