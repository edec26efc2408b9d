"""One hole's readings become its state and its marble's colour, when the marbles are graded."""

from math import dist, hypot, log

from tagbox.board import Colour, Hole
from tagbox.config import GridConfig
from tagbox.drivers.grid import Vector
from tagbox.parts import Message
from tagbox.sensing import Lifted, Placed
from tagbox.sensing.grades import Grades
from tagbox.sensing.hole import ABSENT, PRESENT, RESTLESS_S, HoleFilter
from tagbox.sensing.moment import ZERO, Moment, minus, plus, spill

TURNED = 0.7  # of the weakest colour's weight: more than a phone can change a marble's field
LIFTED = 0.25  # of the marble's own weight: about 7 mm up
SAME_MARBLE = 0.1  # between the logarithms of two of its weights
OTHER_MARBLE = 0.25


class GradedFilter(HoleFilter):
    """For graded marbles: it goes by the magnet's moment, with the neighbours' taken off."""

    def __init__(
        self, hole: Hole, grid: GridConfig, grades: Grades, board: dict[Hole, "GradedFilter"]
    ) -> None:
        """It joins `board`, through which it tells its neighbours of its marble."""
        super().__init__(hole, grid)
        self.grades = grades
        self.colour: Colour | None = None  # these two are of its marble, or of its last one
        self._weight = 0.0
        self._board = board
        self._spill: dict[Hole, Vector] = {}
        board[hole] = self

    @property
    def full(self) -> bool:
        return self._share() > PRESENT and (self.baseline is not None or self._unbased_full())

    @property
    def empty(self) -> bool:
        return self._share() < ABSENT

    faint = empty

    def weigh_again(self) -> Moment:
        """The seated marble, now that more is known of its neighbours."""
        self.own = self.net()
        self._tell_neighbours()
        return Moment.of(self.own)

    def disturbed(self) -> bool:
        """Whether the seated marble weighs so differently now that something else must be near."""
        return abs(log(self._weigh(self.own) / self._weight)) > 2 * SAME_MARBLE

    def _clear_cut(self) -> bool:
        return self.full if self.seated else self.empty

    def _unbased_full(self) -> bool:
        return not self._calibrates or super().full

    def _weakest(self) -> float:
        return min(self.grades.centres.values())

    def _share(self) -> float:
        """The latest reading, roughly, as a share of the weakest colour's."""
        x, y, z = minus(self.field or self.zero, plus(self.zero, self.spilt))
        return hypot(x, y, z / 2) / self.grades.gains.get(self.hole, 1.0) / self._weakest()

    def _weigh(self, field: Vector) -> float:
        return max(self.grades.weigh(self.hole, Moment.of(field)), 1e-6)

    def _like_a_hand(self, restless_for: float) -> bool:
        moment = Moment.of(self.net())
        if not self.full:
            return restless_for > RESTLESS_S
        if not self.grades.fits(self.hole, moment):
            return True
        weakest = self.grades.centres[self.grades.nearest(self.hole, moment)] == self._weakest()
        return weakest and self._shaky(restless_for)

    def _gone(self) -> bool:
        return self._share() * self._weakest() < LIFTED * self._weight

    def _changed(self) -> bool:
        return not self.full or dist(self.net(), self.own) > TURNED * self._weakest()

    def _reconsider(self, ago: float) -> list[Message]:
        """The marble was spun by a bump, or changed for another, or has left a stray field."""
        if not self.full:
            return [self._unseat()]
        moment = Moment.of(self.net())
        change = abs(log(self._weigh(self.net()) / self._weight))
        colour = self.grades.nearest(self.hole, moment)
        if change > OTHER_MARBLE or (change > 1.5 * SAME_MARBLE and colour is not self.colour):
            return [self._unseat(), self._seat(ago)]
        self.weigh_again()
        return []

    def _seat(self, ago: float) -> Placed:
        self.seated = True
        moment = self.weigh_again()
        weight = self._weigh(self.own)
        back = self._weight and abs(log(weight / self._weight)) < SAME_MARBLE
        self.colour = self.grades.colour(self.hole, moment) or (self.colour if back else None)
        self._weight = weight
        return Placed(self.hole, ago, self.colour)

    def _unseat(self) -> Lifted:
        lifted = super()._unseat()
        self._tell_neighbours()
        return lifted

    def _tell_neighbours(self) -> None:
        old, self._spill = self._spill, spill(self.hole, self.own)
        for hole in (old.keys() | self._spill.keys()) & self._board.keys():
            other = self._board[hole]
            other.spilt = plus(minus(other.spilt, old.get(hole, ZERO)), self._spill.get(hole, ZERO))
            other._decided = False
