"""The rules, as pure functions. They know nothing of the box."""

from msgspec import Struct
from msgspec.structs import replace

from tagbox.api.rules import Hole, Illegal, Player, Rules, Standing
from tagbox.api.words import _


class Setup(Struct, frozen=True):
    players: tuple[Player, ...]
    pearls: int = 5


class Hide(Struct, frozen=True, tag=True):
    holes: frozenset[Hole]  # those in play
    pearls: frozenset[Hole]


class Dive(Struct, frozen=True, tag=True):
    hole: Hole


Event = Hide | Dive


class State(Struct, frozen=True):
    setup: Setup
    pearls: frozenset[Hole] = frozenset()  # empty until they are hidden
    covered: frozenset[Hole] = frozenset()
    divers: dict[Hole, int] = {}  # the seat of whoever opened each hole
    turn: int = 0


def apply(state: State, event: Event, at: int) -> State:
    match event:
        case Hide(holes, pearls):
            return State(state.setup, pearls, holes)
        case Dive(hole):
            if hole not in state.covered:
                raise Illegal(_("Somebody has looked there already."))
            step = 0 if hole in state.pearls else 1  # a pearl earns another dive
            return replace(
                state,
                covered=state.covered - {hole},
                divers=state.divers | {hole: state.turn},
                turn=(state.turn + step) % len(state.setup.players),
            )


def clue(state: State, hole: Hole) -> int:
    """Count the pearls in the eight holes around this one, found or not."""
    return sum(
        max(abs(pearl.column - hole.column), abs(pearl.row - hole.row)) == 1
        for pearl in state.pearls
    )


def scores(state: State) -> tuple[int, ...]:
    finders = [state.divers.get(pearl) for pearl in state.pearls]
    return tuple(finders.count(seat) for seat in range(len(state.setup.players)))


def standings(state: State) -> tuple[Standing, ...] | None:
    if not state.pearls or state.pearls & state.covered:
        return None
    found = scores(state)
    return tuple(
        Standing(player.name, score, won=score == max(found))
        for player, score in zip(state.setup.players, found, strict=True)
    )


RULES = Rules[Setup, State, Event](
    name="pearls",
    version=1,
    setup_type=Setup,
    event_type=Event,
    begin=State,
    apply=apply,
    deadline=lambda state: None,
    standings=standings,
)
