"""What the words in a family's own pack mean, with a file for each language."""

from .meanings import category, is_detail, meaning, stars

__all__ = ["category", "is_detail", "meaning", "stars"]
