"""What painters draw with. This loads pygame, so only a game's painters should import it."""

from tagbox.reference import COLUMNS, ROW_MARKS, ROWS, TOPIC_CENTRES
from tagbox.ui import palette, widgets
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
from tagbox.ui.palette import RGB
from tagbox.ui.text import Face

__all__ = [
    "BODY", "COLUMNS", "LEFT", "RGB", "RIGHT", "ROWS", "ROW_MARKS", "TOPIC_CENTRES", "WIDTH",
    "Canvas", "Face", "Point", "around", "between", "columns", "ease_in_out", "ease_out", "hop",
    "layer", "palette", "rows", "widgets",
]  # fmt: skip
