"""Reads every sensor, to tell a missing strip from a bad joint, and a good magnet from a bad."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from tagbox import reference
from tagbox.board import Hole
from tagbox.config.settings import Grid
from tagbox.devices.grid import JammedBus, JammedSensor, Sensors, SilentSwitch
from tagbox.devices.tmag5273 import STUCK_AFTER, Vector, WrongChip
from tagbox.doctor.finding import Finding, Findings, Verdict
from tagbox.sensing.hole import Watch

SCANS = STUCK_AFTER + 4
SCAN_S = 0.01
MARGIN_MT = 0.35  # a resting field this near a threshold will sooner or later cross it
BRIDGE = "Look for a solder bridge from SDA or SCL to ground."


def check_grid(
    sensors: Sensors, grid: Grid, baselines: Mapping[Hole, Vector], sleep: Callable[[float], None]
) -> Findings:
    watches = {hole: Watch(hole, grid) for hole in sensors.holes}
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


def _jammed(jam: JammedBus, grid: Grid) -> Finding:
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


def _silences(silent: Mapping[Hole, OSError | None], grid: Grid) -> Findings:
    groups: dict[tuple[str, str], list[Hole]] = defaultdict(list)
    for hole, error in silent.items():
        groups[_diagnose(error, grid)].append(hole)
    if sum(isinstance(error, SilentSwitch) for error in silent.values()) == len(grid.holes):
        mend = "Check the grid's cable: 3.3 V, ground, SDA, SCL, and that reset is pulled high."
        yield Finding(Verdict.FAULT, "grid", "No switch answers.", mend)
        return
    for (cause, mend), holes in groups.items():
        yield Finding(Verdict.FAULT, "grid", f"{_names(holes)}: {cause}.", mend)


def _diagnose(error: OSError | None, grid: Grid) -> tuple[str, str]:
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


def _fields(watches: list[Watch]) -> Findings:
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
