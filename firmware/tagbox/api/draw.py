"""What painters draw with. This loads pygame, so only a game's painters should import it."""

from tagbox.reference import TOPIC_CENTRES
from tagbox.ui import widgets
from tagbox.ui.canvas import (
    BODY,
    LEFT,
    RIGHT,
    WIDTH,
    Canvas,
    Point,
    around,
    between,
    columns,
    ease_in_out,
    ease_out,
    hop,
    layer,
    rows,
)
from tagbox.ui.text import Face

__all__ = [
    "BODY", "LEFT", "RIGHT", "TOPIC_CENTRES", "WIDTH", "Canvas", "Face", "Point", "around",
    "between", "columns", "ease_in_out", "ease_out", "hop", "layer", "rows", "widgets",
]  # fmt: skip
