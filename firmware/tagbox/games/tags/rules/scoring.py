"""Points. They are always derived from who holds which marble, never accumulated."""

from tagbox.board import COLUMN_NAMES, HOLES, Colour
from tagbox.games.tags.rules.state import Claim, Phase, State
from tagbox.rules import Standing

POINTS = {Colour.WHITE: 1, Colour.BLUE: 2, Colour.BLACK: 3}
LESS_POINTS_MARBLE, LESS_POINTS_TAG = 1, 2
TRACK_SPACES = 25
_COLUMNS = [frozenset(HOLES[column :: len(COLUMN_NAMES)]) for column in range(len(COLUMN_NAMES))]


def marble_points(state: State, claim: Claim) -> int:
    if state.setup.sides[claim.side].less_points:
        return LESS_POINTS_MARBLE
    return POINTS[state.layout.known[claim.hole].colour]


def tag_points(state: State, column: int, side: int) -> int:
    assert state.round.deal
    if state.setup.sides[side].less_points:
        return LESS_POINTS_TAG
    return state.round.deal.topics[column].stars


def tag_holders(state: State) -> dict[int, int]:
    """For each emptied column, the side that took its last marble."""
    gone = state.left_out.union([claim.hole for claim in state.round.claims])
    return {
        claim.hole.column: claim.side
        for claim in state.round.claims
        if gone >= _COLUMNS[claim.hole.column]
    }


def gains(state: State) -> tuple[int, ...]:
    """Each side's points in this round so far."""
    points = [0] * len(state.setup.sides)
    for claim in state.round.claims:
        points[claim.side] += marble_points(state, claim)
    for column, side in tag_holders(state).items():
        points[side] += tag_points(state, column, side)
    return tuple(points)


def scores(state: State) -> tuple[int, ...]:
    return tuple(banked + gain for banked, gain in zip(state.banked, gains(state), strict=True))


def track(banked: int) -> tuple[int, int]:
    """A side's space on the score track, and its 25-point tokens."""
    tokens, space = divmod(max(banked, 0), TRACK_SPACES)
    return space, tokens


def standings(state: State) -> tuple[Standing, ...] | None:
    if state.stage is not Phase.FINISHED:
        return None
    return tuple(
        Standing(side.name, score, won=score == max(state.banked))
        for side, score in zip(state.setup.sides, state.banked, strict=True)
    )
