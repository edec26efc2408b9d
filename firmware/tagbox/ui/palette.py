"""The colours: a dark felt table, cream cards and a honey-wood tray."""

from tagbox.board import Tint

RGB = tuple[int, int, int]

FELT = (14, 40, 51)
WELL = (7, 26, 34)  # hollows and shadows in the felt
RAISED = (28, 63, 76)
MIST = (178, 205, 211)  # quiet text on any of those

CREAM = (255, 246, 226)
CARD_EDGE = (214, 196, 160)
INK = (32, 28, 38)
PENCIL = (98, 84, 74)  # quiet text on cream

WOOD = (222, 172, 106)
GROOVE = (208, 155, 89)
WOOD_EDGE = (160, 108, 54)

PLUM = (88, 56, 140)  # The Lethe's mat
GOLD = (255, 201, 60)
ALARM = (196, 36, 40)  # takes cream text
GOOD = (112, 214, 130)
WHITE = (255, 255, 255)

# Light enough to take ink, and to be read on the felt.
TINTS: dict[Tint, RGB] = {
    Tint.RED: (255, 128, 114),
    Tint.TEAL: (56, 214, 200),
    Tint.YELLOW: (255, 220, 72),
    Tint.PURPLE: (190, 150, 255),
    Tint.GREEN: (132, 216, 96),
    Tint.ORANGE: (255, 160, 60),
    Tint.BLUE: (110, 176, 255),
    Tint.PINK: (255, 148, 206),
}


def mix(start: RGB, end: RGB, share: float) -> RGB:
    """The colour that is `share` of the way from `start` to `end`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def shade(colour: RGB) -> RGB:
    """The edge of a piece whose face is `colour`."""
    return {CREAM: CARD_EDGE, WOOD: WOOD_EDGE}.get(colour) or mix(colour, INK, 0.35)


def css(colour: RGB) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
