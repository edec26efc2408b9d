"""A hole that holds a marble: whether a new field means that it has turned, changed or gone."""

from enum import Enum, auto
from math import dist, inf
from typing import TYPE_CHECKING

from tagbox.drivers.grid import Vector
from tagbox.sensing.stillness import WARY_S, Rest
from tagbox.sensing.vacant import STRAY_MT

if TYPE_CHECKING:
    from tagbox.sensing.field import FieldFilter

SPUN = 0.4  # of a marble's weight: a larger jump in its field is the marble's own doing
SWAPPED = 0.5  # and one so large, between two scans, may be another marble
SUNK = 1.16  # of its weight: more than a turn adds
OUT = 0.38  # of its weight: clear of the hole, so what is left is a cover or a hand
DROPPED = 0.5  # the same, after a fall too sudden for fingers
UNMOVED_MT = 0.25
FRINGE = 0.04  # of a change in one hole: a turn gives the next far less, and a cover twice as much
QUIET = 0.7  # of the scale's `quiet_mt`: any less is noise, or the marbles' own doing
LET_GO_S = 1.0  # a marble that a hand brought has been let go once it is still for this long


class Fate(Enum):
    STAYS = auto()
    UNSURE = auto()  # a hand may be holding it
    REPLACED = auto()  # by another, or by itself once it is properly seated
    GONE = auto()


class Occupied:
    def __init__(self, hole: "FieldFilter", zero: Vector, rest: Rest) -> None:
        self._hole = hole
        self.own = hole.net(rest.field, zero)  # the marble's field
        # A slow change is either a turn or a creeping cover, and nothing tells which. `own` takes
        # it for a turn, and these two for a cover, so the marble is seen to leave either way.
        self.landed, self.zero = self.own, zero
        self._under = zero  # the last zero over which it weighed right
        self._around: dict[FieldFilter, Vector] = {}  # their zeros, while it lay unmoved
        by_hand = rest.stirred is None or not rest.abrupt
        self._held_until = rest.now + LET_GO_S if by_hand else -inf

    @property
    def unsure(self) -> bool:
        return self._hole.trail.stirred is not None

    def is_gone(self, field: Vector, now: float) -> bool:
        """Whether this one reading is an empty hole's, bare or under a cover that is well known."""
        hole = self._hole
        if hole.strayed(now) and hole.scale.is_gone(hole.net(field, self.zero), hole.weight):
            return True
        return hole.scale.is_gone(hole.net(field), hole.weight)

    def explain(self, rest: Rest) -> Fate:
        hole, scale = self._hole, self._hole.scale
        jumped = scale.weigh(rest.shift) > SPUN * hole.weight
        under, sunk = self._weighs_right_over(rest, jumped), self._has_sunk(rest)
        if under == hole.bare and not sunk:
            return self._stay(under, jumped, rest)
        if not rest.abrupt and rest.lasted < WARY_S:
            return Fate.UNSURE
        plain = hole.net(rest.field)
        if scale.is_empty(plain) or scale.is_gone(hole.net(rest.field, self.zero), hole.weight):
            return Fate.GONE
        if sunk or self._is_another(rest):
            return Fate.REPLACED
        share, sudden = scale.weigh(plain) / hole.weight, jumped and rest.abrupt
        if share < (DROPPED if sudden else OUT):
            return Fate.GONE
        if sudden and share < 1 and not under:  # it may have left a cover, and go unscored
            hole.note(rest.now, odd=True, patience=WARY_S)
        return self._stay(under, jumped, rest)

    def _weighs_right_over(self, rest: Rest, jumped: bool) -> Vector | None:
        """The likeliest zero that leaves the marble's own weight, if there is one."""
        hole = self._hole
        if jumped:  # a spin, or a cover that has come or gone
            zeros = [hole.bare, self.zero]
        else:
            unmoved = hole.net(rest.field, self.landed)
            zeros = sorted([hole.bare, self._under], key=lambda zero: dist(zero, unmoved))
        return next((zero for zero in zeros if hole.is_same(hole.net(rest.field, zero))), None)

    def _is_held(self, rest: Rest) -> bool:
        return rest.stirred is not None and rest.stirred < self._held_until

    def _has_sunk(self, rest: Rest) -> bool:
        """Whether it was still in the fingers, a little too high, when it was weighed."""
        hole = self._hole
        lighter_than_dealt = SUNK * hole.weight < (hole.dealt or 0)
        held = self._under == hole.bare and (self._is_held(rest) or lighter_than_dealt)
        return held and hole.scale.weigh(hole.net(rest.field)) > SUNK * hole.weight

    def _is_another(self, rest: Rest) -> bool:
        hole = self._hole
        if rest.stirred is None or not hole.scale.is_marble(hole.net(rest.field), hole.dealt):
            return False
        if hole.last_empty >= rest.stirred:
            return True
        # Between two scans of a menu there is time to change one marble for another.
        at_once = not hole.in_round and rest.since == rest.stirred
        return at_once and hole.scale.weigh(rest.shift) > SWAPPED * hole.weight

    def _stay(self, under: Vector | None, jumped: bool, rest: Rest) -> Fate:
        """With no `under`, the marble is taken to lie as it did, and a cover to have changed."""
        hole = self._hole
        self.own = hole.net(rest.field, under) if under else self.landed
        if jumped:
            self.landed = self.own
        if self._is_held(rest):
            self._held_until = rest.now + LET_GO_S
        self._under = under or self._under
        self.zero = hole.net(rest.field, self.landed)
        hole.accept(rest, odd=under != hole.bare or self._is_creeping())
        return Fate.STAYS

    def _is_creeping(self) -> bool:
        """Whether a slow change that could be a turn has reached the holes next door too."""
        hole = self._hole
        shift = dist(self.zero, hole.bare)
        if shift < UNMOVED_MT:
            self._around = {each: each.state.zero for each in hole.neighbours.values()}
        changes = (dist(each.state.zero, zero) for each, zero in self._around.items())
        least = max(QUIET * hole.scale.quiet_mt, FRINGE * shift)
        return shift > STRAY_MT and sum(least < change < shift / 2 for change in changes) > 1
