"""Layouts to copy from the screen, dealt so that each can be taken in at a glance."""

from collections import Counter
from collections.abc import Collection
from random import Random

from tagbox.api.rules import Colour, Hole

from .rules.state import State

LONGEST_LINE = 3  # so the usual set is three lines to remember, in thousands of arrangements


def deal_pattern(state: State, rng: Random) -> dict[Hole, Colour]:
    """Choose a colour for every hole, keeping the marbles that are known.

    Marbles that went in untapped are most likely white, so their holes get white first.
    Blue and black are dealt in short straight lines.
    """
    layout = state.layout
    pattern = {hole: marble.colour for hole, marble in layout.known.items()}
    untapped = rng.sample(state.unknown, len(state.unknown))
    pattern |= dict.fromkeys(untapped[: layout.unaccounted[Colour.WHITE]], Colour.WHITE)

    for colour in (Colour.BLACK, Colour.BLUE):
        left = layout.unaccounted[colour]
        while left and (free := [hole for hole in state.holes if hole not in pattern]):
            line = rng.choice(_longest_lines(free, min(left, LONGEST_LINE)))
            pattern |= dict.fromkeys(line, colour)
            left -= len(line)
    # Whites come last: they stay in the bag if holes are out of play, and make up a short set.
    return dict.fromkeys(state.holes, Colour.WHITE) | pattern


def _longest_lines(free: Collection[Hole], most: int) -> list[list[Hole]]:
    """The longest runs of free holes along a row or down a column, up to `most` long."""
    at = {(hole.column, hole.row): hole for hole in free}
    lines = [
        [(column + step * across, row + step * down) for step in range(most)]
        for column, row in at
        for across, down in ((1, 0), (0, 1))
    ]
    whole = [[at[place] for place in line] for line in lines if at.keys() >= set(line)]
    return whole or _longest_lines(free, most - 1)


def to_place(state: State) -> dict[Colour, int]:
    """How many marbles of each colour the pattern still wants, rarest colour first."""
    pattern = state.layout.pattern
    wanted = Counter(pattern[h] for h in state.holes if h in pattern and h not in state.present)
    in_all = Counter(pattern.values())
    return {colour: wanted[colour] for colour in sorted(wanted, key=lambda c: (in_all[c], c))}
