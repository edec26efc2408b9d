"""A driver for another chip, or a whole part of your own. docs/developers/drivers.md writes one."""

from tagbox.config import FieldGridConfig
from tagbox.config.sections import GridConfig, Mistake, Needs, Pin, ReaderConfig
from tagbox.drivers import LazyDevice, ReaderWires, Wires
from tagbox.drivers.grid import Grid
from tagbox.drivers.grid.protocol import Sample
from tagbox.drivers.reader import BUSY, Reader
from tagbox.drivers.wires import Advice
from tagbox.engine.orders import Orders
from tagbox.parts import Health, Part, Step

__all__ = [
    "BUSY", "Advice", "FieldGridConfig", "Grid", "GridConfig", "Health", "LazyDevice", "Mistake",
    "Needs", "Orders", "Part", "Pin", "Reader", "ReaderConfig", "ReaderWires", "Sample", "Step",
    "Wires",
]  # fmt: skip
