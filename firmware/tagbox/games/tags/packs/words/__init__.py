"""What the words in a family's own pack mean, with a file for each language."""

from tagbox.games.tags.packs.words.meanings import category, is_detail, meaning, stars

__all__ = ["category", "is_detail", "meaning", "stars"]
