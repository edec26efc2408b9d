"""What a game's rules are written with. Nothing here touches a clock, a file or a part."""

from tagbox.board import (
    COLOURS,
    COLUMN_NAMES,
    HOLES,
    POINTS,
    USUAL_MARBLES,
    Button,
    Colour,
    Hole,
    MarbleSet,
    Tint,
    engraved,
    holes_but,
)
from tagbox.errors import BadInput, Illegal
from tagbox.reference import COLUMNS, ROW_MARKS, ROWS
from tagbox.rules import Outcome, Player, Rules, Standing, first_players, verdict

__all__ = [
    "COLOURS", "COLUMNS", "COLUMN_NAMES", "HOLES", "POINTS", "ROWS", "ROW_MARKS", "USUAL_MARBLES",
    "BadInput", "Button", "Colour", "Hole", "Illegal", "MarbleSet", "Outcome", "Player", "Rules",
    "Standing", "Tint", "engraved", "first_players", "holes_but", "verdict",
]  # fmt: skip
