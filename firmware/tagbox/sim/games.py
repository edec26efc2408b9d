"""What the simulator knows of each game."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from tagbox.games.lethe.players import LethePlayers
from tagbox.games.lethe.script import LetheScript
from tagbox.games.lethe.script import export as export_lethe
from tagbox.games.tags.players import TagsPlayers
from tagbox.games.tags.script import TagsScript, export
from tagbox.sim.players import Players
from tagbox.sim.scenario.script import Script
from tagbox.store import Journal


class SimGame(Struct, frozen=True):
    script: type[Script]
    players: type[Players]
    export: Callable[[Journal], Iterable[str]]  # a stored game, as a scenario's lines


TAGS = SimGame(TagsScript, TagsPlayers, export)


LETHE = SimGame(LetheScript, LethePlayers, export_lethe)


SIM_GAMES: dict[str, SimGame] = {"tags": TAGS, "lethe": LETHE}
