"""What the first-start guide would learn of the marbles on a simulated table."""

from random import Random

from tagbox.board import HOLES, Hole
from tagbox.config import Config
from tagbox.sensing.grades import Grades, Known, learn
from tagbox.sensing.moment import Moment, minus, moments, plus
from tagbox.sim.chips.hall import NOISE_MT
from tagbox.sim.table import Table


def guided_grades(seed: int) -> Grades:
    """One marble visits each hole, and then the set is seen once, on a twin of the table."""
    table, random = Table(Config().simulated(), lambda: 0.0, seed, graded=True), Random(seed)
    baselines = table.baselines()

    def read(*holes: Hole) -> dict[Hole, Moment]:
        fields = {}
        for hole in holes:
            x, y, z = (random.gauss(0, NOISE_MT) for _ in "xyz")
            output = plus(table.sensors[hole].output(table.field(hole)), (x, y, z))
            fields[hole] = minus(output, baselines[hole])
        return moments(fields)

    visits: dict[Hole, Moment] = {}
    for hole in HOLES:
        table.put(hole, table.marbles[0])
        visits |= read(hole)
        table.lift(hole)
    for hole, marble in zip(HOLES, random.sample(table.marbles, len(HOLES)), strict=True):
        table.put(hole, marble)
    board = read(*HOLES)
    return learn(visits, [Known(hole, table.seated[hole].colour, board[hole]) for hole in HOLES])
