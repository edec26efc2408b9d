"""The rules of TAGS, as pure functions."""

from .referee import RULES, journal_time

__all__ = ["RULES", "journal_time"]
