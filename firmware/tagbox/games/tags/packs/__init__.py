"""Topics and letters: keeping and dealing them. For files, see `reading` and `writing`."""

from tagbox.games.tags.packs.collection import Collection
from tagbox.games.tags.packs.dealer import Dealer
from tagbox.games.tags.packs.pack import Pack, PackEntry
from tagbox.games.tags.packs.shelf import Shelf

__all__ = ["Collection", "Dealer", "Pack", "PackEntry", "Shelf"]
