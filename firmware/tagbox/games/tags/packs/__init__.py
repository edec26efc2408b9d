"""Topics and letters: keeping and dealing them. For files, see `reading` and `writing`."""

from .collection import Collection
from .dealer import Dealer
from .pack import Pack, PackEntry
from .shelf import Shelf

__all__ = ["Collection", "Dealer", "Pack", "PackEntry", "Shelf"]
