"""The colours of the screen and the phone page. Unlike `draw`, this does not load pygame."""

from tagbox.ui.palette import (
    ALARM,
    BLACK,
    CARD_EDGE,
    CREAM,
    FELT,
    GOLD,
    GOOD,
    GROOVE,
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

__all__ = [
    "ALARM", "BLACK", "CARD_EDGE", "CREAM", "FELT", "GOLD", "GOOD", "GROOVE", "INK", "MIST",
    "PENCIL", "PLUM", "RAISED", "RGB", "TINTS", "WELL", "WHITE", "WOOD", "WOOD_EDGE", "css", "mix",
    "shade",
]  # fmt: skip
