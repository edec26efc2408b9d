"""One protocol for each kind of part, and one module for each chip."""

from tagbox.drivers.wires import GPIO_MEND, Keyboard, LazyDevice, Port, ReaderWires, SpiPort, Wires

__all__ = ["GPIO_MEND", "Keyboard", "LazyDevice", "Port", "ReaderWires", "SpiPort", "Wires"]
