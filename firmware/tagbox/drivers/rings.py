"""Chained WS2812B rings: their order, their current, and the two ways to drive them."""

import atexit
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Protocol

from tagbox import reference
from tagbox.config.sections import RingsConfig
from tagbox.drivers.wires import LazyDevice
from tagbox.i18n import _

Rgb = tuple[int, int, int]
DARK: Rgb = (0, 0, 0)

SPI_DEVICE = "/dev/spidev0.0"
SPI_HZ = 6_500_000
ZERO, ONE = 0xC0, 0xFC  # at that speed one byte on the wire is one bit to a pixel
LATCH = bytes(250)
_BITS = [bytes(ONE if level << bit & 0x80 else ZERO for bit in range(8)) for level in range(256)]


class Strip(Protocol):
    def show(self, chain: Sequence[Rgb]) -> None: ...
    def close(self) -> None: ...


class Spi(Protocol):
    """As much of `spidev.SpiDev` as the rings need."""

    def writebytes2(self, data: bytes, /) -> None: ...
    def close(self) -> None: ...


class SpiStrip:
    """Makes the waveform itself, for boards that rpi-ws281x does not know, such as the Pi 5."""

    def __init__(self, spi: Spi) -> None:
        self._spi = spi

    def show(self, chain: Sequence[Rgb]) -> None:
        self._spi.writebytes2(LATCH + b"".join(_BITS[g] + _BITS[r] + _BITS[b] for r, g, b in chain))

    def close(self) -> None:
        self._spi.close()


class LibraryStrip:
    """Drives an `rpi_ws281x.PixelStrip`, which reports failure as `RuntimeError`."""

    def __init__(self, strip: Any) -> None:
        # The library's exit hook segfaults if `begin` has failed, so cleaning up is left to us.
        atexit.unregister(strip._cleanup)
        try:
            strip.begin()
        except RuntimeError as error:
            raise OSError(str(error)) from error
        self._strip = strip

    def show(self, chain: Sequence[Rgb]) -> None:
        for place, (red, green, blue) in enumerate(chain):
            self._strip.setPixelColor(place, red << 16 | green << 8 | blue)
        self._strip.show()

    def close(self) -> None:
        self._strip._cleanup()


class Rings:
    def __init__(self, rings: RingsConfig, open_strip: Callable[[], Strip]) -> None:
        self.sizes = rings.pixels
        self._places = rings.places()
        self._most = rings.budget_ma * 3 * 255 // reference.WHITE_PIXEL_MA  # as a sum of levels
        self._strip = LazyDevice(open_strip)

    def write(self, pixels: Sequence[Sequence[Rgb]]) -> None:
        """Show each ring, given clockwise from the top, dimmed if need be to fit the budget."""
        chain = [DARK] * sum(self.sizes)
        for places, ring in zip(self._places, pixels, strict=True):
            for place, pixel in zip(places, ring, strict=True):
                chain[place] = pixel
        if (total := sum(map(sum, chain))) > self._most:
            share = self._most / total
            chain = [(int(r * share), int(g * share), int(b * share)) for r, g, b in chain]
        try:
            self._strip.get().show(chain)
        except (OSError, RuntimeError) as error:
            self._strip.close()
            raise OSError(_("The light rings are not working.")) from error

    def close(self) -> None:
        if self._strip.opened is not None:
            with suppress(OSError, RuntimeError):
                self._strip.opened.show([DARK] * sum(self.sizes))
        self._strip.close()
