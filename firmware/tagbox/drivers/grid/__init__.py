"""The grids that feel the holes."""

from tagbox.drivers.grid.protocol import (
    Axes,
    Grid,
    JammedBus,
    JammedSensor,
    Revivable,
    Sample,
    SwitchGrid,
    Triable,
    Vector,
    axes_of,
)

__all__ = [
    "Axes",
    "Grid",
    "JammedBus",
    "JammedSensor",
    "Revivable",
    "Sample",
    "SwitchGrid",
    "Triable",
    "Vector",
    "axes_of",
]
