"""The add-on board's circuit: the Pi's header out to keyed sockets, with the drivers between."""

from hardware.electronics import Point, components
from hardware.electronics.sheet import ABOVE, Pin, Sheet
from hardware.electronics.signals import (
    CONNECTORS,
    GND,
    GPIOS,
    HEADER_PINS,
    HEADER_SUPPLIES,
    V3,
    V5,
    header_pin,
)
from tagbox import reference

# Each buffer's enable, input and output pins.
GATES = {1: (1, 2, 3), 2: (4, 5, 6), 3: (10, 9, 8), 4: (13, 12, 11)}
STRIP_SUPPLY = "STRIP_3V3"
BUTTON_RESISTORS = {name: f"R{n}" for n, name in enumerate(reference.BUTTON_PINS, 6)}


def draw() -> Sheet:
    sheet = Sheet("addon", "tagbox add-on board")
    for part in (_header, _strips, _sensor_supply, _reader, _rings, _piezo, _buttons, _spare_gates):
        part(sheet)
    return sheet


def _header(sheet: Sheet) -> None:
    sheet.block("Raspberry Pi", (6, 6), (48, 39))
    pins = sheet.place("J1", components.PI_SOCKET, (26, 22), caption=(-12, -11.8))
    used = {header_pin(signal): signal for signal in GPIOS}
    for number in HEADER_PINS:
        if number in used:
            sheet.connect(pins[number], used[number])
        else:
            sheet.unused(pins[number])
    for net, numbers in HEADER_SUPPLIES.items():
        sheet.connect(pins[numbers[0]], net, 1)
    sheet.note((7, 37), "The SPI driver also claims GPIO 7, 8, 9 and 11: leave them free.")


def _socket(sheet: Sheet, name: str, at: Point) -> dict[str, Pin]:
    ref, nets = CONNECTORS[name]
    part = components.SOCKETS[len(nets)]._replace(value=name.upper())
    pins = sheet.place(ref, part, at)
    return {net: pins[number] for number, net in enumerate(nets, 1)}


def _in_series(sheet: Sheet, ref: str, to: Pin, steps: float, caption: Point = ABOVE) -> Pin:
    """Put 330 ohms some way to the left of a pin, and give the resistor's free end."""
    resistor = sheet.place(ref, components.AXIAL_330, to.out(steps), angle=90, caption=caption)
    sheet.wire(resistor[2], to)
    return resistor[1]


def _strips(sheet: Sheet) -> None:
    sheet.block("Sensor strips", (49, 6), (80, 22))
    pins = _socket(sheet, "strips", (74, 13))
    sheet.connect(pins[V3], STRIP_SUPPLY, 7)
    for net in ("SDA", GND, "SCL"):
        sheet.connect(pins[net], net, 5 if net == GND else 3)
    sheet.connect(_in_series(sheet, "R1", pins["RESET"], 12), "RESET")
    sheet.label(pins["RESET"].out(7), "STRIP_RESET")
    sheet.note((50, 19), "Each strip pulls RESET up. R1 guards the pin\nagainst a mirrored cable.")


def _sensor_supply(sheet: Sheet) -> None:
    sheet.block("The strips' supply", (63, 40), (111, 52.5))
    pins = sheet.place("U2", components.LOAD_SWITCH, (96, 45), caption=(-1, -3.6))
    supply, ground, enable, slew, discharge, output = (pins[number] for number in range(1, 7))
    sheet.connect(supply, V3, 15)
    sheet.connect(ground, GND, 0)
    sheet.connect(output, STRIP_SUPPLY, 7)
    sheet.wire(discharge, discharge.out(1), output.out(1))
    capacitor = sheet.place("C4", components.CHIP_10N, (86, 45.5), caption=(-2.8, -0.4))
    sheet.wire(slew, (89, 45), (89, 47), capacitor[2])
    pull_up = sheet.place("R10", components.CHIP_10K, (79, 45.5))
    sheet.wire(enable, (91, 48), (72, 48))
    sheet.wire(pull_up[2], (79, 48))
    sheet.label((72, 48), "GRID_ON")
    for end in (capacitor[1], pull_up[1]):
        sheet.wire(end, (end.at[0], supply.at[1]))
    sheet.note(
        (64, 50.8), "On unless the pin is low. C4 slows the rise, and QOD drains the strips."
    )


def _reader(sheet: Sheet) -> None:
    sheet.block("Reader", (49, 23), (80, 39))
    for net, pin in _socket(sheet, "reader", (74, 29)).items():
        sheet.connect(pin, net, 6 if net in (V3, GND) else 4)
    reservoir = sheet.place("C3", components.READER_RESERVOIR, (54, 30.5), caption=(1.3, -0.4))
    sheet.connect(reservoir[1], V3, 0)
    sheet.connect(reservoir[2], GND, 0)
    sheet.note((50, 36), "PN532 in HSU mode. Pin 3 goes to its TXD (SDA),\npin 4 to its RXD (SCL).")


def _driver(sheet: Sheet, unit: int, net: str, pull_down: str, to: Pin) -> None:
    """A buffer that lifts a GPIO to 5 V, and stays low while the Pi boots."""
    enable, source, output = GATES[unit]
    gate = sheet.place("U1", components.BUFFER, to.out(5), unit=unit, caption=(0, -2.6))
    sheet.wire(gate[output], to)
    sheet.connect(gate[enable], GND, 1.5)
    sheet.connect(gate[source], net, 7)
    x, y = gate[source].out(3)
    resistor = sheet.place(pull_down, components.AXIAL_10K, (x, y + 2.5))
    sheet.wire(resistor[1], (x, y))
    sheet.connect(resistor[2], GND, 0)


def _rings(sheet: Sheet) -> None:
    sheet.block("LED rings", (6, 40), (62, 63))
    pins = _socket(sheet, "rings", (56, 54))
    _driver(sheet, 1, "LED", "R2", _in_series(sheet, "R3", pins["LED"], 24))
    sheet.label(pins["LED"].out(18), "RING_DATA")
    sheet.wire(pins[GND], pins[GND].out(1))
    sheet.connect(Pin(pins[GND].out(1), (0, 1)), GND, 3)
    fuse = sheet.place("F1", components.FUSE, (38, 46), angle=90, caption=(-1.3, -2))
    reservoir = sheet.place("C1", components.RESERVOIR, (46, 48.5), caption=(1.3, -0.4))
    sheet.connect(fuse[1], V5, 2)
    sheet.wire(fuse[2], pins[V5].out(1), pins[V5])
    sheet.label((41, 46), "RING_5V")
    sheet.wire(reservoir[1], (46, 46))
    sheet.connect(reservoir[2], GND, 0)
    sheet.note((7, 61), f"The firmware holds the rings to {reference.LED_BUDGET_MA} mA.")


def _piezo(sheet: Sheet) -> None:
    sheet.block("Piezo", (63, 53), (111, 65))
    piezo = sheet.place("BZ1", components.PIEZO, (100, 58), caption=(2.5, -0.4))
    _driver(sheet, 4, "PIEZO", "R4", _in_series(sheet, "R5", piezo[1], 7))
    sheet.wire(piezo[2], piezo[2].out(1))
    sheet.connect(Pin(piezo[2].out(1), (0, 1)), GND, 2)
    sheet.note((64, 63.8), "A bare piezo element only: never a magnetic buzzer or a speaker.")


def _buttons(sheet: Sheet) -> None:
    sheet.block("Buttons", (81, 6), (111, 39))
    for index, (name, resistor) in enumerate(BUTTON_RESISTORS.items()):
        pins = _socket(sheet, name, (104, 13 + 6 * index))
        sheet.connect(_in_series(sheet, resistor, pins[name.upper()], 9), name.upper())
        sheet.connect(pins[GND], GND, 1)
    sheet.note((82, 36), "Each closes to ground, against the Pi's own pull-up.")


def _spare_gates(sheet: Sheet) -> None:
    sheet.block("U1's supply and spare gates", (6, 64), (62, 77.5))
    for unit, x in ((2, 16), (3, 30)):
        enable, source, output = GATES[unit]
        gate = sheet.place("U1", components.BUFFER, (x, 71), unit=unit, caption=(0, -2.6))
        sheet.wire(gate[source], (x - 4, 74.5), gate[enable].out(1))
        sheet.connect(gate[enable], GND, 1.5)
        sheet.unused(gate[output])
    supply = sheet.place("U1", components.BUFFER, (48, 70), unit=5, angle=90, caption=(-2, -3.8))
    capacitor = sheet.place("C2", components.DISC_100N, (48, 75), angle=90, caption=(2, 0.8))
    for pin, end, net in ((supply[14], capacitor[1], V5), (supply[7], capacitor[2], GND)):
        sheet.connect(pin, net, 2)
        sheet.wire(end, pin.out(1))
