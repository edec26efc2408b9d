"""Whether the Pi has switched on the buses that the real parts need."""

import re
from collections.abc import Iterable, Sequence

from tagbox import reference
from tagbox.config import Config
from tagbox.devices.pi import Family
from tagbox.devices.rings import SPI_DEVICE
from tagbox.doctor.boot import CMDLINE_TXT, CONFIG_TXT, BootConfig
from tagbox.doctor.finding import Finding, Findings, Verdict
from tagbox.doctor.host import Host

_BLUETOOTH_OFF = ("enable_uart=1", "dtoverlay=disable-bt")
UART_LINES = {
    Family.PI_3: _BLUETOOTH_OFF,
    Family.PI_4: _BLUETOOTH_OFF,
    Family.PI_5: ("dtoverlay=uart0-pi5",),
}
CLOCK_LINES = {
    Family.PI_3: ("core_freq=250",),
    Family.PI_4: ("core_freq=500", "core_freq_min=500"),
    Family.PI_5: (),
}
_MODELS_LINES = {line for lines in (*UART_LINES.values(), *CLOCK_LINES.values()) for line in lines}


class Interfaces:
    def __init__(self, host: Host, family: Family, config: Config) -> None:
        self._host, self._family, self._config = host, family, config
        self._boot = BootConfig(host)

    def strays(self) -> Findings:
        """Lines that suit only another model, as on a card that was set up in one."""
        harmless = {*UART_LINES[self._family], *CLOCK_LINES[self._family], *_BLUETOOTH_OFF}
        if lines := sorted(filter(self._boot.has, _MODELS_LINES - harmless)):
            text = f"This Pi is given another model's {_quoted(lines)}."
            mend = f"Run `sudo bash systemd/install.sh` again, or mend {CONFIG_TXT} yourself."
            yield Finding(Verdict.WARN, "boot", text, mend)

    def i2c(self) -> Findings:
        bus = self._config.grid.bus
        device = f"/dev/i2c-{bus}"
        if self._host.has(device):
            return
        if self._host.has(f"/sys/bus/i2c/devices/i2c-{bus}"):
            mend = "Run `echo i2c-dev | sudo tee /etc/modules-load.d/i2c.conf`, and reboot."
            yield Finding(Verdict.FAULT, "I²C", "The i2c-dev module is not loaded.", mend)
        elif bus == reference.I2C_BUS:
            yield self._off("I²C", device, ["dtparam=i2c_arm=on"])
        else:
            yield Finding(Verdict.FAULT, "I²C", f"{device} is missing.", "Check grid.bus.")

    def spi(self) -> Findings:
        if not self._host.has(SPI_DEVICE):
            yield self._off("SPI", SPI_DEVICE, ["dtparam=spi=on"])
        if lines := self._lacking(CLOCK_LINES[self._family]):
            text = "The core clock is not fixed, so the rings will show wrong colours."
            yield Finding(Verdict.FAULT, "SPI", text, self._add(lines))

    def uart(self) -> Findings:
        port = self._config.reader.port
        if port == "/dev/serial0" and self._family is Family.PI_5:
            text = "On a Pi 5, /dev/serial0 is the debug connector."
            yield Finding(
                Verdict.FAULT, "UART", text, f"Set reader.port to {reference.READER_PORT}."
            )
        elif port in (reference.READER_PORT, "/dev/serial0"):
            yield from self._header_uart(port)
        elif not self._host.has(port):
            mend = "Plug the adapter in, or correct reader.port."
            yield Finding(Verdict.FAULT, "UART", f"{port} is missing.", mend)

    def _header_uart(self, port: str) -> Findings:
        host, lines = self._host, UART_LINES[self._family]
        if not host.has(port):
            yield self._off("UART", port, lines)
        elif lacking := self._lacking([line for line in lines if line.endswith("-bt")]):
            yield Finding(
                Verdict.FAULT, "UART", "Bluetooth has the reader's port.", self._add(lacking)
            )
        # On a Pi 5 the stock console is on the debug connector, out of the reader's way.
        names = "ttyAMA0" if self._family is Family.PI_5 else "ttyAMA0|serial0|ttyS0"
        consoles = f"{host.read(CMDLINE_TXT)} {host.read('/proc/cmdline')}"
        if console := re.search(rf"\bconsole=({names})\b\S*", consoles):
            mend = f"Remove `{console[0]}` from {CMDLINE_TXT} if it is there, and reboot."
            yield Finding(Verdict.FAULT, "UART", "A login console is on the reader's port.", mend)
        for unit in ("hciuart.service", "serial-getty@ttyAMA0.service"):
            harmless = unit == "hciuart.service" and self._family is Family.PI_5
            masked = host.has(f"/etc/systemd/system/{unit}")
            if host.glob(f"/etc/systemd/system/*.wants/{unit}") and not (harmless or masked):
                mend = f"Run `sudo systemctl disable --now {unit}`."
                yield Finding(Verdict.FAULT, "UART", f"{unit} wants the reader's port.", mend)

    def _lacking(self, lines: Sequence[str]) -> list[str]:
        return [line for line in lines if not self._boot.has(line)]

    def _off(self, subject: str, device: str, lines: Sequence[str]) -> Finding:
        lacking = self._lacking(lines)
        mend = self._add(lacking) if lacking else f"{CONFIG_TXT} switches it on, so reboot."
        return Finding(Verdict.FAULT, subject, f"It is off: {device} is missing.", mend)

    def _add(self, lines: Sequence[str]) -> str:
        heading = self._boot.filter if _MODELS_LINES.intersection(lines) else "all"
        place = f"under a new `[{heading}]` at the end of {CONFIG_TXT}"
        return f"Add {_quoted(lines)} {place}, and reboot."


def _quoted(lines: Iterable[str]) -> str:
    return " and ".join(f"`{line}`" for line in lines)
