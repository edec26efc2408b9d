"""Where a game's topics come from: the packs that are on, and what the box has dealt before."""

from collections.abc import Callable
from functools import partial
from threading import Lock

from msgspec import Struct

from tagbox.board import Hole
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.errors import Illegal
from tagbox.games.tags.packs import Collection, Dealer, Pack, Shelf
from tagbox.games.tags.rules.setup import Deal, Setup, Topic
from tagbox.games.tags.rules.state import Banked, State
from tagbox.games.tags.scene import Missed


class Packs(Struct, frozen=True):
    """The shelf as it was when it was last read."""

    every: tuple[Pack, ...]
    problems: tuple[str, ...]
    collection: Collection  # those that are on


class Topics:
    def __init__(self, house: House) -> None:
        self._house, self._rng = house, house.rng
        self._shelf, self._reading = Shelf(house.folder), Lock()
        self.packs: Packs | None = None  # a pack that changes during a game waits for the next
        self.packs_off = Stored(house.store, "tags.packs_off", frozenset[str], frozenset[str]())
        self._seen = Stored[tuple[str, ...]](house.store, "tags.seen", tuple[str, ...], ())
        self.guided = Stored(house.store, "tags.guided", bool, False)  # a round has been played
        self.next_stars: tuple[int, ...] | None = None  # a scenario's wish for the next deal

    def read(self, off: frozenset[str]) -> Packs:
        """Any thread may call it. A big pack takes a small Pi seconds."""
        with self._reading:
            return Packs(self._shelf.packs(), self._shelf.problems, self._shelf.collection(off))

    def reread(self, then: Callable[[], object] = lambda: None) -> None:
        """Read the shelf in the background. `then` is dropped if the players have moved on."""
        pages, asker = self._house.pages, self._house.pages.top

        def use(packs: Packs) -> None:
            self.packs = packs
            if packs.problems:
                self._house.voice.say(packs.problems[0])
            if pages.top is asker:
                then()

        self._house.jobs.submit(partial(self.read, self.packs_off.get()), use)

    @property
    def collection(self) -> Collection:
        return self.packs.collection if self.packs else Collection(())

    def check(self, setup: Setup) -> None:
        if shortage := self._dealer(setup).shortage(setup.rounds):
            raise Illegal(shortage)

    def deal(self, state: State) -> Deal:
        dealer = self._dealer(state.setup)
        deal = dealer.deal(_dealt(state), state.swapped_out, state.rounds_left, self.next_stars)
        self.next_stars = None
        self._seen.set(dealer.seen)
        return deal

    def swap(self, state: State, column: int) -> Topic:
        assert state.round.deal
        dealer = self._dealer(state.setup)
        deal, rounds_left = state.round.deal, state.rounds_left
        topic = dealer.swap(deal, column, _dealt(state), state.swapped_out, rounds_left)
        self._seen.set(dealer.seen)
        return topic

    def missed(self, played: Banked) -> tuple[Missed, ...]:
        """An answer for each marble that nobody took, where a pack knows one."""

        def for_hole(hole: Hole) -> Missed | None:
            topic, letter = played.deal.topics[hole.column], played.deal.letters[hole.row]
            answer = self.collection.answer(topic, letter)
            return Missed(topic, letter, answer, hole) if answer else None

        return tuple(filter(None, map(for_hole, played.untaken)))

    def examples(self, deal: Deal) -> tuple[str, ...]:
        """One for each topic, or "" where no pack has one that is safe to show."""
        return tuple(self.collection.example(topic, deal.letters) or "" for topic in deal.topics)

    def _dealer(self, setup: Setup) -> Dealer:
        lap = min(setup.rounds, len(setup.sides))
        return Dealer(self.collection, setup.difficulty, self._rng, self._seen.get(), lap)


def _dealt(state: State) -> list[Deal]:
    return [played.deal for played in state.past]
