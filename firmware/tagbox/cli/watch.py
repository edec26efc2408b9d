"""`tagbox watch`: live readings from the grid or the reader, until stopped."""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any, TypeVar

from msgspec.structs import replace

from tagbox.board import Hole
from tagbox.cli import doctor
from tagbox.config import Config, Mode
from tagbox.daemon.wiring import connect
from tagbox.doctor.computer import Computer
from tagbox.doctor.grid import GridReadout
from tagbox.drivers.grid.gpio import GpioConfig
from tagbox.drivers.grid.tmag5273 import SENSOR_ADDRESSES, Tmag5273Config
from tagbox.errors import BadInput
from tagbox.parts import Health, Message, Part
from tagbox.sensing import Fields, GridOrders, Pace, Tapped
from tagbox.sensing.grid import GridPart
from tagbox.sensing.reader import ReaderPart
from tagbox.sim.table import Table

AS_CONFIGURED = "configured"
HAND_S = 0.5
PIPED_FRAME_S = 1.0

_Orders = TypeVar("_Orders")


def arguments(parser: argparse.ArgumentParser) -> None:
    parts = parser.add_subparsers(metavar="PART", required=True)
    grid = parts.add_parser("grid", help="show each hole's reading")
    grid.set_defaults(watch=_grid)
    doctor.arguments(grid)
    alone = grid.add_mutually_exclusive_group()
    alone.add_argument(
        "--pin",
        type=int,
        choices=range(2, 28),
        metavar="N",
        help="one Hall or reed switch on this BCM pin, low when full, whatever the config says",
    )
    alone.add_argument(
        "--bare",
        nargs="?",
        const=AS_CONFIGURED,
        choices=[*map(hex, SENSOR_ADDRESSES), AS_CONFIGURED],
        metavar="ADDRESS",
        help="one sensor with no switch, at 0x35, 0x22, 0x78 or 0x44 (default: as configured)",
    )
    reader = parts.add_parser("reader", help="print the UID of each marble tapped")
    reader.set_defaults(watch=_reader)
    doctor.arguments(reader, data=False)
    reader.add_argument("--port", help="the serial port (default: as configured)")


def main(args: argparse.Namespace) -> int:
    pin = getattr(args, "pin", None)
    args.watch(args, doctor.chosen_config(args) if pin is None else _one_switch(pin, args.sim))
    return 0


def _one_switch(pin: int, simulated: bool) -> Config:
    grid = GpioConfig(Mode.SIMULATED if simulated else Mode.REAL, "gpio", {Hole.A1: pin})
    return Config(grid).with_mode(Mode.ABSENT, "reader", "buttons", "rings", "piezo")


def _reader(args: argparse.Namespace, config: Config) -> None:
    if args.port is not None and args.sim:
        raise BadInput("--port names a real reader. Leave out either it or --sim.")
    if args.port in (None, config.reader.needs().serial_port):
        _refuse_if_held(config.reader.mode)
    if args.port is not None:
        if not hasattr(config.reader, "port"):
            raise BadInput(f"The driver {config.reader.driver} has no port. Leave out --port.")
        changes: dict[str, Any] = {"mode": Mode.REAL, "port": args.port}
        config = replace(config, reader=replace(config.reader, **changes))
    table = Table(config, time.monotonic)
    if (reader := connect(config, table).reader) is None:
        absent = 'reader.mode is "absent" in the config. Change it, or give --port.'
        raise BadInput(config.reader.failure or absent)
    try:
        reader.open()
    except OSError as error:
        serial = config.reader.needs().serial_port
        mend = "Name the reader's port with --port." if serial else "Try `tagbox doctor`."
        raise BadInput(f"Cannot open {error}. {mend}") from None

    def hand(beat: int) -> None:
        table.cup = None if beat % 2 else table.marbles[beat // 2 % len(table.marbles)]

    print("Put a marble in the cup. Ctrl+C stops.", file=sys.stderr)
    for message in _news(ReaderPart(reader), True, hand):
        match message:
            case Tapped(uid):
                print(uid, flush=True)
            case Health(_, fault):
                print(fault or "The reader answers again.", file=sys.stderr)


def _grid(args: argparse.Namespace, config: Config) -> None:
    _refuse_if_held(config.grid.mode)
    if args.bare is not None:
        if not isinstance(config.grid, Tmag5273Config):
            raise BadInput(f"--bare is for a TMAG5273, but grid.driver is {config.grid.driver}.")
        address = config.grid.sensor_address if args.bare == AS_CONFIGURED else int(args.bare, 16)
        config = replace(config, grid=config.grid.alone(address))
    testing = args.bare is not None
    table = Table(config, time.monotonic, graded=testing)
    if (grid := connect(config, table).grid) is None:
        absent = 'grid.mode is "absent" in the config. Change it to watch the grid.'
        raise BadInput(config.grid.failure or absent)
    try:
        grid.open()
    except OSError as error:
        raise BadInput(f"Cannot open {error}. Try `tagbox doctor`, or --sim.") from None
    try:
        baselines = {} if testing else doctor.stored_baselines(args, config, table)
    except BadInput as trouble:
        baselines = {}
        print(trouble, file=sys.stderr)

    def hand(beat: int) -> None:
        holes = config.grid.scan_order()
        place = beat // 4 % len(holes)
        if beat % 4 == 3 and holes[place] in table.seated:
            table.lift(holes[place])
        elif beat % 4 == 3:
            table.put(holes[place], table.marbles[-1 if testing else place])

    calibration = int(config.grid.needs_calibrating and not baselines)
    orders = GridOrders(Pace.LIVE, baselines, calibration=calibration)
    grades = None if testing else doctor.stored_grades(args, config)
    readout = GridReadout(config.grid, bool(baselines), grades, testing)
    _show(readout, _news(GridPart(config.grid, grid), orders, hand))


def _show(readout: GridReadout, news: Iterator[Message]) -> None:
    """A terminal is redrawn in place. Anything else gets a frame a second."""
    due = 0.0
    for message in news:
        readout.hear(message)
        if not isinstance(message, Fields):
            continue
        if sys.stdout.isatty():
            lines = "".join(f"{line}\x1b[K\n" for line in readout.lines())
            print(f"\x1b[H{lines}\x1b[J", end="", flush=True)
        elif time.monotonic() >= due:
            due = time.monotonic() + PIPED_FRAME_S
            print(*readout.lines(), "", sep="\n", flush=True)


def _refuse_if_held(mode: Mode) -> None:
    if mode is Mode.REAL and (holder := Computer.this().holder()):
        raise BadInput(f"{holder} {holder.mend}")


def _news(part: Part[_Orders], orders: _Orders, hand: Callable[[int], None]) -> Iterator[Message]:
    """Run a part for ever. `hand` moves the simulated marbles, to give something to see."""
    beat, beat_due = 0, 0.0
    with closing(part):
        while True:
            now = time.monotonic()
            if now >= beat_due:
                hand(beat)
                beat, beat_due = beat + 1, now + HAND_S
            messages, due = part.step(now, orders)
            yield from messages
            time.sleep(max(0.0, due - time.monotonic()))
