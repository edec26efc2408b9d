"""The screens of TAGS."""

from .paint import PICTURES, paint_tags

__all__ = ["PICTURES", "paint_tags"]
