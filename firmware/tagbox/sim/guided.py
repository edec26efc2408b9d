"""The first-start guide on a simulated table: what it would learn, or a way to try it."""

from random import Random

from tagbox.board import HOLES, Hole, MarbleSet
from tagbox.config import Config
from tagbox.engine.house import House
from tagbox.menus.language import FirstLanguagePage
from tagbox.menus.service.guide import first_start
from tagbox.parts import PartName
from tagbox.sensing.grades import Grades, Known, learn
from tagbox.sensing.moment import Moment, minus, moments, plus
from tagbox.sim.chips.hall import NOISE_MT
from tagbox.sim.table import Table


def unbox(house: House) -> None:
    """Forget what the simulated parts came with, and start as a newly built box does."""
    house.memory.baselines.set({})
    house.memory.marbles.set(MarbleSet())
    house.memory.grades.set(None)
    parts = (PartName.GRID, PartName.READER, PartName.BUTTONS, PartName.RINGS)
    house.status.real = frozenset(filter(house.status.fitted, parts))
    if not isinstance(house.pages.top, FirstLanguagePage):  # whose answer opens the guide
        house.pages.open(*first_start(house))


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
