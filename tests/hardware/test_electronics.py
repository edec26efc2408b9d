"""The committed boards, diagrams, config and parts list, held against the firmware's defaults."""

import csv
import math
import re
import zipfile
from collections import Counter
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from gpiozero.pins.pi import PiBoardInfo

from hardware import boards
from hardware.electronics import FOLDER, OUT, netlist, papers, power, rail, sexpr, signals
from tagbox import config, reference
from tagbox.board import HOLES, Hole
from tagbox.drivers.grid.tmag5273 import Route

DEFAULTS = config.Config()
PI_4 = PiBoardInfo.from_revision(0xC03111)
HEADER = {number: pin.name for number, pin in PI_4.headers["J8"].pins.items()}
STRIP, ADDON = netlist.read("strip"), netlist.read("addon")
NO_PCB = OUT / "wiring/no-pcb.toml"

# What each pad of a bought part must reach on the Pi, whichever way the box is built.
PADS = {
    "Reader: GND": "GND",
    "Reader: VCC": "3V3",
    "Reader: TXD (SDA)": f"GPIO{reference.READER_RX_PIN}",
    "Reader: RXD (SCL)": f"GPIO{reference.READER_TX_PIN}",
    **{f"{name.upper()} button: NO": f"GPIO{pin}" for name, pin in DEFAULTS.buttons.pins.items()},
    **{f"{name.upper()} button: COM": "GND" for name in DEFAULTS.buttons.pins},
}
RING_PADS = {"5V": "5V", "DIN": f"GPIO{DEFAULTS.rings.pin}", "GND": "GND"}
BUS = {
    "+3V3": "3V3",
    "GND": "GND",
    "SDA": f"GPIO{reference.SDA_PIN}",
    "SCL": f"GPIO{reference.SCL_PIN}",
    "RESET": f"GPIO{DEFAULTS.grid.reset_pin}",
}

# From the datasheets.
SWITCH_PINS = "A0 A1 RESET SD0 SC0 SD1 SC1 GND SD2 SC2 SD3 SC3 A2 SCL SDA +3V3"
SENSOR_PINS = "SC{0} GND GND +3V3 GND SD{0}"
DRAIN = ("U2", 5)  # the load switch's QOD
BUFFER_INPUTS = {3: 2, 6: 5, 8: 9, 11: 12}  # by output; an enable is on the input's other side


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def drawn(name, attribute):
    root = ElementTree.parse(OUT / f"wiring/{name}.svg").getroot()
    return [element.attrib for element in root.iter() if attribute in element.attrib]


def wires(name):
    """Where the wire to each pad starts."""
    return {wire["data-end"]: wire["data-start"] for wire in drawn(name, "data-end")}


def bridged_address(name, device):
    [note] = [
        box["data-note"] for box in drawn(name, "data-device") if box["data-device"] == device
    ]
    return 0x70 + sum(1 << int(bit) for bit in re.findall(r"\bA(?:DR)?(\d)", note))


def pin_names(circuit, ref):
    pins = sorted(pin for owner, pin in circuit.nets if owner == ref)
    return [circuit.nets[ref, pin].removeprefix("/") for pin in pins]


def between(circuit, *nets):
    """The values of the parts that join exactly these nets."""
    return [
        part.value
        for ref, part in circuit.parts.items()
        if sorted(pin_names(circuit, ref)) == sorted(nets)
    ]


def trace(ref, pin):
    """Follow the add-on's netlist back to the Pi: the header pin's name, and the parts passed."""
    others = [end for end, net in ADDON.nets.items() if net == ADDON.nets[ref, pin]]
    if names := {HEADER[number] for owner, number in others if owner == "J1"}:
        [name] = names
        return name, []
    [(owner, number)] = [
        (r, n) for r, n in others if r != ref and r[0] in "RFU" and (r, n) != DRAIN
    ]
    source = {6: 1}[number] if owner == "U2" else 3 - number
    if owner == "U1":
        source = BUFFER_INPUTS[number]
        assert ADDON.nets["U1", 2 * source - number] == "GND", "the buffer is not enabled"
    name, passed = trace(owner, source)
    return name, [*passed, ADDON.parts[owner].value]


def on_the_pi(start):
    """What the start of a wire reaches, from a socket of the add-on or a pin of the header."""
    device, number = re.match(r"(.*): pin (\d+)", start).groups()
    if device == "Pi header":
        return HEADER[int(number)]
    return trace(device.removeprefix("Add-on "), int(number))[0]


def quantities(route):
    listed = rows(FOLDER.parent / "parts.csv")
    return [(row, int(row["quantity"])) for row in listed if row["route"] in ("all", route)]


def placements(board):
    return {row["Designator"]: row for row in rows(OUT / board / f"{board}-placement.csv")}


def centre(placed, size):
    x, y = (float(placed[column].removesuffix("mm")) for column in ("Mid X", "Mid Y"))
    return x - size[0] / 2, y - size[1] / 2


def gerber(board, name):
    with zipfile.ZipFile(OUT / board / f"{board}-gerbers.zip") as archive:
        return archive.read(f"{board}-{name}").decode()


def flashes(board, layer):
    """Where the Gerber puts each pad, by reference and pin."""
    found = re.findall(r"(?sm)%TO\.P,(\w+),(\w+)\b.*?^X(\d+)Y(\d+)D03", gerber(board, layer))
    return {(ref, pin): (int(x) / 1e6, int(y) / 1e6) for ref, pin, x, y in found}


def test_the_header_table_agrees_with_gpiozero():
    assert [HEADER[pin] for pin in signals.HEADER_PINS] == [f"GPIO{n}" for n in range(28)]
    for net, pins in signals.HEADER_SUPPLIES.items():
        assert set(pins) == {n for n, name in HEADER.items() if name == net.removeprefix("+")}


def test_the_switch_and_the_sensors_are_wired_as_their_datasheets_say():
    assert pin_names(STRIP, "U5") == SWITCH_PINS.split()
    for hole in HOLES:
        channel = DEFAULTS.grid.holes[hole].channel
        assert pin_names(STRIP, f"U{hole.row + 1}") == SENSOR_PINS.format(channel).split()


def test_the_sensor_on_the_strip_is_the_variant_that_the_firmware_addresses():
    variant = STRIP.parts["U1"].part_number.removeprefix("TMAG5273")[0]
    assert {"A": 0x35, "B": 0x22, "C": 0x78, "D": 0x44}[variant] == DEFAULTS.grid.sensor_address


def test_no_line_of_a_strip_floats_and_every_chip_is_decoupled():
    for net in ("RESET", *(f"S{line}{n}" for line in "CD" for n in range(reference.ROWS))):
        assert between(STRIP, net, "+3V3") == ["10k"]
    for net in ("A0", "A1", "A2"):
        assert between(STRIP, net, "GND") == ["10k"]
        assert between(STRIP, net, "+3V3") == [net]  # the jumper that bears its name
    assert between(STRIP, "+3V3", "GND") == ["100n"] * (reference.ROWS + 1) + ["10u"]


def test_the_strips_supply_is_switched_on_by_default_and_drained_when_off():
    assert trace("J2", 1) == ("3V3", ["TPS22917"])
    assert trace("U2", 3) == (f"GPIO{reference.SENSOR_POWER_PIN}", [])
    assert between(ADDON, "GRID_ON", "+3V3") == ["10k"]
    assert ADDON.nets[DRAIN] == ADDON.nets["J2", 1]
    assert between(ADDON, ADDON.nets["U2", 4], "+3V3") == ["10n"]


def test_the_readers_supply_is_never_switched_and_has_a_reservoir():
    assert trace("J3", 2) == ("3V3", [])
    assert pin_names(ADDON, "C3") == ["+3V3", "GND"]


@pytest.mark.parametrize("figure", rail.figures(), ids=lambda figure: figure.name)
def test_the_rail_stays_within_its_limits(figure):
    assert figure.least < figure.value < figure.most


def test_the_sockets_take_the_leads_of_revision_a():
    assert pin_names(STRIP, "J1") == ["+3V3", "SDA", "GND", "SCL", "RESET"]
    reached = [trace("J2", pin)[0] for pin in range(1, 6)]
    assert reached == ["3V3", "GPIO2", "GND", "GPIO3", "GPIO17"]


def test_a_mirrored_lead_keeps_ground_on_ground():
    pins = pin_names(STRIP, "J1")
    assert pins == pin_names(STRIP, "J2")
    assert pins.index("GND") == pins[::-1].index("GND")


def test_every_strip_reaches_the_firmwares_pins_through_the_chain():
    starts = wires("pcb-grid")
    for column in signals.COLUMN_NAMES:
        for number, net in enumerate(pin_names(STRIP, "J1"), 1):
            start = starts[f"Column {column}: IN {number} {net}"]
            while start.startswith("Column"):
                start = starts[start.replace("OUT", "IN")]
            assert on_the_pi(start) == BUS[net]


def test_the_drawn_bridges_give_each_column_the_firmwares_address():
    for hole in HOLES:
        address = bridged_address("pcb-grid", f"Column {hole[0]}")
        assert address == DEFAULTS.grid.holes[hole].switch


@pytest.mark.parametrize("diagram", ["pcb-parts", "no-pcb-parts"])
def test_the_reader_and_the_buttons_reach_the_firmwares_pins(diagram):
    starts = wires(diagram)
    assert {pad: on_the_pi(starts[pad]) for pad in PADS} == PADS


@pytest.mark.parametrize("diagram", ["pcb-parts", "no-pcb-parts"])
def test_the_rings_are_fused_level_shifted_and_chained(diagram):
    starts = wires(diagram)
    passed = {"5V": ["1A hold"], "DIN": ["74AHCT125", "330"], "GND": []}
    for pad, name in RING_PADS.items():
        device, pin = starts[f"Ring 1: {pad}"].split(": ")
        number = pin_names(ADDON, "J4").index(pin) + 1 if device == "Drivers" else int(pin[-1])
        assert device in ("Drivers", "Add-on J4")
        assert trace("J4", number) == (name, passed[pad])
        assert starts[f"Ring 2: {pad}"] == f"Ring 1: {pad.replace('DIN', 'DOUT')}"


def test_the_piezo_is_buffered_from_the_firmwares_pin():
    assert trace("BZ1", 1) == (f"GPIO{DEFAULTS.piezo.pin}", ["74AHCT125", "330"])
    assert trace("U1", 14) == ("5V", [])


def test_the_breadboard_takes_the_same_pins_as_the_add_on():
    taken = {end: start for end, start in wires("no-pcb-parts").items() if "Drivers" in end}
    assert len(taken) == 4
    for end, start in taken.items():
        number = pin_names(ADDON, "J1").index(end.removeprefix("Drivers: ")) + 1
        assert on_the_pi(start) == HEADER[number]


def test_no_header_pin_takes_two_wires_without_the_add_on():
    starts = [*wires("no-pcb-grid").values(), *wires("no-pcb-parts").values()]
    assert max(Counter(start for start in starts if start.startswith("Pi")).values()) == 1


def test_the_switch_breakouts_reach_the_firmwares_pins():
    starts = wires("no-pcb-grid")
    first = {end: start for end, start in starts.items() if start.startswith("Pi")}
    reached = {end.split()[-1]: on_the_pi(start) for end, start in first.items()}
    assert reached == {net.replace("RESET", "RST"): name for net, name in BUS.items()}
    for pad in ("MAIN", "RST"):
        for number in range(1, boards.SWITCH_BREAKOUT_COUNT):
            assert starts[f"Switch {number}: {pad}"] == f"Switch {number + 1}: {pad}"


def test_the_no_pcb_config_loads_and_matches_its_diagram():
    routes = {}
    for end, start in wires("no-pcb-grid").items():
        if "sensors" in end:
            switch, channel = start.split(": port ")
            address = bridged_address("no-pcb-grid", switch)
            routes[Hole(end[-2:])] = Route(address, int(channel))
    assert set(routes) == set(HOLES)
    assert config.load(NO_PCB).grid.holes == routes


def test_only_the_sensors_are_on_top_with_their_elements_at_the_pitch():
    top = {ref: row for ref, row in placements("strip").items() if row["Layer"] == "Top"}
    assert list(top) == ["U1", "U2", "U3", "U4"]
    for row, placed in enumerate(top.values()):
        x, y = centre(placed, boards.STRIP_SIZE)
        element = (x + boards.ELEMENT_OFFSET[0], y + boards.ELEMENT_OFFSET[1])
        assert element == pytest.approx((0, (1.5 - row) * reference.PITCH_MM), abs=0.001)
        assert float(placed["Rotation"]) == 0


@pytest.mark.parametrize("sensor", ["U1", "U2", "U3", "U4"])
def test_the_stated_axes_are_those_of_the_sensor_as_it_is_soldered(sensor):
    """Figure 7-1 of SLYS045A: X runs from pin 6 to pin 1, Y from pin 3 to pin 1, Z into the top."""
    pads = flashes("strip", "F_Cu.gtl")

    def heading(start, end):
        length = math.dist(pads[start], pads[end])
        return (
            *(round((b - a) / length, 3) for a, b in zip(pads[start], pads[end], strict=True)),
            0,
        )

    chip = {
        "x": heading((sensor, "6"), (sensor, "1")),
        "y": heading((sensor, "3"), (sensor, "1")),
        "z": (0, 0, -1),
    }
    chip |= {f"-{name}": tuple(-part for part in axis) for name, axis in chip.items()}
    a_to_e, row_1_to_4, up = (1, 0, 0), heading(("U1", "1"), ("U4", "1")), (0, 0, 1)
    assert [chip[name] for name in reference.SENSOR_AXES] == [a_to_e, row_1_to_4, up]


@pytest.mark.parametrize("board", ["strip", "addon"])
def test_each_part_is_placed_by_its_centre(board):
    """A socket's body sits a little to one side of its pins."""
    for ref, placed in placements(board).items():
        pads = flashes(board, "F_Cu.gtl" if placed["Layer"] == "Top" else "B_Cu.gbl")
        own = [at for (owner, pin), at in pads.items() if owner == ref and pin.isdigit()]
        middle = [sum(axis) / len(own) for axis in zip(*own, strict=True)]
        allowed = 1.05 if ref[0] in "JF" else 0.05
        assert math.dist(centre(placed, (0, 0)), middle) < allowed, ref


@pytest.mark.parametrize(("board", "circuit"), [("strip", STRIP), ("addon", ADDON)])
def test_an_assembly_house_gets_its_columns_and_every_part_once(board, circuit):
    bom, placed = rows(OUT / board / f"{board}-bom.csv"), placements(board)
    assert list(bom[0])[:4] == ["Comment", "Designator", "Footprint", "LCSC Part #"]
    assert list(placed["U1"]) == ["Designator", "Mid X", "Mid Y", "Layer", "Rotation"]
    fitted = {ref: part.part_number for ref, part in circuit.parts.items() if part.part_number}
    bought = [(ref, row["MPN"]) for row in bom for ref in row["Designator"].split(",")]
    assert sorted(bought) == sorted(fitted.items())
    assert placed.keys() == fitted.keys()


@pytest.mark.parametrize(
    ("board", "layer"), [("strip", "F_Cu.gtl"), ("strip", "B_Cu.gbl"), ("addon", "F_Cu.gtl")]
)
def test_each_side_with_surface_mount_parts_has_three_fiducials(board, layer):
    assert len(set(re.findall(r"%TO\.[CP],(FID\d+)", gerber(board, layer)))) == 3


@pytest.mark.parametrize("board", ["strip", "addon"])
def test_the_assembly_page_works_offline_and_carries_its_licence(board):
    page = (OUT / board / f"{board}-assembly.html").read_text(encoding="utf-8")
    assert "Permission is hereby granted" in page
    assert not re.search(r"<(script|link|img)[^>]+(src|href)=.http", page)


def test_nothing_on_the_underside_is_centred_near_a_hall_element():
    under = [row for row in placements("strip").values() if row["Layer"] == "Bottom"]
    places = [centre(row, boards.STRIP_SIZE) for row in under]
    assert min(math.dist(a, b) for a in places for b in boards.STRIP_SENSORS) > 4


@pytest.mark.parametrize(
    ("board", "size", "holes", "diameter"),
    [
        (
            "strip",
            boards.STRIP_SIZE,
            [
                (x + boards.STRIP_SIZE[0] / 2, y + boards.STRIP_SIZE[1] / 2)
                for x, y in boards.STRIP_HOLES
            ],
            boards.STRIP_HOLE_DIAMETER,
        ),
        ("addon", boards.ADDON_SIZE, boards.ADDON_HOLES, boards.ADDON_HOLE_DIAMETER),
    ],
)
def test_the_gerbers_have_the_outline_and_holes_that_the_cad_expects(board, size, holes, diameter):
    corners = re.findall(r"^X(-?\d+)Y(-?\d+)", gerber(board, "Edge_Cuts.gm1"), re.MULTILINE)
    assert tuple(max(map(int, axis)) / 1e6 for axis in zip(*corners, strict=True)) == size
    drills = gerber(board, "NPTH.drl")
    assert [float(tool) for tool in re.findall(r"T\d+C([\d.]+)", drills)] == [diameter]
    drilled = {(float(x), float(y)) for x, y in re.findall(r"X([\d.]+)Y([\d.]+)", drills)}
    assert drilled == set(holes)


def test_the_socket_meets_the_pis_header_the_right_way_round():
    """On the HAT drawing pin 1 is at the SD card's end of the inner row."""
    pads = flashes("addon", "F_Cu.gtl")
    assert [pads["J1", pin] for pin in ("1", "2", "40")] == [
        (8.37, 51.23),
        (8.37, 53.77),
        (56.63, 53.77),
    ]


@pytest.mark.parametrize(("board", "circuit"), [("strip", STRIP), ("addon", ADDON)])
def test_every_pad_of_the_board_is_on_its_schematics_net(board, circuit):
    layout = sexpr.parse((OUT / board / f"{board}.kicad_pcb").read_text(encoding="utf-8"))
    found = {
        (sexpr.child(part, "property")[2].strip('"'), int(pad[1].strip('"'))): net[2].strip('"')
        for part in sexpr.children(layout, "footprint")
        for pad in sexpr.children(part, "pad")
        for net in sexpr.children(pad, "net")
    }
    assert {pad: net.replace("{slash}", "/") for pad, net in found.items()} == circuit.nets


def test_the_parts_list_buys_every_soldered_part():
    fitted = [*STRIP.parts.values()] * reference.COLUMNS + [*ADDON.parts.values()]
    needed = Counter(part.part_number for part in fitted if part.part_number)
    listed = {row["part_number"]: count for row, count in quantities("pcb")}
    assert {number: listed.get(number) for number in needed} == needed


@pytest.mark.parametrize(("route", "prefix"), [("pcb", "pcb"), ("breakouts", "no-pcb")])
def test_the_parts_list_buys_every_lead_that_is_drawn(route, prefix):
    cables = drawn(f"{prefix}-grid", "data-cable") + drawn(f"{prefix}-parts", "data-cable")
    leads = Counter(cable["data-cable"] for cable in cables if "lead" in cable["data-cable"])
    assert {row["item"]: n for row, n in quantities(route) if row["item"] in leads} == leads


def test_the_parts_list_fills_the_firmwares_grid_and_rings():
    listed = {row["item"]: count for row, count in quantities("breakouts")}
    assert listed["Sensor breakout"] == listed["Tag"] == len(HOLES)
    for colour, count in reference.MARBLE_COUNTS.items():
        assert listed[f"{colour.title()} magnet"] == count
    assert listed["Switch breakout"] == boards.SWITCH_BREAKOUT_COUNT
    for pixels, count in Counter(DEFAULTS.rings.pixels).items():
        assert listed[f"LED ring, {pixels} pixels"] == count


def test_each_total_is_the_sum_of_its_routes_with_spares():
    listed = rows(FOLDER.parent / "parts.csv")
    totals = [row for row in listed if row["section"] == "Total"]
    parts = [row for row in listed if row not in totals]
    assert {row["route"] for row in parts} == {r for row in totals for r in row["route"].split()}
    for total in totals:
        assert Decimal(total["estimated_usd"]) == sum(
            (int(row["quantity"]) + int(row["spares"])) * Decimal(row["estimated_usd_each"])
            for row in parts
            if row["route"] in total["route"].split()
        )


def test_the_supply_and_the_fuse_have_a_quarter_to_spare():
    dark = sum(DEFAULTS.rings.pixels) * power.DARK_PIXEL_MA
    assert DEFAULTS.rings.budget_ma + dark <= 0.75 * 1000
    assert power.through_the_pi() <= 0.75 * 3000


def test_the_manuals_tables_are_current_and_its_links_lead_somewhere():
    manual = papers.MANUAL.read_text(encoding="utf-8")
    assert set(re.findall(r"computed: (\w+)", manual)) == set(papers.TABLES)
    assert papers.with_fresh_tables(manual) == manual
    links = re.findall(r"\]\(([^)#]+)", manual)
    assert [link for link in links if not (FOLDER.parent / link).exists()] == []
