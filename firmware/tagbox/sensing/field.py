"""One hole's field becomes moves, on a grid that measures it.

Each time the field comes to rest, it is explained afresh, from three facts:

- No turn of a marble changes its weight, and an empty hole reads as it did when it was bare.
- A marble's field is narrow. A bowl's, a fist's or a phone's reaches the holes next door too.
- What is neither a marble nor nothing is a *cover*. It is no move, and may go at any moment.

A hole's *zero* is what it would read now with no marble: its bare reading, and any cover.
`Occupied` explains a rest while there is a marble, and `Vacant` while there is none.
"""

from itertools import takewhile
from math import dist, inf, log

from msgspec.structs import replace

from tagbox.board import Hole
from tagbox.config import FieldGridConfig
from tagbox.drivers.grid import Sample, Vector
from tagbox.reference import SETTLE_S
from tagbox.sensing.hole import HoleFilter, Move
from tagbox.sensing.messages import Lifted, Placed
from tagbox.sensing.moment import ZERO, minus, plus
from tagbox.sensing.occupied import Fate, Occupied
from tagbox.sensing.scales import Scale
from tagbox.sensing.stillness import STILL_MT, STOPPED_S, Rest, Trail
from tagbox.sensing.vacant import Vacant

SAME = 0.22  # between the logarithms of two weights of one marble
RISEN = 0.88  # of a marble's weight: half a millimetre up
WARMTH_MT = 0.55  # the most that 25 K and a turn of the box move an empty hole's reading
STRAY_S = 3.0  # a cover is named after this long


class FieldFilter(HoleFilter):
    state: Occupied | Vacant

    def __init__(self, hole: Hole, grid: FieldGridConfig) -> None:
        self.neighbours: dict[Hole, FieldFilter] = {}
        self.scale = Scale(self)
        self.trail = Trail(noise=(grid.present_mt - grid.absent_mt) / 2)
        self.in_round = False
        self.weight = 0.0  # of its marble, or of its last one
        self.last_empty = -inf  # when it last read empty while it held a marble
        self._dealt = 0.0  # the weight of the marble that it began the round with
        self._spilling = ZERO  # the field that its neighbours have been told of
        self._spill: dict[Hole, Vector] = {}
        self._spilt = ZERO  # by their marbles, here
        super().__init__(hole, grid)

    def rebase(self, baseline: Vector | None) -> None:
        super().rebase(baseline)
        self.trail.wake()
        self.trail.fresh = True
        self._named_at = inf
        if self.seated:
            self.state.zero = self.bare
        else:
            self.state = Vacant(self, self.bare)

    def forget(self) -> None:
        """Look for the marble afresh, as at switching on."""
        self.seated, self.weight, self._dealt, self._absence = False, 0.0, 0.0, None
        self._tell_neighbours(ZERO)
        self.rebase(self.baseline)

    def miss(self, misses: int = 1) -> None:
        super().miss(misses)
        if self.dead:
            self.trail.clear()

    @property
    def settled(self) -> bool:
        if self.field is None or self._absence:
            return super().settled
        vacant = not self.seated
        return self.trail.stirred is None or (vacant and self.scale.is_empty(self.net(self.field)))

    @property
    def disturbed(self) -> bool:
        """Whether the hole reads like neither its marble nor nothing."""
        return self._named_at < inf

    def strayed(self, now: float) -> bool:
        return self.calibrated and now >= self._named_at

    def see(self, reading: Sample | bool, now: float) -> list[Move]:
        if isinstance(reading, bool):
            return super().see(reading, now)
        self.reading, self.misses = reading, 0
        field, conversion = reading
        if not self.trail.add(field, now):
            return []
        state = self.state
        if isinstance(state, Occupied) and state.is_gone(field, now):
            self.last_empty = now
            return [self._unseat(now)] if self._has_left(now, conversion) else []
        self._absence = None
        rest = self.trail.rest(self.bare, STOPPED_S if state.unsure else SETTLE_S)
        if rest.lasted < SETTLE_S:
            return []
        if isinstance(state, Vacant):
            zero = state.explain(rest)
            return [self._seat(zero, rest)] if zero else []
        match state.explain(rest):
            case Fate.STAYS:
                self._tell_neighbours(self.net(rest.field))
            case Fate.REPLACED:
                return [self._unseat(now), self._seat(self.bare, rest)]
            case Fate.GONE:
                return [self._unseat(now, rest)]
        return []

    # For its two states.

    @property
    def dealt(self) -> float | None:
        """In a round, the weight of the marble that it began with."""
        return self._dealt if self.in_round and self._dealt else None

    def net(self, field: Vector, zero: Vector | None = None) -> Vector:
        """A reading, less the neighbours' marbles and a zero: by default, the bare one."""
        return minus(field, plus(zero or self.bare, self._spilt))

    def is_same(self, field: Vector) -> bool:
        """Whether this could be its marble, or its last one."""
        return self.weight > 0 and abs(log(self.scale.weigh(field) / self.weight)) < SAME

    def note(self, now: float, odd: bool, patience: float = STRAY_S) -> None:
        """A hole that goes on reading odd for `patience` seconds is named on the screen."""
        self._named_at = min(self._named_at, now + patience) if odd else inf

    def accept(self, rest: Rest, odd: bool) -> None:
        """The rest is explained, and nothing more is asked until the field moves."""
        self.trail.explained(rest, self.bare)
        self.note(rest.now, odd)

    def adopt(self, zero: Vector) -> None:
        """Take this for the bare reading, if warmth could have moved it so far."""
        if not self.calibrated or dist(zero, self.baseline or ZERO) < WARMTH_MT:
            self.bare = zero

    # From one state to the other.

    def _seat(self, zero: Vector, rest: Rest) -> Placed:
        there = takewhile(
            lambda each: not self.scale.is_empty(self.net(each[1], zero)), self.trail.backwards()
        )
        began = min((at for at, _ in there), default=rest.since)
        self.seated, self.state = True, Occupied(self, zero, rest)
        self.weight = self.scale.weigh(self.state.own)
        self._dealt = self.dealt or self.weight
        self.adopt(zero)
        self._tell_neighbours(self.state.own)
        self.accept(rest, odd=zero != self.bare)
        return Placed(self.hole, rest.now - began)

    def _unseat(self, now: float, rest: Rest | None = None) -> Lifted:
        lifted = super()._unseat(now)
        left, stirred = now - lifted.left_ago, self.trail.stirred or inf
        rising = takewhile(
            lambda each: each[0] >= stirred and self._has_risen(each[1]), self.trail.backwards()
        )
        took = max((left - at for at, _ in rising), default=0.0)
        bare = self.scale.is_empty(self.net(self.field or ZERO))
        if bare:
            self.note(now, odd=False)
        self._tell_neighbours(ZERO)
        self.trail.wake()
        remains = self.net(rest.field, ZERO) if rest else self.state.zero
        self.state = Vacant(self, self.bare if bare else remains)
        if rest:
            self.state.cover(rest)
        return replace(lifted, took=max(took, 0.0))

    def _has_risen(self, field: Vector) -> bool:
        return self.scale.weigh(self.net(field)) <= RISEN * self.weight

    def _tell_neighbours(self, field: Vector) -> None:
        if field == ZERO or dist(field, self._spilling) > STILL_MT:
            old, new = self._spill, self.scale.spill(field)
            self._spilling, self._spill = field, new
            for hole, other in self.neighbours.items():
                other._spilt = plus(other._spilt, minus(new.get(hole, ZERO), old.get(hole, ZERO)))
