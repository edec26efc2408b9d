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
BLACK = (0, 0, 0)

# Light enough to take ink, and to be read on the felt. They differ in lightness as well as in
# hue, which keeps them apart for colour-blind players: the first four most of all.
TINTS: dict[Tint, RGB] = {
    Tint.RED: (255, 127, 111),
    Tint.TEAL: (140, 255, 247),
    Tint.YELLOW: (255, 242, 58),
    Tint.PURPLE: (179, 147, 252),
    Tint.GREEN: (179, 235, 140),
    Tint.ORANGE: (246, 163, 38),
    Tint.BLUE: (142, 209, 254),
    Tint.PINK: (255, 175, 205),
}


def mix(start: RGB, end: RGB, share: float) -> RGB:
    """Return the colour that is `share` of the way from `start` to `end`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def shade(colour: RGB) -> RGB:
    """Return the colour for the edge of a piece whose face is `colour`."""
    return {CREAM: CARD_EDGE, WOOD: WOOD_EDGE}.get(colour) or mix(colour, INK, 0.35)


def css(colour: RGB) -> str:
    """Return a colour as SVG writes it, such as "#ffc93c"."""
    return "#{:02x}{:02x}{:02x}".format(*colour)
