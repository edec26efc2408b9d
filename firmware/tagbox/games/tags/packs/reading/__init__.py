"""Reading a pack as people really save it."""

from .file import MOST_BYTES, MOST_TOPICS, Reading, read_file, within_memory

__all__ = ["MOST_BYTES", "MOST_TOPICS", "Reading", "read_file", "within_memory"]
