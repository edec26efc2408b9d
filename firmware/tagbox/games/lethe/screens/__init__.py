"""The screens of The Lethe."""

from tagbox.games.lethe.screens.paint import paint_lethe

__all__ = ["paint_lethe"]
