"""The readers of marbles' tags."""

from tagbox.drivers.reader.protocol import BUSY, Busy, Reader

__all__ = ["BUSY", "Busy", "Reader"]
