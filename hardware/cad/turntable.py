"""The turntable's base. The cables rise through its middle, and a buffer keeps them unwound."""

from hardware.cad import bought, layout
from hardware.cad.flat import PLAY, Piece, Shape, disc, discs, lettering, outline, stroke, union
from hardware.cad.layout import CENTRE, Point, around

SLOT_REACH = 6.0  # each way from the expected bolt circle


def fixings(bolt_radius: float, screws: list[Point]) -> Shape:
    """The holes on either side of the bearing: for its bolts, the buffer and the cables."""
    inner, outer = (around(CENTRE, bolt_radius + way * SLOT_REACH, 4) for way in (-1, 1))
    slots = (stroke(ends, 4 + PLAY) for ends in zip(inner, outer, strict=True))
    return union([*slots, discs(screws, 3 + PLAY), disc(CENTRE, layout.CABLE_HOLE)])


def base() -> list[Piece]:
    """The upper disc, then the lower."""
    holes = fixings(layout.INNER_BOLT_RADIUS, layout.BAND_POSTS)
    upper, lower = (disc(CENTRE, diameter) for diameter in layout.BASE_DIAMETERS)
    upper = (upper | discs(layout.BAND_POSTS, 16)).convex_hull
    marks = [
        outline(disc(CENTRE, bought.BEARING_OUTER + 2), 0.4),
        lettering("CENTRE THE BEARING IN THE CIRCLE", (CENTRE[0], CENTRE[1] - 35), 4),
    ]
    return [Piece("upper base", upper - holes, union(marks)), Piece("lower base", lower - holes)]
