"""Every sensor's reading: judged for `doctor`, and laid out for `watch`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from tagbox import reference
from tagbox.board import COLUMN_NAMES, Hole
from tagbox.config import GridConfig
from tagbox.doctor import Finding, Findings, Verdict
from tagbox.drivers.grid import JammedBus, JammedSensor, Sensors, SilentSwitch
from tagbox.drivers.grid.tmag5273 import STUCK_AFTER, Vector, WrongChip
from tagbox.parts import Health, Message
from tagbox.sensing import Calibrated, Fields
from tagbox.sensing.hole import HoleFilter


class GridReadout:
    def __init__(self, grid: GridConfig, calibrated: bool) -> None:
        self._grid = grid
        self._strengths: dict[Hole, float | None] = {}
        self._fault: str | None = None
        self._zero = "less the calibration" if calibrated else "raw: measuring the empty board"

    def hear(self, message: Message) -> None:
        match message:
            case Fields(strengths):
                self._strengths = strengths
            case Health(_, fault):
                self._fault = fault
            case Calibrated(occupied=occupied) if occupied:
                self._zero = "raw: start with the board empty to take out the sensors' offsets"
            case Calibrated():
                self._zero = "less the empty board"

    def lines(self) -> Iterator[str]:
        grid = self._grid
        columns = sorted({hole.column for hole in grid.holes})
        yield f"Field in mT, {self._zero}. Ctrl+C stops."
        yield " " + "".join(f"{COLUMN_NAMES[column]:>7}  " for column in columns).rstrip()
        for row in sorted({hole.row for hole in grid.holes}):
            cells = "".join(self._cell(Hole.at(column, row)) for column in columns)
            yield f"{row + 1}{cells}".rstrip()
        yield (
            f"* marble (above {grid.present_mt})   ? unsure (above {grid.absent_mt})   "
            f"! suspect magnet (above {reference.SUSPECT_MT})"
        )
        if self._fault:
            yield self._fault

    def _cell(self, hole: Hole) -> str:
        strength = self._strengths.get(hole)
        if strength is None:
            return f"{'silent' if hole in self._strengths else '':>7}  "
        grid = self._grid
        marks = (reference.SUSPECT_MT, "!"), (grid.present_mt, "*"), (grid.absent_mt, "?")
        return f"{strength:7.2f} {next((mark for level, mark in marks if strength > level), ' ')}"


SCANS = STUCK_AFTER + 4
SCAN_S = 0.01
MARGIN_MT = 0.35  # a resting field this near a threshold will sooner or later cross it
BRIDGE = "Look for a solder bridge from SDA or SCL to ground."


def check_grid(
    sensors: Sensors,
    grid: GridConfig,
    baselines: Mapping[Hole, Vector],
    sleep: Callable[[float], None],
) -> Findings:
    watches = {hole: HoleFilter(hole, grid) for hole in sensors.holes}
    for hole, watch in watches.items():
        watch.rebase(baselines.get(hole))
    errors: dict[Hole, OSError] = {}
    try:
        sensors.open()
    except OSError as error:
        mend = "Mend I²C and the groups, as above."
        yield Finding(Verdict.FAULT, "grid", f"Cannot open {error}.", mend)
        return
    for _ in range(SCANS):
        for hole, watch in watches.items():
            if isinstance(errors.get(hole), JammedSensor):
                continue
            try:
                sample = sensors.read(hole)
                watch.field = sample[0] if sample else None
            except JammedBus as jam:
                yield _jammed(jam, grid)
                return
            except JammedSensor as error:
                errors[hole], watch.field = error, None
            except OSError as error:
                errors[hole] = error
        sleep(SCAN_S)
    alive = [watch for watch in watches.values() if watch.field is not None]
    silent = {hole: errors.get(hole) for hole, watch in watches.items() if watch.field is None}
    if alive:
        yield Finding(Verdict.OK, "grid", f"{len(alive)} of {len(watches)} sensors answer.")
    yield from _silences(silent, grid)
    if flaky := [watch.hole for watch in alive if watch.hole in errors]:
        mend = "Look for a loose joint, a long cable or missing pull-ups."
        yield Finding(Verdict.WARN, "grid", f"Some reads failed at {_names(flaky)}.", mend)
    yield from _fields(alive)


def _jammed(jam: JammedBus, grid: GridConfig) -> Finding:
    if jam.despite_reset:
        text = "The bus is held low, and resetting the switches does not free it."
        mend = f"{BRIDGE} Add the strips one at a time, and check the reset wire."
    elif all(route.switch is None for route in grid.holes.values()):
        text, mend = "The bus is held low.", BRIDGE
    else:
        blame = f", perhaps by {jam.suspect}" if jam.suspect else ""
        text = f"The bus is held low{blame}, and there is no working reset line to free it."
        mend = f"{BRIDGE} Wire the switches' reset to a GPIO, and name it in grid.reset_pin."
    return Finding(Verdict.FAULT, "grid", text, mend)


def _silences(silent: Mapping[Hole, OSError | None], grid: GridConfig) -> Findings:
    groups: dict[tuple[str, str], list[Hole]] = defaultdict(list)
    for hole, error in silent.items():
        groups[_diagnose(error, grid)].append(hole)
    if sum(isinstance(error, SilentSwitch) for error in silent.values()) == len(grid.holes):
        mend = "Check the grid's cable: 3.3 V, ground, SDA, SCL, and that reset is pulled high."
        yield Finding(Verdict.FAULT, "grid", "No switch answers.", mend)
        return
    for (cause, mend), holes in groups.items():
        yield Finding(Verdict.FAULT, "grid", f"{_names(holes)}: {cause}.", mend)


def _diagnose(error: OSError | None, grid: GridConfig) -> tuple[str, str]:
    if isinstance(error, SilentSwitch):
        return f"a strip is missing; {error}", "Check its cable and its address jumpers."
    if isinstance(error, WrongChip):
        return str(error), "Check the part, and grid.sensor_address."
    if isinstance(error, JammedSensor):
        return "the bus is held low by this sensor or its channel", BRIDGE
    if error is None:
        mend = "Unplug the box and try again. If it persists, check its 3.3 V and its capacitor."
        return "the sensor answers, but is not measuring", mend
    return (
        f"no sensor answers at {grid.sensor_address:#04x}",
        "Reflow its joints, and check which way round it is, and grid.sensor_address.",
    )


def _fields(watches: list[HoleFilter]) -> Findings:
    if raw := [watch.hole for watch in watches if watch.baseline is None]:
        where = "" if len(raw) == len(watches) else f" at {_names(raw)}"
        text = f"No calibration was found{where}, so fields include each sensor's offset."
        yield Finding(Verdict.NOTE, "grid", text, "The box's service menu calibrates.")
    seated = {}
    for watch in watches:
        strength = watch.strength or 0.0
        low, high = watch.absent_mt - MARGIN_MT, watch.present_mt + MARGIN_MT
        reading = f"{watch.hole} reads {strength:.1f} mT"
        if strength > reference.SUSPECT_MT:
            text = f"{reading}: a suspect magnet, perhaps too strong to be safe if swallowed."
            mend = "Compare other marbles in that hole. This is a hint, never a safety test."
            yield Finding(Verdict.WARN, "marbles", text, mend)
        elif watch.baseline and low < strength < high:
            mend = "If it is empty, move steel away and calibrate. If not, check the sensor's gap."
            yield Finding(Verdict.WARN, "marbles", f"{reading}, too near its thresholds.", mend)
        elif strength > watch.present_mt:
            seated[watch.hole] = strength
    if seated:
        span = f"{min(seated.values()):.1f} to {max(seated.values()):.1f} mT"
        yield Finding(Verdict.OK, "marbles", f"{len(seated)} seated read well: {span}.")
    elif watches and all(watch.empty for watch in watches):
        text = "The board is empty. Fill it and run this again to check the magnets."
        yield Finding(Verdict.NOTE, "marbles", text)


def _names(holes: Iterable[Hole]) -> str:
    return ", ".join(holes)
