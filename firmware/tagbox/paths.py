"""Where the box finds its assets and keeps its data."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedWriter
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the assets inside the package; a checkout keeps them at the top.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parents[1] / "assets"

SERVICE_DATA = Path("/var/lib/tagbox")
GRADED_MARK = "simulated-marbles-are-graded"  # a file in the data folder


def default_data_dir() -> Path:
    """The installed service's folder on a box, or this user's own anywhere else."""
    if chosen := os.environ.get("TAGBOX_DATA_DIR"):
        return Path(chosen)
    if SERVICE_DATA.is_dir():
        return SERVICE_DATA
    # Not platformdirs, which would move the folder on a Mac that sets XDG_DATA_HOME.
    if sys.platform == "win32":
        home = os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local"
    elif sys.platform == "darwin":
        home = Path.home() / "Library" / "Application Support"
    else:
        home = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    return Path(home) / "tagbox"


def sync_folder(folder: Path) -> None:
    """Make a rename or a removal in it outlast a power cut."""
    if sys.platform != "win32":  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def written_whole(file: Path) -> Iterator[BufferedWriter]:
    """After an error or a power cut, the file is either as it was or as it should be."""
    draft = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(file.parent)
