"""The rules of TAGS, as pure functions."""

from tagbox.games.tags.rules.referee import RULES, journal_time

__all__ = ["RULES", "journal_time"]
