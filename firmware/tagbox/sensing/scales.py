"""What a field must weigh to be a marble's, in a uniform set and in a graded one.

Every field here is one hole's own: the empty hole's reading has been taken off.
"""

from math import hypot

from tagbox import reference
from tagbox.board import Hole
from tagbox.drivers.grid import Vector
from tagbox.sensing.grades import Grades
from tagbox.sensing.moment import Moment, spill
from tagbox.sensing.sensor import Sensor

LIFTED = 0.25  # of the marble's own weight: about 7 mm up
# In a hand or a bowl a marble is at least 4 mm too high, and weighs under half. Others beside it
# add to that, but not up to this share of the strongest colour.
LIGHT = 0.6


class Scale:
    """For uniform marbles: the config's thresholds, and in a round the hole's own marble."""

    quiet_mt = 0.2  # a change next door that the marbles themselves can cause
    slowest_s = 8.0  # a field that takes longer to grow is no marble being put in

    def __init__(self, sensor: Sensor) -> None:
        self._sensor = sensor

    def weigh(self, field: Vector) -> float:
        """The same for any way up, and never zero."""
        return max(Moment.of(field).level, 1e-6)

    def is_empty(self, field: Vector) -> bool:
        return hypot(*field) < self._sensor.absent_mt

    def is_gone(self, field: Vector, weight: float) -> bool:
        """Whether one reading is enough to say that a marble of that weight has left."""
        return self.is_empty(field)

    def is_marble(self, field: Vector, dealt: float | None) -> bool:
        """`dealt` is the weight of the marble that the hole began this round with."""
        alike = dealt is None or 0.66 < self.weigh(field) / dealt < 1.6
        return alike and hypot(*field) > self._sensor.present_mt

    def is_light(self, field: Vector, dealt: float | None) -> bool:
        """Whether marbles in a hand or a bowl could give this too."""
        if dealt is None:
            return hypot(*field) < 1.6 * self._sensor.present_mt
        return self.weigh(field) < 0.8 * dealt

    def spill(self, field: Vector) -> dict[Hole, Vector]:
        """Uniform marbles are allowed any axes and pitch, so this cannot be worked out."""
        return {}


class GradedScale(Scale):
    """For graded marbles: shares of the weakest colour's weight, in this hole."""

    quiet_mt = 0.1
    slowest_s = 30.0  # the holes next door give a creeping field away

    def __init__(self, sensor: Sensor, grades: Grades, lightest: float) -> None:
        """`lightest` is the least that a marble on the board weighed when it was dealt."""
        super().__init__(sensor)
        self._grades = grades
        self._gain = grades.gains.get(sensor.hole, 1.0)
        self._weakest, self._strongest = min(grades.centres.values()), max(grades.centres.values())
        self._least = min(0.75 * self._weakest, 0.85 * lightest)

    def weigh(self, field: Vector) -> float:
        return max(self._grades.weigh(self._sensor.hole, Moment.of(field)), 1e-6)

    def _roughly(self, field: Vector) -> float:
        """`weigh` with no correction for the angle, for what is asked of every reading."""
        x, y, z = field
        return hypot(x, y, z / 2) / self._gain

    def is_empty(self, field: Vector) -> bool:
        return self._roughly(field) < reference.GRADED_ABSENT * self._weakest

    def is_gone(self, field: Vector, weight: float) -> bool:
        return self._roughly(field) < LIFTED * weight

    def is_marble(self, field: Vector, dealt: float | None) -> bool:
        weight = self.weigh(field)
        if dealt is None:  # a faded marble must still fill its hole, to be asked about
            return weight > reference.GRADED_PRESENT * self._weakest
        return min(self._least, 0.85 * dealt) < weight < 1.5 * self._strongest

    def is_light(self, field: Vector, dealt: float | None) -> bool:
        return self.weigh(field) < LIGHT * self._strongest

    def spill(self, field: Vector) -> dict[Hole, Vector]:
        return spill(self._sensor.hole, field)
