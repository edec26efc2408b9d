"""This very copy of tagbox as a wheel, be it installed or a checkout, with no tool or network."""

import tomllib
from base64 import urlsafe_b64encode
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tagbox import __version__
from tagbox.paths import PACKAGE, PROJECT

NAME = f"tagbox-{__version__}-py3-none-any.whl"
CLUTTER = {"__pycache__", "build", "dist", "venv"}


def files_in(folder: Path) -> dict[str, Path]:
    """Each file by its name from the folder, without what tools and file managers leave about."""
    found: dict[str, Path] = {}
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith(".") or entry.name in CLUTTER:
            continue
        if entry.is_dir():
            found |= {f"{entry.name}/{name}": file for name, file in files_in(entry).items()}
        else:
            found[entry.name] = entry
    return found


def build() -> bytes:
    settings = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))
    project, info = settings["project"], f"tagbox-{__version__}.dist-info"
    sources = files_in(PACKAGE)
    listed = settings["tool"]["hatch"]["build"]["targets"]["wheel"]
    for name in *listed["only-include"], *listed["force-include"]:
        if (path := PROJECT / name).is_file():
            sources[name] = path
        elif path.is_dir() and path != PACKAGE:
            sources |= {f"{name}/{inner}": file for inner, file in files_in(path).items()}
    files = {f"tagbox/{name}": file.read_bytes() for name, file in sources.items()}

    needs = project["dependencies"] + [
        f'{need}; extra == "pi"' for need in project["optional-dependencies"]["pi"]
    ]
    entry_points = {"console_scripts": project["scripts"], **project["entry-points"]}
    texts = {
        "WHEEL": ["Wheel-Version: 1.0", "Root-Is-Purelib: true", "Tag: py3-none-any"],
        "METADATA": [
            *("Metadata-Version: 2.1", "Name: tagbox", f"Version: {__version__}"),
            *(f"Requires-Python: {project['requires-python']}", "Provides-Extra: pi"),
            *(f"Requires-Dist: {need}" for need in needs),
        ],
        "entry_points.txt": [
            line
            for group, entries in entry_points.items()
            for line in (f"[{group}]", *(f"{name} = {it}" for name, it in entries.items()))
        ],
    }
    files |= {f"{info}/{name}": "\n".join([*lines, ""]).encode() for name, lines in texts.items()}
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()

    wheel = BytesIO()
    with ZipFile(wheel, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)
    return wheel.getvalue()


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
