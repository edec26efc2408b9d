"""What the daemon tells systemd and asks of it. Outside systemd, nothing."""

import os
import sys
from contextlib import suppress

from tagbox.parts import NEVER


class Notifier:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        watchdog_s = int(os.environ.get("WATCHDOG_USEC") or 30_000_000) / 1e6
        self._interval = watchdog_s / 3
        self._ready = False
        self._next_beat = -NEVER

    def send(self, news: str) -> None:
        if self._address:
            import socket

            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
                line.setblocking(False)
                line.sendto(news.encode(), self._address)

    def beat(self, now: float, shown: bool, well: bool = True) -> float:
        """Call it on every pass of the main loop. Returns when it is next due."""
        if shown and not self._ready:
            self._ready = True
            self.send("READY=1")
        if now >= self._next_beat:
            self._next_beat = now + self._interval
            if not self._ready:  # a screen may be switched on much later than the Pi
                self.send("STATUS=Waiting for a screen\nEXTEND_TIMEOUT_USEC=60000000")
            elif well:
                self.send("STATUS=Running\nWATCHDOG=1")
        return self._next_beat


POWER_OFF = ("systemctl", "--no-ask-password", "poweroff")
POWER_OFF_S = 8.0  # the watchdog goes unfed meanwhile


def is_the_service() -> bool:
    """systemd sets both, and the first to the pid of the process that it started."""
    return os.environ.get("SYSTEMD_EXEC_PID") == str(os.getpid()) and "NOTIFY_SOCKET" in os.environ


def power_off() -> bool:
    """Says whether the system agreed."""
    import subprocess

    try:
        subprocess.run(POWER_OFF, check=True, timeout=POWER_OFF_S)
    except (OSError, subprocess.SubprocessError) as error:
        print(f"tagbox: Cannot power off: {error}", file=sys.stderr, flush=True)
        return False
    return True
