"""The screens of The Lethe."""

from .paint import paint_lethe

__all__ = ["paint_lethe"]
