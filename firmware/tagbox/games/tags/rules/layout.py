"""Which colour is where. What the grid cannot see of that is reasoned from taps and counting."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec import Struct
from msgspec.structs import replace

from tagbox.api.rules import HOLES, USUAL_MARBLES, Colour, Hole

TWO_HANDS_MS = 1_500  # two marbles that land this close together could be in either order


class KnownMarble(Struct, frozen=True):
    colour: Colour
    uid: str | None = None  # None when the colour was worked out, copied or chosen
    seen: bool = False  # on the grid's word alone


class Layout(Struct, frozen=True):
    counts: Mapping[Colour, int]  # the whole set
    known: Mapping[Hole, KnownMarble] = {}
    tapped: KnownMarble | None = None  # goes to the next hole that fills
    tapped_at: int = 0
    mislaid: frozenset[str] = frozenset()  # UIDs that were tapped, and are in no known hole
    last_tapped: tuple[Hole, int] | None = None  # the hole that took a tap, and when
    pattern: Mapping[Hole, Colour] = {}

    def colour(self, hole: Hole) -> Colour | None:
        marble = self.known.get(hole)
        return marble.colour if marble else None

    @property
    def unaccounted(self) -> Counter[Colour]:
        """How many marbles of each colour are in no known hole."""
        return Counter(self.counts) - Counter(marble.colour for marble in self.known.values())

    @property
    def commonest(self) -> Colour:
        return max(self.counts, key=self.counts.__getitem__)

    @property
    def to_tap(self) -> Counter[Colour]:
        """The marbles that still need a tap. The commonest colour is worked out by counting."""
        rest = self.unaccounted
        del rest[self.commonest]
        return rest

    @property
    def spares(self) -> int:
        """How many marbles the set has beyond a boardful."""
        return max(0, sum(self.counts.values()) - len(HOLES))

    @property
    def only_spares_to_tap(self) -> bool:
        """Whether every tapped marble is placed, and the untapped ones are beyond the usual set."""
        extra = Counter(self.counts) - Counter(USUAL_MARBLES)
        del extra[self.commonest]
        return not self.mislaid and self.to_tap.total() <= extra.total()

    def tap(self, marble: KnownMarble, at: int) -> "Layout":
        misread = [hole for hole, held in self.known.items() if held.uid == marble.uid]
        layout = self.forget(misread)._mislay([marble])
        return replace(layout, tapped=marble, tapped_at=at, pattern={})

    def fill(self, hole: Hole, at: int, landed: int, seen: Colour | None) -> "Layout":
        """Give this hole the tapped marble, unless the timing or the colour rules that out."""
        if self.tapped and landed >= self.tapped_at and seen in (None, self.tapped.colour):
            return self._place(hole, self.tapped, at)
        if self.last_tapped and at - self.last_tapped[1] <= TWO_HANDS_MS:
            other = self.last_tapped[0]
            if seen in (None, self.colour(other)):  # either hole may hold the tapped marble
                return self.forget([other])
        return self

    def _place(self, hole: Hole, marble: KnownMarble, at: int) -> "Layout":
        doubted = []
        if not self.unaccounted[marble.colour]:
            # One too many of this colour, so a hole that was never tapped has it wrong.
            guess = KnownMarble(marble.colour)
            doubted = [other for other, held in self.known.items() if held == guess]
        known = {**self.forget(doubted).known, hole: marble}
        mislaid = self.mislaid - {marble.uid}
        return replace(self, known=known, tapped=None, last_tapped=(hole, at), mislaid=mislaid)

    def _mislay(self, marbles: list[KnownMarble]) -> "Layout":
        uids = [each.uid for each in marbles if each.uid and each.colour is not self.commonest]
        return replace(self, mislaid=self.mislaid.union(uids))

    def recolour(self, hole: Hole, colour: Colour) -> "Layout":
        pattern = {**self.pattern, hole: colour} if self.pattern else {}
        return replace(self, known={**self.known, hole: KnownMarble(colour)}, pattern=pattern)

    def forget(self, holes: Collection[Hole]) -> "Layout":
        known = {hole: marble for hole, marble in self.known.items() if hole not in holes}
        still_there = self.last_tapped and self.last_tapped[0] in known
        layout = self._mislay([self.known[hole] for hole in holes if hole in self.known])
        return replace(layout, known=known, last_tapped=self.last_tapped if still_there else None)

    def assume(self, holes: Collection[Hole], colour: Colour) -> "Layout":
        return replace(self, known={**self.known, **dict.fromkeys(holes, KnownMarble(colour))})

    def work_out(self, filled: Collection[Hole], seen: Mapping[Hole, Colour | None]) -> "Layout":
        """Find the colour of every unknown marble that the grid, the pattern or counting gives."""
        if seen:  # a doubt is never settled by counting, which would double one misreading
            read = {h: KnownMarble(c, seen=True) for h in filled if (c := seen.get(h))}
            told = {hole: marble for hole, marble in self.known.items() if not marble.seen}
            return replace(self, known=read | told)
        unknown = [hole for hole in filled if hole not in self.known]
        if self.pattern:
            found = {h: KnownMarble(self.pattern[h]) for h in unknown if h in self.pattern}
        elif len(rest := self.unaccounted) == 1 and len(unknown) <= rest.total():
            found = dict.fromkeys(unknown, KnownMarble(next(iter(rest))))
        else:
            return self
        return replace(self, known={**self.known, **found})
