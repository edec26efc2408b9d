"""What the set's counts add to each marble's own evidence: with five blues, a sixth is suspect."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from tagbox.board import COLOURS, Colour, Hole

MISCOUNT = 2e-6  # the odds on each marble of a colour beyond those that the set has
NEGLIGIBLE = 1e-12

Odds = Mapping[Colour, float]
_Used = tuple[int, ...]  # how many of each colour


def chances_of(evidence: Mapping[Hole, Odds], counts: Mapping[Colour, int]) -> dict[Hole, Odds]:
    """Each hole's chance of each colour, when the board is drawn from the set without replacement.

    It is the forward-backward algorithm, over how many of each colour the holes so far have used.
    """

    def draws(hole: Hole, used: _Used) -> Iterator[tuple[Colour, _Used, float]]:
        best = max(evidence[hole].values())
        for colour, likelihood in evidence[hole].items():
            if (share := likelihood / best if best else 1.0) > NEGLIGIBLE:
                n = COLOURS.index(colour)
                left = max(counts.get(colour, 0) - used[n], MISCOUNT)
                yield colour, (*used[:n], used[n] + 1, *used[n + 1 :]), share * left

    steps = []
    reached: dict[_Used, float] = {(0,) * len(COLOURS): 1.0}
    for hole in evidence:
        moves = [(used, reached[used], *draw) for used in reached for draw in draws(hole, used)]
        steps.append((hole, moves))
        reached = defaultdict(float)
        for _, odds, _, after, factor in moves:
            reached[after] += odds * factor

    chances: dict[Hole, Odds] = {}
    ahead, total = dict.fromkeys(reached, 1.0), sum(reached.values())
    for hole, moves in reversed(steps):
        behind: dict[_Used, float] = defaultdict(float)
        chances[hole] = shares = defaultdict[Colour, float](float)
        for used, odds, colour, after, factor in moves:
            behind[used] += factor * ahead[after]
            shares[colour] += odds * factor * ahead[after] / total
        ahead = behind
    return {hole: chances[hole] for hole in evidence}
