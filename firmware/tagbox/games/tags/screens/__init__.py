"""The screens of TAGS."""

from tagbox.games.tags.screens.paint import PICTURES, paint_tags

__all__ = ["PICTURES", "paint_tags"]
