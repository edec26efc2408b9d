"""The packs that come with the box, one for each language."""

from .files import FOLDER, TagSet, languages, or_english, pack, tags

__all__ = ["FOLDER", "TagSet", "languages", "or_english", "pack", "tags"]
