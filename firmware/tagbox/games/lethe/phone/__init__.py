"""The Lethe on phones."""

from .seats import constants, present, routes

__all__ = ["constants", "present", "routes"]
