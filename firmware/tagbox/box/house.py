"""What the box lends to every page."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from tagbox.board import HOLES, Hole, holes_but
from tagbox.box.memory import Memory
from tagbox.box.page import Pages
from tagbox.box.status import Status
from tagbox.box.voice import Voice
from tagbox.config import Config
from tagbox.parts import Message
from tagbox.store import Store


class House:
    def __init__(
        self, config: Config, store: Store, memory: Memory, folder: Path, rng: Random, now: float
    ) -> None:
        self.config = config
        self.store = store
        self.folder = folder
        self.rng = rng
        self.now = now  # the time of whatever is being handled
        self.memory = memory
        self.status = Status(config)
        self.voice = Voice(lambda: self.now)
        self.pages = Pages()
        self.calibration = 0  # raising it asks the grid for one
        self.halted = False  # somebody chose to shut down, and the daemon is to see to it
        self._unwired = frozenset(HOLES).difference(config.grid.holes)

    @property
    def left_out(self) -> frozenset[Hole]:
        return self.memory.left_out.get() | self._unwired

    @property
    def holes(self) -> tuple[Hole, ...]:
        return holes_but(self.left_out)


class Errand(Message, frozen=True):
    """Work that another thread wants done on the loop's, where the state lives."""

    run: Callable[[House], object]
