"""What painters draw with. This loads pygame, so only a game's painters should import it."""

from tagbox.reference import TOPIC_CENTRES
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
from tagbox.ui.palette import (
    ALARM,
    CARD_EDGE,
    CREAM,
    FELT,
    GOLD,
    GOOD,
    INK,
    MIST,
    PENCIL,
    PLUM,
    RAISED,
    RGB,
    TINTS,
    WELL,
    WHITE,
    WOOD,
    WOOD_EDGE,
    css,
    mix,
    shade,
)
from tagbox.ui.text import Face
from tagbox.ui.widgets import button_cap

__all__ = [
    "ALARM", "BODY", "CARD_EDGE", "CREAM", "FELT", "GOLD", "GOOD", "INK", "LEFT", "MIST", "PENCIL",
    "PLUM", "RAISED", "RGB", "RIGHT", "TINTS", "TOPIC_CENTRES", "WELL", "WHITE", "WIDTH", "WOOD",
    "WOOD_EDGE", "Canvas", "Face", "Point", "around", "between", "button_cap", "columns", "css",
    "ease_in_out", "ease_out", "hop", "layer", "mix", "palette", "rows", "shade", "widgets",
]  # fmt: skip
