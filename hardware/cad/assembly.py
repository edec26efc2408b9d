"""The things that a maker can build, put together from the pieces and the written STLs."""

from hardware.cad import bought, case, deck, fittings, grid, layout, trays, turntable
from hardware.cad.fasteners import nut, screw, standoff, washer
from hardware.cad.flat import Piece, stroke
from hardware.cad.grid import Prints
from hardware.cad.layout import CENTRE, Point
from hardware.cad.solids import Item, cut_item, extruded, joined, on_layer, rod, tube
from hardware.cad.stock import CENTRE_ABOVE_BOARD, Stock

FACE_UP = (0, 180, 0)


def pieces(stock: Stock) -> list[Piece]:
    """Everything that is cut for a box."""
    uprights = [upright.piece for upright in case.walls(stock) + case.ribs(stock)]
    pairs = [deck.screen_bar(stock), deck.diffuser()] * 2
    plates = [deck.top(stock), deck.spacer(stock), case.floor(stock), *turntable.base()]
    rim = deck.rim() * layout.RIM_LAYERS
    return [*plates, *uprights, *pairs, *rim, deck.driver_shelf(stock), deck.lid()]


def builds(stock: Stock, prints: Prints) -> dict[str, list[Item]]:
    box = _deck(stock, prints) + _case(stock, prints) + _turntable(stock, prints)
    face_up = prints["column-tray"].rotate(FACE_UP)
    columns = [
        Item("column-tray", face_up.translate((x, 0, 0)), "grey", "top") for x in layout.COLUMN_XS
    ]
    board = columns + grid.marbles(stock, prints, -trays.THICKNESS)
    found = {
        "box with strips": box + grid.strips(-stock.deck),
        "box with breakouts": box + grid.breakouts(prints, -stock.deck),
        "trays with strips": board + grid.strips(-trays.THICKNESS),
        "trays with breakouts": board + grid.breakouts(prints, -trays.THICKNESS),
        "jig": _jig(stock, prints),
    }
    if not stock.takes_breakouts:
        del found["box with breakouts"]
    return found


def _jig(stock: Stock, prints: Prints) -> list[Item]:
    return [
        Item("jig", prints["jig"].rotate(FACE_UP), "grey", "top"),
        *grid.carrier(prints, "jig-carrier", 0, [0], trays.JIG_SCREWS, -trays.THICKNESS),
        *grid.marble(stock, prints, (0, 0, CENTRE_ABOVE_BOARD - trays.THICKNESS), "blue"),
    ]


def _deck(stock: Stock, prints: Prints) -> list[Item]:
    top = cut_item(deck.top(stock), stock.sheet, (0, 0, -stock.sheet))
    spacer = cut_item(deck.spacer(stock), stock.sheet, (0, 0, -stock.deck))
    lid = cut_item(deck.lid(), stock.sheet, (*layout.STORE, -stock.sheet))
    rim = [
        cut_item(piece, stock.sheet, (0, 0, layer * stock.sheet))
        for piece in deck.rim()
        for layer in range(layout.RIM_LAYERS)
    ]
    return [
        *on_layer("top", [top, *rim, *(screw(3, 12, at, 0, -1) for at in layout.POSTS)]),
        *on_layer("spacer", [spacer]),
        *on_layer("fittings", [lid]),
        *grid.marbles(stock, prints, -stock.deck),
        *fittings.screen(stock),
        *fittings.buttons(),
        *fittings.hourglass(stock, prints),
        *fittings.reader(stock, prints),
    ]


def _case(stock: Stock, prints: Prints) -> list[Item]:
    z = layout.floor_top(stock)
    items = [
        cut_item(case.floor(stock), stock.sheet, (0, 0, z - stock.sheet)),
        *(
            cut_item(upright.piece, stock.sheet, (*upright.middle, z), upright.along)
            for upright in case.walls(stock) + case.ribs(stock)
        ),
        *(standoff(3, bought.POST_HEIGHT, at, z) for at in layout.POSTS),
        *(screw(3, 8, at, z - stock.sheet, 1) for at in layout.POSTS),
        Item("store", prints["store"].translate((*layout.STORE, z)), "charcoal"),
        *_stop(stock, prints),
    ]
    return on_layer("case", items) + fittings.computer(stock)


def _turntable(stock: Stock, prints: Prints) -> list[Item]:
    """The layer called "base" is all that stands still."""
    z = layout.base_top(stock)
    low = z + bought.NUTS[4.0][1]
    high, table = low + bought.BEARING_HEIGHT, z - 2 * stock.sheet
    race = bought.BEARING_RACE
    outer = _bearing_half((bought.BEARING_OUTER, race + 0.5), low, 1, stock.sheet)
    inner = _bearing_half((race - 0.5, bought.BEARING_INNER), high, -1, 2 * stock.sheet)
    discs = [
        cut_item(piece, stock.sheet, (0, 0, z - step * stock.sheet))
        for step, piece in enumerate(turntable.base(), 1)
    ]
    feet = [
        Item("foot", rod(at, bought.FOOT_DIAMETER, table, -bought.FOOT_HEIGHT), "black")
        for at in layout.FEET
    ]
    return on_layer("bearing", outer) + on_layer(
        "base", inner + discs + feet + _buffer(stock, prints)
    )


def _bearing_half(diameters: Point, z: float, way: int, wood: float) -> list[Item]:
    """A nut makes each screw a stud, so no screw has to be reached between floor and base."""
    radius = layout.OUTER_BOLT_RADIUS if way > 0 else layout.INNER_BOLT_RADIUS
    places = layout.around(CENTRE, radius, 4)
    face = z + way * bought.BEARING_HEIGHT
    beyond = face + way * (bought.NUTS[4.0][1] + wood)
    screws = [screw(4, 25, at, z, way, kind="countersunk") for at in places]
    ring = tube(CENTRE, *diameters, z, way * bought.BEARING_HEIGHT)
    name = "bearing" if way > 0 else "bearing's inner half"
    items = [Item(name, ring - joined(item.solid for item in screws), "metal"), *screws]
    for at in places:
        clamp = nut(4, at, beyond + way * bought.WASHER[1], way)
        items += [nut(4, at, face, way), washer(at, beyond, way), clamp]
    return items


def _stop(stock: Stock, prints: Prints) -> list[Item]:
    z = layout.floor_top(stock)
    solid = prints["stop"].translate((*layout.FLOOR_STOP, z - stock.sheet - layout.STOP_SIZE[2]))
    holes = layout.shifted(layout.STOP_SCREWS, layout.FLOOR_STOP)
    return [Item("stop", solid, "orange"), *(screw(3, 8, at, z, -1, bites="stop") for at in holes)]


def _buffer(stock: Stock, prints: Prints) -> list[Item]:
    z = layout.base_top(stock)
    inside = stroke(layout.BAND_POSTS, layout.BAND_WAIST + 0.1)
    band = extruded(inside.buffer(bought.BAND_THICKNESS) - inside, bought.BAND_WIDTH)
    items = [Item("rubber band", band.translate((0, 0, z + layout.BAND_LIFT)), "red")]
    for at in layout.BAND_POSTS:
        items += [
            Item("band-post", prints["band-post"].translate((*at, z)), "orange"),
            screw(3, 12, at, z - 2 * stock.sheet, 1, bites="band-post"),
        ]
    return items
