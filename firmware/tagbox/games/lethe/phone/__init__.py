"""The Lethe on phones."""

from tagbox.games.lethe.phone.seats import constants, present, routes

__all__ = ["constants", "present", "routes"]
