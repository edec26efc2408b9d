"""What an assembly house and a maker with an iron work from. The columns are JLCPCB's."""

import csv
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

import pcbnew  # type: ignore[import-not-found]

from hardware.electronics import components, netlist

BOM_COLUMNS = ("Comment", "Designator", "Footprint", "LCSC Part #", "MPN", "Quantity")
PLACEMENT_COLUMNS = ("Designator", "Mid X", "Mid Y", "Layer", "Rotation")
PAGE_OPTIONS = "--no-browser --dest-dir . --name-format %f-assembly --highlight-pin1 selected"
PAGE_CREDITS = """Made with InteractiveHtmlBom, under the licence below. The same terms cover
Split.js (copyright Nathan Cahill) and PEP (copyright jQuery Foundation and other contributors).
lz-string (copyright Pieroxy) is under the WTFPL."""

Row = tuple[object, ...]


def export(board: Path) -> None:
    parts = netlist.read(board.stem).parts
    refs = sorted((ref for ref, part in parts.items() if part.part_number), key=_natural)
    _write(board.with_name(f"{board.stem}-bom.csv"), BOM_COLUMNS, _bom(parts, refs))
    _write(board.with_name(f"{board.stem}-placement.csv"), PLACEMENT_COLUMNS, _places(board, refs))
    _page(board)


def _bom(parts: dict[str, netlist.Placed], refs: list[str]) -> Iterator[Row]:
    groups = defaultdict(list)
    for ref in refs:
        groups[parts[ref].part_number].append(ref)
    for number, group in groups.items():
        part = parts[group[0]]
        # A socket's value says what plugs into it, which tells a buyer nothing.
        comment = part.value if group[0][0] in "RC" else number
        stock = components.LCSC_NUMBERS.get(number, "")
        yield comment, ",".join(group), part.footprint.split(":")[1], stock, number, len(group)


def _places(path: Path, refs: list[str]) -> Iterator[Row]:
    """Each courtyard's middle. KiCad's own export gives pin 1 of a through-hole part."""
    board = pcbnew.LoadBoard(str(path))
    origin = board.GetDesignSettings().GetAuxOrigin()  # the Gerbers' too
    for ref in refs:
        part = board.FindFootprintByReference(ref)
        part.BuildCourtyardCaches()
        side, layer = ("Bottom", pcbnew.B_CrtYd) if part.IsFlipped() else ("Top", pcbnew.F_CrtYd)
        x, y = pcbnew.ToMM(part.GetCourtyard(layer).BBox().Centre() - origin)
        yield ref, f"{x:.2f}mm", f"{-y:.2f}mm", side, f"{part.GetOrientationDegrees() % 360:g}"


def _page(board: Path) -> None:
    """The page embeds its generator's scripts, so it carries their licence."""
    command = [sys.executable, "-m", "InteractiveHtmlBom.generate_interactive_bom", str(board)]
    fields = ["--show-fields", "Value,MPN", "--group-fields", "MPN", "--blacklist", "JP*"]
    headless = {"INTERACTIVE_HTML_BOM_NO_DISPLAY": "1", "INTERACTIVE_HTML_BOM_CLI_MODE": "1"}
    command += [*PAGE_OPTIONS.split(), *fields, "--extra-data-file", str(board)]
    if board.stem == "strip":  # lying down, it fills the page's width
        command += ["--board-rotation", "90"]
    run = subprocess.run(
        command, env=os.environ | headless, capture_output=True, text=True, check=False
    )
    if run.returncode:
        raise SystemExit(run.stdout + run.stderr)
    licence = metadata.distribution("InteractiveHtmlBom").read_text("licenses/LICENSE")
    with board.with_name(f"{board.stem}-assembly.html").open("a", encoding="utf-8") as page:
        page.write(f"<!--\n{PAGE_CREDITS}\n\n{licence}-->\n")


def _natural(ref: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(3), ref)


def _write(path: Path, columns: Row, rows: Iterable[Row]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([columns, *rows])
