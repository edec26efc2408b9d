"""For a game that keeps files of its own, or reads text that its players wrote."""

from tagbox.font import lacks
from tagbox.languages import breaks_in
from tagbox.languages import use as use_language
from tagbox.paths import default_data_dir, sync_folder, written_whole
from tagbox.store import SavedData
from tagbox.text import UNICODE, clean, counted, decode

__all__ = [
    "UNICODE", "SavedData", "breaks_in", "clean", "counted", "decode", "default_data_dir", "lacks",
    "sync_folder", "use_language", "written_whole",
]  # fmt: skip
