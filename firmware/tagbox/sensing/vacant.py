"""A hole with no marble: whether a new field is one landing, or only a cover."""

from math import dist, hypot, inf
from typing import TYPE_CHECKING

from msgspec import Struct

from tagbox.drivers.grid import Vector
from tagbox.reference import SETTLE_S
from tagbox.sensing.moment import ZERO, minus, plus
from tagbox.sensing.stillness import STOPPED_S, WARY_S, Rest

if TYPE_CHECKING:
    from tagbox.sensing.field import FieldFilter

BARE_MT = 0.35  # a field this near the bare reading is an empty hole's
STRAY_MT = 0.7  # and one this far from it is worth naming
BACK_S = 0.35  # a marble that is down again so soon never left the hole's mouth
HAND_S = 0.5  # one that takes longer than this to land is being lowered with care
STEADY_MT, STEADY_S = 0.08, 8.0  # no hand is so still for so long


class _Before(Struct, frozen=True):
    """The hole and its neighbours at rest: what a marble that lands is measured from."""

    zero: Vector
    around: "dict[FieldFilter, tuple[Vector, bool]]"  # each one's zero, and whether it was seated


class Vacant:
    own = landed = ZERO

    def __init__(self, hole: "FieldFilter", zero: Vector) -> None:
        self._hole, self.zero = hole, zero
        # A marble that is lowered slowly is a cover at first, so the hole before that is kept too.
        self._latest = self._uncovered = self._as_now()
        self._covered_since = inf if zero == hole.bare else -inf
        self._left_behind = zero
        self._steady = -inf, zero  # since when the zero has been what

    @property
    def unsure(self) -> bool:
        covered = self._left_a_cover or self._uncovered is not self._latest
        return covered or self._hole.trail.stirred is not None

    @property
    def _left_a_cover(self) -> bool:
        """Whether the hole has not read bare since its marble was taken to have left."""
        return self._covered_since == -inf

    def explain(self, rest: Rest) -> Vector | None:
        """The zero that a marble has landed on, if one has."""
        hole = self._hole
        if self._is_back(rest):
            return hole.bare
        origins = [] if self._is_bare(rest) else [self._uncovered, self._latest]
        origins = [each for each in origins if self._is_landing(each, rest)]
        for before in origins:
            light = hole.scale.is_light(hole.net(rest.field, before.zero), hole.dealt)
            by_degrees = before is not self._latest
            if (light or by_degrees) and self._is_wide(before, rest, ask_seated=by_degrees):
                continue
            if rest.lasted >= self._patience(rest, light):
                return before.zero
        if self._latest in origins:
            hole.note(rest.now, odd=True)  # and look again: a hand next door may go
        else:
            self.cover(rest)
        return None

    def cover(self, rest: Rest) -> None:
        """The hole is empty, whatever it reads."""
        hole, scale = self._hole, self._hole.scale
        self.zero = hole.net(rest.field, ZERO)
        if hole.trail.fresh:
            hole.adopt(self.zero)
        cover = minus(self.zero, hole.bare)
        covered = hypot(*cover) > scale.quiet_mt
        self._covered_since = min(self._covered_since, rest.now) if covered else inf
        self._latest = self._as_now()
        if not covered or rest.since - self._covered_since > scale.slowest_s:
            self._uncovered = self._latest
        hole.accept(rest, odd=hypot(*cover) > STRAY_MT or not scale.is_empty(cover))

    def follow_warmth(self, now: float) -> None:
        """A small cover that stays the same for longer than any hand is the sensor's own drift."""
        since, zero = self._steady
        if self._hole.trail.stirred is not None or dist(zero, self.zero) > STEADY_MT:
            self._steady = now, self.zero
        elif now - since >= STEADY_S:
            self._hole.adopt(zero)
            self._steady = now, self.zero

    def _as_now(self) -> _Before:
        around = (each for each in self._hole.neighbours.values() if not each.trail.fresh)
        return _Before(self.zero, {each: (each.state.zero, each.seated) for each in around})

    def _is_bare(self, rest: Rest) -> bool:
        hole = self._hole
        zeros = hole.bare, hole.baseline or hole.bare
        return any(hypot(*hole.net(rest.field, zero)) < BARE_MT for zero in zeros)

    def _is_back(self, rest: Rest) -> bool:
        """Whether the last marble has only hopped, or was wrongly taken to have left a cover."""
        hole = self._hole
        expected = rest.since - hole.last_empty < BACK_S or self._left_a_cover
        landed = expected and not hole.scale.is_empty(hole.net(rest.field, self._left_behind))
        stopped = not rest.crept or rest.lasted >= STOPPED_S
        return landed and stopped and hole.is_same(hole.net(rest.field))

    def _is_landing(self, before: _Before, rest: Rest) -> bool:
        hole = self._hole
        return hole.scale.is_marble(hole.net(rest.field, before.zero), hole.dealt)

    def _patience(self, rest: Rest, light: bool) -> float:
        """How long the field must lie still to be believed."""
        if rest.crept:
            return STOPPED_S
        in_a_hand = not rest.abrupt if light else rest.unrest > HAND_S
        return WARY_S if in_a_hand else SETTLE_S

    def _is_wide(self, before: _Before, rest: Rest, ask_seated: bool) -> bool:
        """Whether the holes next door have felt more than a marble here would explain.

        A seated marble may have turned a little, so its hole is a poor witness.
        """
        scale = self._hole.scale
        spill = scale.spill(self._hole.net(rest.field, before.zero))
        for other, (zero, seated) in before.around.items():
            field = other.trail.mean_since(rest.since)
            if field is None or other.seated != seated or (seated and not ask_seated):
                continue
            known = plus(other.state.landed, spill.get(other.hole, ZERO))
            # A cover that it had before may have stayed, or gone.
            changes = [minus(other.net(field, each), known) for each in (zero, other.bare)]
            quiet = any(hypot(*change) < scale.quiet_mt for change in changes)
            if not (quiet or other.scale.is_marble(changes[0], other.dealt)):
                return True
        return False
