"""The games, people and settings that the box keeps, safe from a pulled plug."""

from tagbox.store.journals import Journal
from tagbox.store.reading import read_journal, read_setting
from tagbox.store.records import Best, Result
from tagbox.store.saved import SavedData
from tagbox.store.store import Store, Unsaved

__all__ = [
    "Best", "Journal", "Result", "SavedData", "Store", "Unsaved", "read_journal", "read_setting",
]  # fmt: skip
