"""Every sensor's reading: judged for `doctor`, and laid out for `watch`."""

from collections.abc import Callable, Iterator, Mapping
from math import hypot

from tagbox import reference
from tagbox.board import COLUMN_NAMES, Hole
from tagbox.config import FieldGridConfig
from tagbox.config.sections import GridConfig
from tagbox.doctor import marbles
from tagbox.doctor.findings import Finding, Findings, Verdict
from tagbox.drivers.grid import Grid, JammedBus, JammedSensor, Vector, axes_of
from tagbox.drivers.grid.switches import SwitchGridConfig
from tagbox.parts import Health, Message
from tagbox.sensing import Calibrated, Fields
from tagbox.sensing.grades import Grades
from tagbox.sensing.moment import ZERO, Moment, minus, moments
from tagbox.sensing.sensor import Sensor
from tagbox.sensing.unchanging import FEW

SCANS = 16  # enough for a driver to notice a frozen sensor
SCAN_S = 0.01
MARGIN_MT = 0.35  # a resting field this near a threshold will sooner or later cross it


class GridReadout:
    def __init__(
        self, grid: GridConfig, calibrated: bool, grades: Grades | None = None, bare: bool = False
    ) -> None:
        self._grid, self._grades = grid, grades
        self._test = marbles.OneMarbleTest() if bare else None
        self._zeroed = calibrated
        self._resting: dict[Hole, Moment] = {}
        self._strengths: dict[Hole, float | None] = {}
        self._seen: set[tuple[Hole, float | None]] = set()  # of a grid of switches
        self._fault: str | None = None
        self._zero = "less the calibration" if calibrated else "raw: measuring the empty board"

    def hear(self, message: Message) -> None:
        match message:
            case Fields(strengths):
                self._strengths = strengths
                self._seen.update(each for each in strengths.items() if isinstance(each[1], bool))
                self._resting = {h: m for h, m in message.moments.items() if h in message.still}
                if self._test and self._zeroed:
                    self._test.hear(message)
            case Health(_, fault):
                self._fault = fault
            case Calibrated(occupied=occupied) if occupied:
                self._zero = "raw: start with the board empty to take out the sensors' offsets"
            case Calibrated():
                self._zero, self._zeroed = "less the empty board", True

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
        suspect = f"! suspect magnet (above {reference.SUSPECT_MT})"
        if grades := self._grades:
            yield f"W white   B blue   K black   ? unsure   {suspect}"
            yield marbles.apart(grades)
            for hole in marbles.seated(grades, self._resting):
                if doubt := marbles.doubt(grades, hole, self._resting[hole]):
                    yield doubt
        elif self._test:
            yield f"* marble   {suspect}"
        elif isinstance(grid, FieldGridConfig):
            present, absent = grid.present_mt, grid.absent_mt
            yield f"* marble (above {present})   ? unsure (above {absent})   {suspect}"
        else:
            yield self._unchanged()
        if self._test and self._zeroed:
            yield from self._test.lines()
        if self._fault:
            yield self._fault

    def _unchanged(self) -> str:
        grid = self._grid
        idle = [hole for hole in grid.holes if not {(hole, True), (hole, False)} <= self._seen]
        if not idle:
            return "Every switch has read both full and empty."
        return f"Not changed yet: {_wired(grid, idle)}. Put a piece in, and take it out."

    def _cell(self, hole: Hole) -> str:
        grid, strength = self._grid, self._strengths.get(hole)
        if strength is None:
            return f"{'silent' if hole in self._strengths else '':>7}  "
        if not isinstance(grid, FieldGridConfig):
            return "   full *" if strength else "  empty  "
        if self._grades and strength <= reference.SUSPECT_MT:
            return f"{strength:7.2f} {self._initial(self._grades, hole)}"
        present = marbles.SEATED_MT if self._test and self._zeroed else grid.present_mt
        marks = (reference.SUSPECT_MT, "!"), (present, "*"), (grid.absent_mt, "?")
        return f"{strength:7.2f} {next((mark for level, mark in marks if strength > level), ' ')}"

    def _initial(self, grades: Grades, hole: Hole) -> str:
        moment = self._resting.get(hole)
        if moment is None or not marbles.seated(grades, {hole: moment}):
            return " "
        return "?" if marbles.doubt(grades, hole, moment) else grades.nearest(hole, moment).initial


def check_grid(
    grid: Grid,
    config: GridConfig,
    baselines: Mapping[Hole, Vector],
    sleep: Callable[[float], None],
    grades: Grades | None = None,
    left_out: frozenset[Hole] = frozenset(),
) -> Findings:
    """Holes that are `left_out` are read with the rest, but nothing is held against them."""
    sensors = [Sensor(hole, config) for hole in config.scan_order()]
    for sensor in sensors:
        stored = baselines.get(sensor.hole)
        sensor.rebase(stored and axes_of(grid).to_board(stored))
    errors = _scan(grid, sensors, sleep)
    in_play = [hole for hole in config.holes if hole not in left_out]
    answering = [sensor for sensor in sensors if sensor.reading is not None]
    alive = [sensor for sensor in answering if sensor.hole in in_play]
    if answering:
        verb = "inputs can be read" if isinstance(config, SwitchGridConfig) else "sensors answer"
        text, figures = f"{len(answering)} of {len(sensors)} {verb}.", map(_margin, answering)
        yield Finding(Verdict.OK, "grid", text, figures=tuple(sorted(figures)))
    if unjudged := ", ".join(sorted(left_out.intersection(config.holes))):
        text = f"Left out of play, and so not judged: {unjudged}."
        yield Finding(Verdict.NOTE, "grid", text, "The box's service menu puts a hole back.")
    # A driver finds a common cause from the whole pattern of silent holes, so it gets all or none.
    silent = {s.hole: errors.get(s.hole) for s in sensors if s not in answering}
    for advice in grid.diagnose(silent if silent.keys() - left_out else {}):
        yield Finding(Verdict.FAULT, "grid", *advice)
    if flaky := ", ".join(sensor.hole for sensor in alive if sensor.hole in errors):
        mend = "Look for a loose joint, a long cable or missing pull-ups."
        yield Finding(Verdict.WARN, "grid", f"Some reads failed at {flaky}.", mend)
    if config.needs_calibrating and (raw := [s.hole for s in alive if s.baseline is None]):
        where = "" if len(raw) == len(alive) else f" at {', '.join(raw)}"
        text = f"No calibration was found{where}, so fields include each sensor's offset."
        yield Finding(Verdict.NOTE, "grid", text, "The box's service menu calibrates.")
    if isinstance(config, FieldGridConfig):
        yield from _suspects(alive)
    if isinstance(config, FieldGridConfig) and grades:
        zeroed = [each for each in answering if each.baseline or not config.needs_calibrating]
        fields = {s.hole: minus(s.field, s.baseline or ZERO) for s in zeroed if s.field}
        judged = {hole: moment for hole, moment in moments(fields).items() if hole in in_play}
        yield from marbles.check_marbles(grades, judged)
        if in_play:
            yield from marbles.check_margins(grades, in_play)
    elif isinstance(config, FieldGridConfig):
        yield from _fields(alive, config.needs_calibrating)
    elif alive:
        full = ", ".join(sensor.hole for sensor in alive if sensor.full) or "none"
        yield Finding(Verdict.NOTE, "marbles", f"Holes that read full: {full}.")
        if isinstance(config, SwitchGridConfig):
            yield _odd_switches(config, alive)


def _margin(sensor: Sensor) -> str:
    if not isinstance(strength := sensor.strength, float):
        return f"{sensor.hole} {'full' if sensor.full else 'empty'}"
    spare = strength - sensor.present_mt if sensor.full else sensor.absent_mt - strength
    bare = hypot(*sensor.bare)
    return f"{sensor.hole} {strength:.2f} mT, margin {spare:.2f}, offset {bare:.2f}"


def _odd_switches(config: SwitchGridConfig, sensors: list[Sensor]) -> Finding:
    """One look cannot tell a dead switch from an empty hole, so this says what to suspect."""
    full = [sensor.hole for sensor in sensors if sensor.full]
    empty = [sensor.hole for sensor in sensors if not sensor.full]
    if not empty:
        text = f'If the board is empty, grid.full = "{config.full}" is the wrong way round.'
    elif not full:
        text = "A dead switch looks like an empty hole. Fill the board, and run this again."
    elif len(empty) <= len(full):
        text = f"If the board is full, a switch is dead or loose at {_wired(config, empty)}."
    else:
        text = f"If the board is empty, a switch is shorted or reversed at {_wired(config, full)}."
    return Finding(
        Verdict.NOTE, "grid", text, "Watch the sensors, or `tagbox watch grid`, shows each change."
    )


def _wired(grid: GridConfig, holes: list[Hole]) -> str:
    if isinstance(grid, SwitchGridConfig) and len(holes) <= FEW:
        return ", ".join(f"{hole} ({grid.wire(hole)})" for hole in holes)
    return ", ".join(holes)


def _scan(grid: Grid, sensors: list[Sensor], sleep: Callable[[float], None]) -> dict[Hole, OSError]:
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


def _suspects(sensors: list[Sensor]) -> Findings:
    for sensor in sensors:
        if (strength := sensor.strength or 0.0) > reference.SUSPECT_MT:
            reading = f"{sensor.hole} reads {strength:.1f} mT"
            text = f"{reading}: a suspect magnet, perhaps too strong to be safe if swallowed."
            mend = "Compare other marbles in that hole. This is a hint, never a safety test."
            yield Finding(Verdict.WARN, "marbles", text, mend)


def _fields(sensors: list[Sensor], needs_baseline: bool) -> Findings:
    seated = {}
    for sensor in sensors:
        strength = sensor.strength or 0.0
        low, high = sensor.absent_mt - MARGIN_MT, sensor.present_mt + MARGIN_MT
        reading = f"{sensor.hole} reads {strength:.1f} mT"
        if (sensor.baseline or not needs_baseline) and low < strength < high:
            mend = (
                "If it is empty, move steel away and calibrate. If the set is graded, measure the "
                "marbles in the service menu. If not, check the sensor's gap."
            )
            yield Finding(Verdict.WARN, "marbles", f"{reading}, too near its thresholds.", mend)
        elif sensor.present_mt < strength <= reference.SUSPECT_MT:
            seated[sensor.hole] = strength
    if seated:
        span = f"{min(seated.values()):.1f} to {max(seated.values()):.1f} mT"
        yield Finding(Verdict.OK, "marbles", f"{len(seated)} seated read well: {span}.")
    elif sensors and all(sensor.empty for sensor in sensors):
        text = "The board is empty. Fill it and run this again to check the magnets."
        yield Finding(Verdict.NOTE, "marbles", text)
