"""Which colour is where. The grid sees only that a hole is full, so the rest is reasoned."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec import Struct
from msgspec.structs import replace

from tagbox.board import Colour, Hole

TWO_HANDS_MS = 1_500


class KnownMarble(Struct, frozen=True):
    colour: Colour
    uid: str | None = None  # None when the colour was worked out, copied or chosen


class Layout(Struct, frozen=True):
    counts: Mapping[Colour, int]  # the whole set
    known: Mapping[Hole, KnownMarble] = {}
    tapped: KnownMarble | None = None  # goes to the next hole that fills
    last_tapped: tuple[Hole, int] | None = None  # the hole that took a tap, and when
    pattern: Mapping[Hole, Colour] = {}

    def colour(self, hole: Hole) -> Colour | None:
        marble = self.known.get(hole)
        return marble.colour if marble else None

    @property
    def unaccounted(self) -> Counter[Colour]:
        return Counter(self.counts) - Counter(marble.colour for marble in self.known.values())

    def tap(self, marble: KnownMarble) -> "Layout":
        misread = [hole for hole, held in self.known.items() if held.uid == marble.uid]
        return replace(self.forget(misread), tapped=marble, pattern={})

    def fill(self, hole: Hole, at: int) -> "Layout":
        if self.tapped:
            return self._place(hole, self.tapped, at)
        if self.last_tapped and at - self.last_tapped[1] <= TWO_HANDS_MS:
            # Either hole may hold the tapped marble.
            return self.forget([self.last_tapped[0]])
        return self

    def _place(self, hole: Hole, marble: KnownMarble, at: int) -> "Layout":
        doubted = []
        if not self.unaccounted[marble.colour]:
            # One too many of this colour, so a hole that was never tapped has it wrong.
            guess = KnownMarble(marble.colour)
            doubted = [other for other, held in self.known.items() if held == guess]
        known = {**self.forget(doubted).known, hole: marble}
        return replace(self, known=known, tapped=None, last_tapped=(hole, at))

    def recolour(self, hole: Hole, colour: Colour) -> "Layout":
        pattern = {**self.pattern, hole: colour} if self.pattern else {}
        return replace(self, known={**self.known, hole: KnownMarble(colour)}, pattern=pattern)

    def forget(self, holes: Collection[Hole]) -> "Layout":
        known = {hole: marble for hole, marble in self.known.items() if hole not in holes}
        still_there = self.last_tapped and self.last_tapped[0] in known
        return replace(self, known=known, last_tapped=self.last_tapped if still_there else None)

    def work_out(self, filled: Collection[Hole]) -> "Layout":
        """Name every unknown marble that the pattern, or counting, can name."""
        unknown = [hole for hole in filled if hole not in self.known]
        if self.pattern:
            found = {h: KnownMarble(self.pattern[h]) for h in unknown if h in self.pattern}
        elif len(rest := self.unaccounted) == 1 and len(unknown) <= rest.total():
            found = dict.fromkeys(unknown, KnownMarble(next(iter(rest))))
        else:
            return self
        return replace(self, known={**self.known, **found})
