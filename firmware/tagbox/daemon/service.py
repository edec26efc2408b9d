"""What only a systemd service does. A program started by hand never powers its computer off."""

import os
import sys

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
