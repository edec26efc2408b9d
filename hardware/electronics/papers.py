"""Write what needs no KiCad: the diagrams, the parts list, the config and the manual's tables."""

import re

from hardware.electronics import FOLDER, OUT, breadboard, parts, power, rail, wiring
from tagbox import reference

MANUAL = FOLDER.parent / "electronics.md"
TABLES = {"power": power.table, "rail": rail.table, "breadboard": breadboard.table}


def breakout_config() -> str:
    holes = "".join(
        f"{hole} = {{ switch = {switch:#x}, channel = {channel} }}\n"
        for hole, (switch, channel) in wiring.breakout_holes().items()
    )
    return (
        "# A box built from breakout boards. Copy this file to /etc/tagbox/config.toml.\n\n"
        "[grid]\n"
        f"# SparkFun's papers give both this address and {reference.SENSOR_ADDRESS:#x}. "
        "If no sensor answers, try that one.\n"
        f"sensor_address = {wiring.BREAKOUT_SENSOR_ADDRESS:#x}\n\n"
        f"[grid.holes]\n{holes}"
    )


def with_fresh_tables(manual: str) -> str:
    """Each computed table follows a comment that names it."""

    def table(found: re.Match[str]) -> str:
        heading, *rows = TABLES[found[1]]()
        lines = (" | ".join(map(str, row)) for row in (heading, ["---"] * len(heading), *rows))
        return f"<!-- computed: {found[1]} -->\n" + "".join(f"| {line} |\n" for line in lines)

    return re.sub(r"<!-- computed: (\w+) -->\n(?:\|.*\n)*", table, manual)


def main() -> None:
    (OUT / "wiring").mkdir(exist_ok=True)
    files = {
        OUT / "wiring" / f"{harness.name}.svg": harness.render()
        for harnesses in wiring.routes().values()
        for harness in harnesses
    }
    files[OUT / "wiring" / "no-pcb.toml"] = breakout_config()
    files[FOLDER.parent / "parts.csv"] = "\ufeff" + parts.render()  # the mark tells Excel: UTF-8
    files[MANUAL] = with_fresh_tables(MANUAL.read_text(encoding="utf-8"))
    for path, text in files.items():
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
