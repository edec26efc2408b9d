"""The games, people and settings that the box keeps, safe from a pulled plug."""

from tagbox.store.store import Best, Journal, Result, Store, read_journal, read_setting

__all__ = ["Best", "Journal", "Result", "Store", "read_journal", "read_setting"]
