"""Write the cutting and printing files for a sheet, kerf and screen, and check them."""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

import msgspec

from hardware.cad import assembly, checks, deck, jolt, layout, leads, prints, sheets, solids
from hardware.cad.stock import LIMITS, Stock
from tagbox import reference

GAP_ERROR = 0.05  # the meshes' facets account for this much
CUTTING_ERROR = 0.02
LEAST_TURN = 330  # every seat at the table, and never a whole turn
LEAST_THROW = 210  # degrees a second: half as fast again as a brisk turn


class Report(msgspec.Struct):
    stock: Stock
    seat_diameter: float
    size: tuple[float, float]
    sheets: dict[str, list[str]] = {}
    print_cm3: dict[str, float] = {}
    gaps: dict[str, tuple[float, float]] = {}
    free_turn: int = 0
    throwing_speed: int = 0
    leads: dict[str, int] = {}
    counts: dict[str, dict[str, int]] = {}
    faults: list[str] = []


def cut(report: Report, folder: Path) -> None:
    stock, pieces = report.stock, assembly.pieces(report.stock)
    report.faults += [f"the {p.name} has a sliver" for p in pieces if not checks.is_sound(p)]
    named = {"coupon": sheets.nest(deck.coupon(stock))[0]}
    numbers: Counter[str] = Counter()
    for sheet in sheets.nest(pieces):
        material = sheet[0].material
        numbers[material] += 1
        named[f"{material}-{numbers[material]}"] = sheet
    for name, sheet in named.items():
        sheets.write(sheet, stock.kerf, folder / name)
        report.sheets[name] = [piece.name for piece in sheet]
        if (
            error := checks.cutting_error(folder / f"{name}.dxf", sheet, stock.kerf)
        ) > CUTTING_ERROR:
            report.faults.append(f"{name}.dxf cuts {error:.2f} mm from the design")


def model(report: Report, folder: Path) -> None:
    for name, part in prints.parts(report.stock).items():
        prints.write(name, part, folder)
        report.print_cm3[name] = round(part.volume / 1000, 1)
        if not checks.is_watertight(folder / f"{name}.stl"):
            report.faults.append(f"{name}.stl is not watertight")


def assemble(report: Report, folder: Path) -> None:
    builds = assembly.builds(report.stock, solids.from_folder(folder))
    for name, items in builds.items():
        report.faults += [f"{name}: {pair} collide" for pair in checks.collisions(items)]
        gaps = checks.gaps(items)
        report.gaps[name] = (round(min(gaps), 2), round(max(gaps), 2))
        if max(abs(gap - reference.GAP_MM) for gap in gaps) > GAP_ERROR:
            report.faults.append(f"{name}: the gap is {min(gaps):.2f} to {max(gaps):.2f} mm")
        if bare := checks.bare_sensors(items):
            report.faults.append(f"{name}: {bare} sensors are bare")
        counts = Counter(item.name for item in items if item.finish != "room")
        report.counts[name] = dict(sorted(counts.items()))
    handle(report, builds["box with strips"])


def handle(report: Report, box: list[solids.Item]) -> None:
    """Turn the box, and open it."""
    report.free_turn = checks.free_turn(box)
    if not LEAST_TURN <= report.free_turn < 360:
        report.faults.append(f"the box turns {report.free_turn}°")
    report.throwing_speed = jolt.throwing_speed(report.stock, box)
    if report.throwing_speed < LEAST_THROW:
        report.faults.append(f"the stop throws a marble at {report.throwing_speed}°/s")
    if not checks.is_fenced(box):
        report.faults.append("a loose marble can roll off the deck")
    report.leads = leads.needed(report.stock)
    for name in leads.too_short(report.leads):
        report.faults.append(f"the open deck needs {report.leads[name]} mm of lead for the {name}")


def arguments() -> tuple[Stock, Path]:
    parser = argparse.ArgumentParser(prog="hardware.cad", description=__doc__)
    parser.add_argument("folder", type=Path, help="where laser/ and print/ are written")
    for name, (least, most) in LIMITS.items():
        default = getattr(Stock(), name)
        meaning = f"{least:g} to {most:g} (default {default:g})"
        flag = "--" + name.replace("_", "-")
        parser.add_argument(flag, type=float, default=default, metavar="MM", help=meaning)
    values = vars(parser.parse_args())
    folder = values.pop("folder")
    try:
        return Stock(**values), folder
    except ValueError as error:
        parser.exit(2, f"{error}\n")


def main() -> None:
    stock, folder = arguments()
    for name in ("laser", "print"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for old in folder.glob("laser/plywood-*"):  # the last run may have needed more sheets
        old.unlink()
    report = Report(stock, round(stock.seat_diameter, 2), layout.SIZE)
    cut(report, folder / "laser")
    model(report, folder / "print")
    assemble(report, folder / "print")
    text = json.dumps(msgspec.to_builtins(report), indent=1, ensure_ascii=False)
    (folder / "checks.json").write_text(text + "\n", encoding="utf-8", newline="\n")
    for name, (least, most) in report.gaps.items():
        print(f"{name}: the gap is {least:.2f} to {most:.2f} mm")
    if not stock.takes_breakouts:
        print("This sheet is too thin for the breakouts' sockets. It suits the strips only.")
    if report.faults:
        sys.exit("Do not cut these files:\n" + "\n".join(report.faults))
    print(f"Every check passed. The files are in {folder}.")


if __name__ == "__main__":
    main()
