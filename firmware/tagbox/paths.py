"""Where the box finds its assets and keeps its data."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedWriter
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent

# A wheel carries the assets and the installer inside the package; a checkout keeps them at the top.
PROJECT = PACKAGE if (PACKAGE / "assets").is_dir() else PACKAGE.parents[1]
ASSETS = PROJECT / "assets"

SERVICE_DATA = Path("/var/lib/tagbox")
GRADED_MARK = "simulated-marbles-are-graded"  # a file in the data folder


def default_data_dir() -> Path:
    """Return the installed service's data folder on a box, or this user's own elsewhere."""
    if chosen := os.environ.get("TAGBOX_DATA_DIR"):
        return Path(chosen)
    if SERVICE_DATA.is_dir():
        return SERVICE_DATA
    if sys.platform == "darwin":  # platformdirs would follow XDG_DATA_HOME, away from stored games
        return Path.home() / "Library" / "Application Support" / "tagbox"
    from platformdirs import user_data_path  # here, so that a box never spends time on it

    return user_data_path("tagbox", appauthor=False)


def sync_folder(folder: Path) -> None:
    """Make a rename or a removal in this folder outlast a power cut."""
    if sys.platform != "win32":  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def written_whole(file: Path) -> Iterator[BufferedWriter]:
    """Open a file for writing, so that an error or a power cut leaves it old or new, never half."""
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
