"""A box in real time, with some or all of its parts on the simulated table."""

from pathlib import Path
from time import monotonic
from typing import Any

from tagbox.board import MarbleSet
from tagbox.config import Config, Mode
from tagbox.daemon.machine import Machine, Task
from tagbox.daemon.wiring import wire
from tagbox.engine.memory import Simulated
from tagbox.plugins import resolve
from tagbox.sim.hands import Hands
from tagbox.sim.players import Players
from tagbox.sim.table import Table


def assemble(config: Config, folder: Path, table: Table, now: float, **options: Any) -> Machine:
    """Simulated parts come calibrated and enrolled. `options` are `Machine`'s."""
    marbles = MarbleSet.of({marble.uid: marble.colour for marble in table.marbles})
    simulated = Simulated(
        table.baselines() if config.grid.mode is Mode.SIMULATED else {},
        marbles if config.reader.mode is Mode.SIMULATED else None,
    )
    return Machine(config, folder, wire(config, table), now, simulated=simulated, **options)


class LiveBox:
    def __init__(self, config: Config, folder: Path, **options: Any) -> None:
        """`options` are `Machine`'s."""
        self.table = Table(config, monotonic, wire_time=True)
        self.hands = Hands(self.table)
        self.machine = assemble(config, folder, self.table, monotonic(), **options)
        resumed = self.machine.games.get(self.machine.house.pages.game)
        if config.grid.mode is Mode.SIMULATED and resumed and resumed.lay_out:
            with self.machine.box.containing_bugs():
                resolve(resumed.lay_out)(self.machine.house, self.hands)

    def seat(self, players: Players) -> None:
        """Call it before the daemon is made."""
        self.machine.tasks.append(Task("players", players))
