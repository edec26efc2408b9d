"""The sensor strip's board. The top is ground, sensors and the long tracks; the rest is beneath."""

from hardware import boards
from hardware.electronics import REVISION, Point
from hardware.electronics.layout import BOTTOM, SUPPLY_MM, TOP, Layout
from hardware.electronics.signals import COLUMN_NAMES, GND, STRIP_PINS, V3, bridges
from hardware.electronics.strip_schematic import ADDRESS_PINS, BUS_PINS, CHANNEL_PINS, SWITCH
from tagbox import reference

# Each channel runs along the top with its clock to the left of the centre and its data to the
# right. The end rows' lanes lie outside the middle rows', and clear of the screws.
INNER, OUTER = 3.2, 4.6
JUMPER_YS = (32.5, 37.0, 41.5)
FIDUCIALS = ((-7.5, 79.5), (-7.5, -80.0), (7.5, -80.0))  # three, so that end for end shows
SOCKET_PINS_Y = 1.0  # from a socket's box to its pads


def lay_out() -> Layout:
    board = Layout("strip")
    width, length = boards.STRIP_SIZE
    board.outline((-width / 2, -length / 2), boards.STRIP_SIZE, boards.STRIP_CORNER_RADIUS)
    for at in boards.STRIP_HOLES:
        board.hole(at, boards.STRIP_HOLE_DIAMETER, boards.STRIP_HOLE_LAND)
    for side in (TOP, BOTTOM):
        for at in FIDUCIALS:
            board.fiducial(at, side)
    for row, element in enumerate(boards.STRIP_SENSORS, 1):
        _sensor(board, row, element)
    for part in (_switch, _channels, _address, _chain, _reservoir, _legends):
        part(board)
    board.pour(GND, TOP)
    board.pour(V3, BOTTOM)
    return board


def _sensor(board: Layout, row: int, element: Point) -> None:
    """The sensor's passives stay 4 mm or more from its element: their ends are nickel."""
    sensor, capacitor = f"U{row}", f"C{row}"
    x, y = element[0] - boards.ELEMENT_OFFSET[0], element[1] - boards.ELEMENT_OFFSET[1]
    board.place(sensor, (x, y), label=(0, 3.4))
    board.place(capacitor, (x, y - 4.6), 0, BOTTOM, label=(0, -2))
    board.route((sensor, 4), [(x + 1.35, y - 2.6)], [(capacitor, 1)], width=SUPPLY_MM)
    board.route((sensor, 3), [(x - 1.35, y - 2.6)], [(capacitor, 2)], width=SUPPLY_MM)
    board.route((sensor, 3), [(sensor, 2), (sensor, 5)], width=SUPPLY_MM)
    for pin, ref, side in ((6, f"R{2 * row - 1}", 1), (1, f"R{2 * row}", -1)):
        lane = (side * INNER, board.position((sensor, pin))[1])
        board.place(ref, (side * 5.8, lane[1]), 90 - 90 * side, BOTTOM, label=(0, -2))
        board.route((sensor, pin), [lane], [(ref, 2)])


def _switch(board: Layout) -> None:
    """It lies across the strip, so that each channel's pins face that channel's sensor."""
    board.place(SWITCH, (0, 8), 90, BOTTOM, label=(8.2, 2))
    board.place("C5", (-7.2, 4.5), 90, BOTTOM, label=(-2.4, -0.6))
    board.place("R9", (8.2, 4.5), 90, BOTTOM, label=(0, 3))
    board.route((SWITCH, 16), [("C5", 1)], width=SUPPLY_MM)
    board.route(("C5", 2), [(-7.2, 1.9)], [], width=SUPPLY_MM)
    board.route((SWITCH, 8), [(6.2, 12.2)], [], width=SUPPLY_MM)


def _channels(board: Layout) -> None:
    # From each of the switch's pins: beneath to a via, then on top to the start of its lane.
    escapes: dict[int, tuple[list[Point], list[Point]]] = {
        4: ([(-0.635, 12.4)], [(OUTER, 12.4)]),
        5: ([(0.635, 14.4), (-OUTER, 14.4)], []),
        6: ([(1.905, 13.5)], [(INNER, 14.795)]),
        7: ([(3.175, 15.8), (-INNER, 15.8)], []),
        9: ([(4.445, 3.6)], [(4.445, 3.0), (INNER, 1.755)]),
        10: ([(3.175, 3.6)], [(1.975, 2.4), (-INNER, 2.4)]),
        11: ([(1.905, 7.5)], [(5.6, 7.5), (OUTER, 1.0)]),
        12: ([(0.635, 3.6)], [(-OUTER, 3.6)]),
    }
    for row, pins in enumerate(CHANNEL_PINS, 1):
        y = board.position((f"U{row}", 1))[1]
        for pin, side in zip(pins, (1, -1), strict=True):
            beneath, above = escapes[pin]
            board.route((SWITCH, pin), beneath, [*above, (side * INNER, y)])


def _address(board: Layout) -> None:
    for bit, y in enumerate(JUMPER_YS):
        jumper, resistor = f"JP{bit + 1}", f"R{10 + bit}"
        board.place(jumper, (5.8, y), 180, BOTTOM)
        board.place(resistor, (1.0, y), 0, BOTTOM, label=(-4, 0))
        board.text(f"A{bit}", (9.2, y), BOTTOM, 1.2)
        board.route((resistor, 1), [(jumper, 1)])
        board.route((resistor, 2), [(-1.5, y)], [], width=SUPPLY_MM)
    a0, a1, a2 = (
        [(-7.4, y + 1.9), (2.0, y + 1.9), (2.0, y)] for y in JUMPER_YS
    )  # over each resistor
    first, second, third = ((SWITCH, pin) for pin in ADDRESS_PINS)
    board.route(first, [(-6.2, 12.2)], [a0[0]], a0[1:])
    board.route(second, [(-3.175, 13.3), (-9.0, 13.3), (-9.0, a1[0][1]), *a1])
    board.route(third, [(-0.635, 7.5), (-9.8, 7.5), (-9.8, a2[0][1]), *a2])


def _chain(board: Layout) -> None:
    for ref, name in (("J1", "in"), ("J2", "out")):
        x, y, *_ = boards.STRIP_CONNECTORS[name]
        board.place(ref, (x, y + SOCKET_PINS_Y), 180, BOTTOM)
        board.text(name.upper(), (9.6, y), BOTTOM, 1.5, 90)
        board.text(ref, (-9.6, y), BOTTOM)
    pin = {net: number for number, net in enumerate(STRIP_PINS, 1)}
    for net, number in pin.items():
        board.route(("J1", number), [("J2", number)], width=0.8 if net in (V3, GND) else 0.25)
    sda, scl, reset = ((SWITCH, BUS_PINS[net]) for net in ("SDA", "SCL", "RESET"))
    board.route(sda, [(-3.175, 1.0), (-2.0, -0.175), ("J1", pin["SDA"])])
    board.route(scl, [(-1.905, 3.0), (2.0, -0.905), ("J1", pin["SCL"])])
    board.route(reset, [(-1.905, 8.7), (6.0, 8.7), (6.0, 1.6), (4.0, -0.4), ("J1", pin["RESET"])])
    board.route(("R9", 2), [(6.0, 3.5)])
    # The lanes part the top's ground into three: join them.
    for x in (-7.0, 0.0, 7.0):
        board.route(("J2", pin[GND]), [(0, -18.6), (x, -18.6)], [], width=0.8)


def _reservoir(board: Layout) -> None:
    board.place("C6", (-7.0, -33.5), 0, BOTTOM, label=(0, 2))
    board.route(("C6", 2), [(-9.6, -33.5)], [], width=SUPPLY_MM)


def _legends(board: Layout) -> None:
    table = [
        f"{column} {address:#x} {'+'.join(f'A{bit}' for bit in bridges(address)) or 'none'}"
        for column, address in zip(COLUMN_NAMES, reference.SWITCH_ADDRESSES, strict=True)
    ]
    board.text("\n".join(["Column, bridges", *table]), (0, 61), BOTTOM, 1.2)
    board.text("All R 10k\nC1-C5 100n\nC6 10u", (0, -39), BOTTOM, 1.2)
    board.text(f"tagbox\nsensor strip\nrev {REVISION}", (0, -62), BOTTOM, 1.6)
    for number, net in enumerate(STRIP_PINS, 1):
        x = board.position(("J2", number))[0]
        board.text(net.removeprefix("+").replace("RESET", "RST"), (x, -20.9), BOTTOM, 1.0, 90)
    for side in (TOP, BOTTOM):
        board.text("SCREEN END", (0, boards.STRIP_SIZE[1] / 2 - 2.5), side, 1.6)
    for row, (_, y) in enumerate(boards.STRIP_SENSORS, 1):
        board.text(f"ROW {row}", (0, y - 5.5), TOP, 1.6)
    for x, y in boards.STRIP_HOLES:
        board.text("NO STEEL", (x, y + 5.5), TOP, 1.4)
    board.text("MARBLE\nSIDE", (0, -6), TOP, 2.0)
