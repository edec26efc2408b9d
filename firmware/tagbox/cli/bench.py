"""`tagbox bench`: each group of figures is measured in a process of its own."""

import os
import pkgutil
import sys
from argparse import ArgumentParser, Namespace
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tagbox.bench import Figure
from tagbox.errors import BadInput

GROUPS = {
    "moves": "play:measure_moves",
    "frames": "play:measure_frames",
    "stops": "play:measure_stops",
    "starts": "starts:measure",
    "processor": "pi:measure_processor",
    "rings": "pi:measure_rings",
    "memory": "play:measure_memory",
    "phones": "play:measure_phones",
}
QUICK = 0.05


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--only", choices=GROUPS, action="append", help="just this group")
    parser.add_argument("--quick", action="store_true", help="a twentieth of the samples")


def main(args: Namespace) -> int:
    if sys.platform != "linux":
        raise BadInput("the benchmark needs Linux")
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, Python {sys.version.split()[0]}")
    missed = False
    for group in args.only or GROUPS:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            for figure in process.submit(_measure, group, QUICK if args.quick else 1).result():
                print(_row(figure), flush=True)
                missed |= figure.missed
    return 1 if missed else 0


def _measure(group: str, scale: float) -> list[Figure]:
    figures: list[Figure] = pkgutil.resolve_name(f"tagbox.bench.{GROUPS[group]}")(scale)
    return figures


def _row(figure: Figure) -> str:
    target = "" if figure.target is None else f"target {figure.target:g}"
    verdict = "  MISSED" if figure.missed else ""
    return f"{figure.name:58}{figure.value:8.2f} {figure.unit:3} {target}{verdict}"
