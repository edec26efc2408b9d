"""What the box remembers between games. Each key and its type are a stored format."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from tagbox.board import Hole, MarbleSet
from tagbox.box.phones import Keys, Seating
from tagbox.devices.speakers import Speaker
from tagbox.sensing.messages import Vector
from tagbox.store import Store

T = TypeVar("T")


class Kept(Generic[T]):
    """One stored value."""

    def __init__(self, store: Store, key: str, kind: Any, default: T) -> None:
        self._store, self._key = store, key
        self._value: T = store.setting(key, kind, default)

    def get(self) -> T:
        return self._value

    def set(self, value: T) -> None:
        self._value = value
        self._store.remember(self._key, value)


class Simulated(Struct, frozen=True):
    """What simulated parts come with, so that they need no calibrating or enrolling."""

    baselines: dict[Hole, Vector] = {}
    marbles: MarbleSet | None = None


class Memory:
    def __init__(self, store: Store, simulated: Simulated) -> None:
        self.guided = Kept[frozenset[str]](store, "guided", frozenset[str], frozenset())  # parts
        self.volume = Kept(store, "volume", int, 7)  # in tenths
        self.speaker = Kept[Speaker | None](store, "speaker", Speaker | None, None)
        self.brightness = Kept(store, "brightness", int, 10)
        self.names = Kept[tuple[str, ...]](store, "names", tuple[str, ...], ())  # newest first
        self.last_game = Kept(store, "last_game", str, "")
        self.phone_keys = Kept[Keys | None](store, "phones.keys", Keys | None, None)  # None: off
        self.seating = Kept(store, "phones.seating", Seating, Seating())
        # A simulated part has keys of its own, so that it never spoils a real one's data.
        key = "sim.marbles" if simulated.marbles else "marbles"
        self.marbles = Kept(store, key, MarbleSet, simulated.marbles or MarbleSet())
        key = "sim.baselines" if simulated.baselines else "baselines"
        self.baselines = Kept(store, key, dict[Hole, Vector], simulated.baselines)
        self.left_out = Kept[frozenset[Hole]](store, "left_out", frozenset[Hole], frozenset())
