"""Simulated graded boxes, sound or spoilt: what each makes of its worst case, and what is so.

python -m tests.sensing.worst_cases [BOXES]
"""

import sys
from math import tau
from random import Random

from tagbox.board import HOLES, Colour, Hole
from tagbox.config import Config
from tagbox.reference import GRADED_ABSENT, GRADED_PRESENT
from tagbox.sensing.grades import Known, learn
from tagbox.sensing.margins import ANOTHER_DAY_K, worst_case
from tagbox.sensing.moment import Moment, minus, moments, plus
from tagbox.sim.chips.hall import NOISE_MT
from tagbox.sim.table import MARBLES, Table

BLACK = MARBLES[-1]


def widen(table, mm, holes=HOLES):
    for hole in holes:
        table._places[hole] = minus(table._places[hole], (0, 0, mm))


def weak_readings(grades, colour, share, count):
    """As a marble that is so much weaker than its colour would leave them in `Grades.odd`."""
    usual = grades.centres[colour] / grades.weigh(Hole.A1, Moment(1.0), colour)
    return (Known(Hole.A1, colour, Moment(usual * (1 - share))),) * count


class Box:
    """It is measured as the guide does it, and its sensors are read with no driver between."""

    def __init__(self, seed, spoil=lambda table: None):
        self.table = table = Table(Config().simulated(), lambda: 0.0, seed, graded=True)
        self._random = Random(seed)
        spoil(table)
        grid = table.grid()
        for hole in HOLES:
            grid.read(hole)  # which sets the sensor up
        self._calibration = self._zeros = table.baselines()
        visits = {}
        for hole in HOLES:
            table.put(hole, MARBLES[0])
            visits |= self.read([hole])
            table.lift(hole)
        self.grades = learn(visits, self.pour())

    @property
    def margins(self):
        return worst_case(self.grades, HOLES)

    def read(self, holes=HOLES):
        def field(hole):
            noise = [self._random.gauss(0, NOISE_MT) for _ in "xyz"]
            output = self.table.sensors[hole].output(self.table.field(hole))
            return minus(plus(output, noise), self._zeros[hole])

        return moments({hole: field(hole) for hole in holes})

    def pour(self):
        for hole, marble in zip(HOLES, self._random.sample(MARBLES, len(HOLES)), strict=True):
            self.table.put(hole, marble)
        board = self.read()
        self.poured = {hole: self.table.lift(hole) for hole in HOLES}
        return [Known(hole, self.poured[hole].colour, board[hole]) for hole in HOLES]

    def play(self):
        """A round on another day, with the box turned.

        It gives the most that an empty hole read at switch-on, and the least that a marble did.
        """
        self.table.warm_to(self._random.uniform(-ANOTHER_DAY_K, ANOTHER_DAY_K))
        self.table.face(self._random.uniform(0, tau))
        self._zeros = self._calibration
        empty = self.read()
        self._zeros = self.table.baselines()
        self.table.face(self._random.uniform(0, tau))
        known, grades = self.pour(), self.grades
        self.grades = grades.taught(known)
        most = max(grades.weigh(hole, moment) for hole, moment in empty.items())
        least = min(grades.weigh(each.hole, each.moment) for each in known)
        return most / grades.centres[Colour.BLACK], least / grades.centres[Colour.BLACK]


BUILDS = {
    "As drawn": lambda table: None,
    "One hole 3 mm too deep": lambda table: widen(table, 3, [Hole.C2]),
    "Every hole 2 mm too deep": lambda table: widen(table, 2),
    "A black marble 20% weak": lambda table: table.weaken(BLACK, 0.2),
    "A black marble 40% weak": lambda table: table.weaken(BLACK, 0.4),
}
ROUNDS = 10


def _extremes(rounds):
    empty, filled = zip(*rounds, strict=True)
    return f"{max(empty):.2f}, {min(filled):.2f}"


def main(count):
    print(f"A marble counts from {GRADED_PRESENT}, and is gone below {GRADED_ABSENT}.")
    print("Build | Pass when measured | Rounds that pass | Empty, filled in those | In the rest")
    for name, spoil in BUILDS.items():
        boxes = [Box(seed, spoil) for seed in range(count)]
        passed = sum(box.margins.hold for box in boxes)
        read = {True: [], False: []}
        for box in boxes:
            for _ in range(ROUNDS):
                read[box.margins.hold].append(box.play())
        ends = [_extremes(rounds) if rounds else "" for rounds in read.values()]
        share = len(read[True]) / ROUNDS / count
        print(name, f"{passed} of {count}", f"{share:.1%}", *ends, sep=" | ", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
