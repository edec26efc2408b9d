"""The simulated box in a window on a laptop."""

from tagbox.sim.window.window import NoScreen, play

__all__ = ["NoScreen", "play"]
