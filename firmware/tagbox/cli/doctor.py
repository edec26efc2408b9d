"""`tagbox doctor`: check the Pi and every part. Exits 1 if there is a fault."""

import argparse
import time
from collections import Counter
from contextlib import suppress
from importlib.metadata import distributions

from msgspec.structs import replace

from tagbox.cli import probing
from tagbox.config import Config, Mode
from tagbox.daemon.wiring import connect
from tagbox.doctor import Finding, Findings, Verdict
from tagbox.doctor.computer import Computer
from tagbox.doctor.parts import check_parts, check_sound
from tagbox.doctor.system import check_system
from tagbox.drivers.speakers import Speaker
from tagbox.errors import BadInput
from tagbox.reference import READER_PORT
from tagbox.sim.table import Table
from tagbox.store import read_setting

arguments = probing.options


def main(args: argparse.Namespace) -> int:
    verdicts = Counter[Verdict]()
    for finding in _examine(args, probing.chosen_config(args), Computer.this()):
        verdicts[finding.verdict] += 1
        print(finding, flush=True)
    faults, warnings = verdicts[Verdict.FAULT], verdicts[Verdict.WARN]
    print(f"\nFaults: {faults}. Warnings: {warnings}.", flush=True)
    return 1 if verdicts[Verdict.FAULT] else 0


def _examine(args: argparse.Namespace, config: Config, computer: Computer) -> Findings:
    if not args.sim:
        pygames = {name for name in ("pygame", "pygame-ce") if any(distributions(name=name))}
        yield from check_system(computer, config, pygames, args.data_dir)
    yield from check_sound(config, _chosen_speaker(args), computer.root)
    holder = computer.holder()
    for name, mode in config.modes.items():
        if mode is Mode.ABSENT:
            yield Finding(Verdict.NOTE, name, "Left out by the config.")
    untried = [name for name in config.modes if _out_of_reach(name, config, computer, bool(holder))]
    if untried:
        text = f"Not tried: {', '.join(untried)}."
        if holder:
            yield Finding(Verdict.WARN, "parts", f"{holder} {text}", holder.mend)
        else:
            yield Finding(Verdict.NOTE, "parts", text, "Add --sim to try simulated ones.")
        absent = {name: replace(getattr(config, name), mode=Mode.ABSENT) for name in untried}
        config = replace(config, **absent)
    table = Table(config, time.monotonic)
    for hole, marble in zip(config.grid.holes, table.marbles, strict=False):
        table.put(hole, marble)
    try:
        baselines = probing.baselines(args, config, table)
    except BadInput as trouble:
        baselines = {}
        yield Finding(Verdict.WARN, "store", str(trouble))
    yield from check_parts(connect(config, table), config, baselines, time.sleep)


def _chosen_speaker(args: argparse.Namespace) -> Speaker | None:
    with suppress(BadInput):  # an unreadable store is reported with the baselines
        return read_setting(args.data_dir, "speaker", Speaker, None)
    return None


def _out_of_reach(part: str, config: Config, computer: Computer, held: bool) -> bool:
    """Away from a Pi, a real part can be there only if it needs nothing of the header."""
    if config.modes[part] is not Mode.REAL:
        return False
    if computer.model is None:
        needs = config.needs(Mode.REAL)[part]
        on_header = needs.pins or needs.i2c_bus is not None or needs.serial_port == READER_PORT
        return part == "rings" or bool(on_header)
    return held
