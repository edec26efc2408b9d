"""Where a game's topics come from: the packs that are on, and what the box has dealt before."""

from functools import cached_property

from tagbox.board import Hole
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.errors import Illegal
from tagbox.games.tags.packs import Collection, Dealer, Shelf
from tagbox.games.tags.rules.setup import Deal, Difficulty, Setup, Topic
from tagbox.games.tags.rules.state import Banked, State
from tagbox.games.tags.scene import Missed


class Topics:
    def __init__(self, house: House) -> None:
        self._rng = house.rng
        self.shelf = Shelf(house.folder)
        self.packs_off = Stored[frozenset[str]](
            house.store, "tags.packs_off", frozenset[str], frozenset()
        )
        self._seen = Stored[tuple[str, ...]](house.store, "tags.seen", tuple[str, ...], ())
        self.next_stars: tuple[int, ...] | None = None  # a scenario's wish for the next deal

    @cached_property
    def collection(self) -> Collection:
        """Read once for a game, so that a pack changed meanwhile waits for the next."""
        return self.shelf.collection(self.packs_off.get())

    def reread(self) -> None:
        self.collection = self.shelf.collection(self.packs_off.get())

    def check(self, setup: Setup) -> None:
        if shortage := self._dealer(setup.difficulty).shortage(len(setup.sides)):
            raise Illegal(shortage)

    def deal(self, state: State) -> Deal:
        dealer = self._dealer(state.setup.difficulty)
        deal = dealer.deal(_dealt(state), state.swapped_out, state.rounds_left, self.next_stars)
        self.next_stars = None
        self._seen.set(dealer.seen)
        return deal

    def swap(self, state: State, column: int) -> Topic:
        assert state.round.deal
        dealer = self._dealer(state.setup.difficulty)
        deal, rounds_left = state.round.deal, state.rounds_left
        topic = dealer.swap(deal, column, _dealt(state), state.swapped_out, rounds_left)
        self._seen.set(dealer.seen)
        return topic

    def missed(self, played: Banked) -> tuple[Missed, ...]:
        """An answer for each marble that nobody took, where a pack knows one."""

        def for_hole(hole: Hole) -> Missed | None:
            topic, letter = played.deal.topics[hole.column], played.deal.letters[hole.row]
            answer = self.collection.answer(topic, letter)
            return Missed(topic, letter, answer) if answer else None

        return tuple(filter(None, map(for_hole, played.untaken)))

    def _dealer(self, difficulty: Difficulty) -> Dealer:
        return Dealer(self.collection, difficulty, self._rng, self._seen.get())


def _dealt(state: State) -> list[Deal]:
    return [played.deal for played in state.past]
