"""TAGS on phones: setting a game up, and the Packs tab."""

from tagbox.games.tags.phone.packs import routes
from tagbox.games.tags.phone.setup import constants, present

__all__ = ["constants", "present", "routes"]
