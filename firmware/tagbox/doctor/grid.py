"""Every sensor's reading: judged for `doctor`, and laid out for `watch`."""

from collections.abc import Callable, Iterator, Mapping

from tagbox import reference
from tagbox.board import COLUMN_NAMES, Hole
from tagbox.config import FieldGridConfig, GridConfig
from tagbox.doctor import Finding, Findings, Verdict
from tagbox.drivers.grid import Grid, JammedBus, JammedSensor, Vector
from tagbox.parts import Health, Message
from tagbox.sensing import Calibrated, Fields
from tagbox.sensing.hole import HoleFilter

SCANS = 16  # enough for a driver to notice a frozen sensor
SCAN_S = 0.01
MARGIN_MT = 0.35  # a resting field this near a threshold will sooner or later cross it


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
        zero = f", {self._zero}" if grid.needs_calibrating else ""
        title = f"Field in mT{zero}" if isinstance(grid, FieldGridConfig) else "Full or empty"
        yield f"{title}. Ctrl+C stops."
        yield " " + "".join(f"{COLUMN_NAMES[column]:>7}  " for column in columns).rstrip()
        for row in sorted({hole.row for hole in grid.holes}):
            cells = "".join(self._cell(Hole.at(column, row)) for column in columns)
            yield f"{row + 1}{cells}".rstrip()
        if isinstance(grid, FieldGridConfig):
            yield (
                f"* marble (above {grid.present_mt})   ? unsure (above {grid.absent_mt})   "
                f"! suspect magnet (above {reference.SUSPECT_MT})"
            )
        if self._fault:
            yield self._fault

    def _cell(self, hole: Hole) -> str:
        grid, strength = self._grid, self._strengths.get(hole)
        if strength is None:
            return f"{'silent' if hole in self._strengths else '':>7}  "
        if not isinstance(grid, FieldGridConfig):
            return "   full *" if strength else "  empty  "
        marks = (reference.SUSPECT_MT, "!"), (grid.present_mt, "*"), (grid.absent_mt, "?")
        return f"{strength:7.2f} {next((mark for level, mark in marks if strength > level), ' ')}"


def check_grid(
    grid: Grid, config: GridConfig, baselines: Mapping[Hole, Vector], sleep: Callable[[float], None]
) -> Findings:
    sensors = [HoleFilter(hole, config) for hole in config.scan_order()]
    for sensor in sensors:
        sensor.rebase(baselines.get(sensor.hole))
    errors = _scan(grid, sensors, sleep)
    alive = [sensor for sensor in sensors if sensor.reading is not None]
    if alive:
        yield Finding(Verdict.OK, "grid", f"{len(alive)} of {len(sensors)} sensors answer.")
    for advice in grid.diagnose({s.hole: errors.get(s.hole) for s in sensors if s not in alive}):
        yield Finding(Verdict.FAULT, "grid", *advice)
    if flaky := ", ".join(sensor.hole for sensor in alive if sensor.hole in errors):
        mend = "Look for a loose joint, a long cable or missing pull-ups."
        yield Finding(Verdict.WARN, "grid", f"Some reads failed at {flaky}.", mend)
    if config.needs_calibrating and (raw := [s.hole for s in alive if s.baseline is None]):
        where = "" if len(raw) == len(alive) else f" at {', '.join(raw)}"
        text = f"No calibration was found{where}, so fields include each sensor's offset."
        yield Finding(Verdict.NOTE, "grid", text, "The box's service menu calibrates.")
    if isinstance(config, FieldGridConfig):
        yield from _fields(alive, config.needs_calibrating)
    elif alive:
        full = ", ".join(sensor.hole for sensor in alive if sensor.full) or "none"
        yield Finding(Verdict.NOTE, "marbles", f"Holes that read full: {full}.")


def _scan(
    grid: Grid, sensors: list[HoleFilter], sleep: Callable[[float], None]
) -> dict[Hole, OSError]:
    """Leave each sensor with its last reading, and give each hole's last error."""
    errors: dict[Hole, OSError] = {}
    for _ in range(SCANS):
        for sensor in sensors:
            try:
                if not isinstance(errors.get(sensor.hole), JammedSensor):
                    sensor.reading = grid.read(sensor.hole)
            except JammedBus as jam:
                for each in sensors:
                    errors[each.hole], each.reading = jam, None
                return errors
            except JammedSensor as error:
                errors[sensor.hole], sensor.reading = error, None
            except OSError as error:
                errors[sensor.hole] = error
        sleep(SCAN_S)
    return errors


def _fields(sensors: list[HoleFilter], needs_baseline: bool) -> Findings:
    seated = {}
    for sensor in sensors:
        strength = sensor.strength or 0.0
        low, high = sensor.absent_mt - MARGIN_MT, sensor.present_mt + MARGIN_MT
        reading = f"{sensor.hole} reads {strength:.1f} mT"
        if strength > reference.SUSPECT_MT:
            text = f"{reading}: a suspect magnet, perhaps too strong to be safe if swallowed."
            mend = "Compare other marbles in that hole. This is a hint, never a safety test."
            yield Finding(Verdict.WARN, "marbles", text, mend)
        elif (sensor.baseline or not needs_baseline) and low < strength < high:
            mend = "If it is empty, move steel away and calibrate. If not, check the sensor's gap."
            yield Finding(Verdict.WARN, "marbles", f"{reading}, too near its thresholds.", mend)
        elif strength > sensor.present_mt:
            seated[sensor.hole] = strength
    if seated:
        span = f"{min(seated.values()):.1f} to {max(seated.values()):.1f} mT"
        yield Finding(Verdict.OK, "marbles", f"{len(seated)} seated read well: {span}.")
    elif sensors and all(sensor.empty for sensor in sensors):
        text = "The board is empty. Fill it and run this again to check the magnets."
        yield Finding(Verdict.NOTE, "marbles", text)
