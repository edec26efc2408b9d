"""One hole's field becomes moves, on a grid that measures it.

Each time the field comes to rest, it is explained afresh, from three facts:

- No turn of a marble changes its weight, and an empty hole reads as it did when it was bare.
- A marble's field is narrow. A bowl's, a fist's or a phone's reaches the holes next door too.
- What is neither a marble nor nothing is a **cover**. It is no move, and may go at any moment.
"""

from itertools import takewhile
from math import dist, hypot, inf, log

from msgspec import Struct
from msgspec.structs import replace

from tagbox.board import Hole
from tagbox.config import GridConfig
from tagbox.drivers.grid import Sample, Vector
from tagbox.reference import SETTLE_S
from tagbox.sensing.hole import HoleFilter, Move
from tagbox.sensing.messages import Lifted, Placed
from tagbox.sensing.moment import ZERO, minus, plus
from tagbox.sensing.scales import Scale
from tagbox.sensing.stillness import Rest, Trail

STILL_MT = 0.15  # five times the noise between two readings
STILL_SHARE = 0.07  # of a strong field, so that a neighbour's landing does not unsettle it
STEADY_MT = 0.08
BARE_MT = 0.35  # a field this near the bare reading is an empty hole's
WARMTH_MT = 0.55  # the most that 25 K and a turn of the box move an empty hole's reading
STRAY_MT = 0.7

SAME = 0.22  # between the logarithms of two weights of one marble
SPUN = 0.4  # of a marble's weight: a larger jump in its field is the marble's own doing
SUNK = 1.16  # of its weight: more than a turn adds
RISEN = 0.88  # of its weight: half a millimetre up

DROP_S = 0.15  # a marble that is dropped has stopped bouncing by then
HAND_S = 0.5  # and one that takes longer than this is being lowered with care
WARY_S = 0.6  # how long a field that could be a hand's must be still: the topics are due in 1 s
STOPPED_S = 1.5  # and one that grew by degrees, which may only be creeping
STEADY_S = 8.0  # no hand is so still for so long
LET_GO_S = 1.0  # a marble that a hand brought has been let go once it is still for this long
BACK_S = 0.35  # a marble that is down again so soon never left the hole's mouth
STRAY_S = 3.0  # a cover is named after this long
REVIEW_S = 0.5  # between two looks at a field that has not moved


class _Before(Struct, frozen=True):
    """An empty hole at rest: what a marble that lands is measured from."""

    zero: Vector
    around: "dict[FieldFilter, tuple[Vector, bool]]" = {}  # each one's zero, and if it was seated


class FieldFilter(HoleFilter):
    def __init__(self, hole: Hole, grid: GridConfig) -> None:
        self.neighbours: dict[Hole, FieldFilter] = {}
        self.scale = Scale(self)
        self.in_round = False
        self.own = ZERO  # the seated marble's field
        self.weight = 0.0  # of that marble, or of the last one
        self._dealt = 0.0  # and of the one that the round began with
        self._landed = ZERO  # `own`, but for changes so slow that they may be a cover's
        self._unsure_until = -inf  # what was taken for the marble may have been a hand
        self._spilling = ZERO  # the field that `_spill` was worked out from
        self._spill: dict[Hole, Vector] = {}
        self._spilt = ZERO  # by the neighbours' marbles
        self._trail = Trail()
        self._left = -inf  # when the hole last read empty under a marble
        super().__init__(hole, grid)
        self._noise = max(STILL_MT, (self._grid.present_mt - self._grid.absent_mt) / 2)

    def rebase(self, baseline: Vector | None) -> None:
        super().rebase(baseline)
        self._zero = self.bare  # `bare`, and the cover
        self._under = self.bare  # `_zero` as the seated marble found it
        self._before = self._uncovered = _Before(self.bare)
        self._covered_since = self._odd_since = inf
        self._steady = -inf, self.bare  # since when `_zero` has been what
        self._fresh = True  # nothing has rested here since
        self._wake()

    def _wake(self) -> None:
        self._resting, self._leeway, self._review = ZERO, -1.0, -inf

    def forget(self) -> None:
        """Look for the marble afresh, as at switching on."""
        self.seated, self.weight, self._dealt, self._absence = False, 0.0, 0.0, None
        self._tell_neighbours(ZERO)

    def miss(self, misses: int = 1) -> None:
        super().miss(misses)
        if self.dead:
            self._trail.clear()
            self._wake()

    @property
    def settled(self) -> bool:
        if super().settled:
            return True
        return not self.seated and bool(self.field) and self.scale.is_empty(self._net(self.field))

    @property
    def disturbed(self) -> bool:
        """Whether the hole reads like neither its marble nor nothing."""
        return self._odd_since < inf

    def strayed(self, now: float) -> bool:
        return self.calibrated and now - self._odd_since >= STRAY_S

    def rest(self, enough: float = SETTLE_S) -> Rest:
        leeway = max(self._noise, STILL_SHARE * dist(self.field or ZERO, self.bare))
        return self._trail.rest(leeway, enough)

    def see(self, reading: Sample | bool, now: float) -> list[Move]:
        if isinstance(reading, bool):
            return super().see(reading, now)
        self.reading, self.misses = reading, 0
        field, conversion = reading
        self._trail.add((now, field))
        if self._stirred is None:
            if dist(field, self._resting) > self._leeway:
                self._stirred = now
            elif now < self._review:
                return []
        if self.seated and self._is_gone(field, now):
            self._left = now
            return [self._unseat(now)] if self._has_left(now, conversion) else []
        self._absence = None
        pending = self._stirred is not None or self._uncovered is not self._before
        rest = self.rest(STOPPED_S if pending else SETTLE_S)
        if now - rest.since < SETTLE_S:
            return []
        return self._watch_marble(rest, now) if self.seated else self._await_marble(rest, now)

    def follow_warmth(self, now: float) -> None:
        """A small cover that stays the same for longer than any hand is the sensor's own drift."""
        since, zero = self._steady
        if self.seated or self._stirred is not None or dist(zero, self._zero) > STEADY_MT:
            self._steady = now, self._zero
        elif now - since >= STEADY_S:
            self._adopt(zero)
            self._steady = now, self._zero

    @property
    def _around(self) -> "list[FieldFilter]":
        return [each for each in self.neighbours.values() if not each._fresh]

    def _net(self, field: Vector | None, zero: Vector | None = None) -> Vector:
        return minus(field or ZERO, plus(zero or self.bare, self._spilt))

    def _is_same(self, field: Vector) -> bool:
        return self.weight > 0 and abs(log(self.scale.weigh(field) / self.weight)) < SAME

    def _unrest(self, rest: Rest) -> float:
        """For how long the field moved before it came to this rest."""
        return 0.0 if self._stirred is None or self._fresh else rest.since - self._stirred

    def _judged(self, rest: Rest, now: float, odd: bool) -> None:
        self._resting, self._stirred, self._review = rest.field, None, now + REVIEW_S
        self._leeway = max(self._noise, STILL_SHARE * dist(rest.field, self.bare))
        self._odd_since = min(self._odd_since, now) if odd else inf
        self._fresh = False

    def _adopt(self, zero: Vector) -> None:
        if not self.calibrated or dist(zero, self.baseline or ZERO) < WARMTH_MT:
            self.bare = zero

    # With a marble in the hole.

    def _is_gone(self, field: Vector, now: float) -> bool:
        if self.strayed(now) and self.scale.is_gone(self._net(field, self._zero), self.weight):
            return True
        return self.scale.is_gone(self._net(field), self.weight)

    def _watch_marble(self, rest: Rest, now: float) -> list[Move]:
        jumped = self._has_jumped(rest, SPUN)
        if jumped:  # a spin, or a cover that has come or gone
            zeros = [self.bare, self._zero]
        else:
            expected = self._net(rest.field, self._landed)
            zeros = sorted([self.bare, self._under], key=lambda zero: dist(zero, expected))
        zero = next((each for each in zeros if self._is_same(self._net(rest.field, each))), None)
        sunk = self._has_sunk(rest)
        if zero == self.bare and not sunk:
            return self._keep(zero, jumped, rest, now)
        if self._unrest(rest) > DROP_S and now - rest.since < WARY_S:
            return []
        plain, covered = self._net(rest.field), self._net(rest.field, self._zero)
        gone = self.scale.is_empty(plain) or self.scale.is_gone(covered, self.weight)
        if not gone and (sunk or self._is_another(rest)):
            return [self._unseat(now), self._seat(self.bare, rest, now)]
        fell = jumped and self._unrest(rest) <= DROP_S and self.scale.weigh(plain) < self.weight / 2
        if gone or fell:
            lifted = self._unseat(now)
            self._cover(rest, now)
            return [lifted]
        return self._keep(zero, jumped, rest, now)

    def _has_jumped(self, rest: Rest, share: float) -> bool:
        return self.scale.weigh(minus(rest.field, self._resting)) > share * self.weight

    def _is_in_the_fingers(self) -> bool:
        return self._stirred is not None and self._stirred < self._unsure_until

    def _has_sunk(self, rest: Rest) -> bool:
        """Whether the marble was still in the fingers when it was weighed."""
        unsure = self._under == self.bare and self._is_in_the_fingers()
        return unsure and self.scale.weigh(self._net(rest.field)) > SUNK * self.weight

    def _is_another(self, rest: Rest) -> bool:
        field = self._net(rest.field)
        if self._stirred is None or not self.scale.is_marble(field, self._dealt_weight):
            return False
        if self._left >= self._stirred:
            return True
        # Between two scans of a menu there is time to change one marble for another.
        return not self.in_round and rest.since == self._stirred and self._has_jumped(rest, 0.5)

    def _keep(self, under: Vector | None, jumped: bool, rest: Rest, now: float) -> list[Move]:
        """The marble is still there: over that zero, or under a cover that has changed."""
        own = self._net(rest.field, under) if under else self._landed
        if under and jumped:  # a slow change may be a cover's, so `_landed` stays as it is
            self._landed = own
        if self._is_in_the_fingers():
            self._unsure_until = now + LET_GO_S
        self._under = under or self._under
        self._zero = self._net(rest.field, self._landed)
        self.own = own
        self._tell_neighbours(self._net(rest.field))
        self._judged(rest, now, odd=under != self.bare)
        return []

    def _tell_neighbours(self, field: Vector) -> None:
        if field == ZERO or dist(field, self._spilling) > STILL_MT:
            self._spilling, old, self._spill = field, self._spill, self.scale.spill(field)
            for hole, other in self.neighbours.items():
                change = minus(self._spill.get(hole, ZERO), old.get(hole, ZERO))
                other._spilt = plus(other._spilt, change)

    def _unseat(self, now: float) -> Lifted:
        lifted = super()._unseat(now)
        began = left = now - lifted.left_ago
        for at, field in self._trail.backwards():
            stirring = self._stirred is not None and at >= self._stirred
            if not stirring or self.scale.weigh(self._net(field)) > RISEN * self.weight:
                break
            began = min(began, at)
        if self.scale.is_empty(self._net(self.field)):
            self._zero, self._odd_since = self.bare, inf
        self._tell_neighbours(ZERO)
        self._before = self._uncovered = self._as_now()
        self._covered_since = inf if self._zero == self.bare else -inf
        self._wake()
        return replace(lifted, took=left - began)

    # With none.

    @property
    def _dealt_weight(self) -> float | None:
        return self._dealt if self.in_round and self._dealt else None

    def _await_marble(self, rest: Rest, now: float) -> list[Move]:
        if self._is_back(rest):
            return [self._seat(self.bare, rest, now)]
        origins = [each for each in (self._uncovered, self._before) if self._is_landing(each, rest)]
        if not origins or self._is_bare(rest.field):
            self._cover(rest, now)
            return []
        for before in origins:
            own = self._net(rest.field, before.zero)
            light = self.scale.is_light(own, self._dealt_weight)
            since_covered = before is not self._before
            if (light or since_covered) and self._is_wide(before, rest, since_covered):
                continue
            if now - rest.since >= self._patience(rest, light):
                return [self._seat(before.zero, rest, now)]
        if self._before in origins:
            self._odd_since = min(self._odd_since, now)
        else:
            self._cover(rest, now)
        return []

    def _is_bare(self, field: Vector) -> bool:
        zeros = self.bare, self.baseline or self.bare
        return any(hypot(*self._net(field, zero)) < BARE_MT for zero in zeros)

    def _is_back(self, rest: Rest) -> bool:
        """Whether the last marble has only hopped, or was wrongly taken to have left a cover."""
        expected = rest.since - self._left < BACK_S or self._covered_since == -inf
        landed = expected and not self.scale.is_empty(self._net(rest.field, self._zero))
        return landed and self._is_same(self._net(rest.field))

    def _is_landing(self, before: _Before, rest: Rest) -> bool:
        return self.scale.is_marble(self._net(rest.field, before.zero), self._dealt_weight)

    def _patience(self, rest: Rest, light: bool) -> float:
        if dist(rest.field, self._resting) < 2 * self._leeway:
            return STOPPED_S
        return WARY_S if self._unrest(rest) > (DROP_S if light else HAND_S) else SETTLE_S

    def _is_wide(self, before: _Before, rest: Rest, ask_seated: bool) -> bool:
        """Whether the holes next door have felt more than this one's marble would explain.

        A seated marble may have turned a little, so those holes are poor witnesses.
        """
        spill = self.scale.spill(self._net(rest.field, before.zero))
        for other, (zero, seated) in before.around.items():
            field = other._trail.mean_since(rest.since)
            if field is None or other.seated != seated or (seated and not ask_seated):
                continue
            known = plus(other._landed if seated else ZERO, spill.get(other.hole, ZERO))
            # A cover that it had before may have stayed, or gone.
            changes = [minus(other._net(field, each), known) for each in (zero, other.bare)]
            quiet = any(hypot(*change) < self.scale.quiet_mt for change in changes)
            if not (quiet or other.scale.is_marble(changes[0], other._dealt_weight)):
                return True
        return False

    def _as_now(self) -> _Before:
        return _Before(self._zero, {each: (each._zero, each.seated) for each in self._around})

    def _cover(self, rest: Rest, now: float) -> None:
        """The hole is empty, whatever it reads. A young cover may yet turn out to be a marble."""
        self._zero = self._net(rest.field, ZERO)
        if self._fresh:
            self._adopt(self._zero)
        cover = minus(self._zero, self.bare)
        covered = hypot(*cover) > self.scale.quiet_mt
        self._covered_since = min(self._covered_since, now) if covered else inf
        self._before = self._as_now()
        if not covered or rest.since - self._covered_since > self.scale.slowest_s:
            self._uncovered = self._before
        self._judged(rest, now, hypot(*cover) > STRAY_MT or not self.scale.is_empty(cover))

    def _seat(self, zero: Vector, rest: Rest, now: float) -> Placed:
        there = takewhile(
            lambda each: not self.scale.is_empty(self._net(each[1], zero)), self._trail.backwards()
        )
        began = min((at for at, _ in there), default=rest.since)
        own = self.own = self._landed = self._net(rest.field, zero)
        by_hand = self._stirred is None or self._unrest(rest) > DROP_S
        self._unsure_until = now + LET_GO_S if by_hand else -inf
        self.seated, self.weight = True, self.scale.weigh(own)
        self._zero = self._under = zero
        self._dealt = self._dealt_weight or self.weight
        self._adopt(zero)
        self._tell_neighbours(own)
        self._judged(rest, now, odd=zero != self.bare)
        return Placed(self.hole, now - began)
