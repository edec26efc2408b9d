"""Reading a pack as people really save it."""

from tagbox.games.tags.packs.reading.file import MOST_BYTES, MOST_TOPICS, Reading, read_file

__all__ = ["MOST_BYTES", "MOST_TOPICS", "Reading", "read_file"]
