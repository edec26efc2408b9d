"""The packs that come with the box, one for each language."""

from tagbox.games.tags.packs.built_in.files import FOLDER, TagSet, languages, or_english, pack, tags

__all__ = ["FOLDER", "TagSet", "languages", "or_english", "pack", "tags"]
