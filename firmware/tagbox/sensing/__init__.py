"""Readings become moves, taps and presses."""

from tagbox.sensing.messages import (
    Alone,
    Calibrated,
    Fields,
    GridOrders,
    Held,
    Lifted,
    Pace,
    Placed,
    Pressed,
    Sorted,
    Strayed,
    Surveyed,
    Tapped,
    Told,
    Vector,
)

__all__ = [
    "Alone",
    "Calibrated",
    "Fields",
    "GridOrders",
    "Held",
    "Lifted",
    "Pace",
    "Placed",
    "Pressed",
    "Sorted",
    "Strayed",
    "Surveyed",
    "Tapped",
    "Told",
    "Vector",
]
