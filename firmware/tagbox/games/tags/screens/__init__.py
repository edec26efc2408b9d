"""The screens of TAGS."""

from .paint import paint_tags
from .pictures import PICTURES

__all__ = ["PICTURES", "paint_tags"]
