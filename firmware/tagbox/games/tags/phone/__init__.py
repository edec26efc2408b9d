"""TAGS on phones: setting a game up, and the Packs tab."""

from .packs import routes
from .setup import constants, present

__all__ = ["constants", "present", "routes"]
