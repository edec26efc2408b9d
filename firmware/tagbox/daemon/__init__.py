"""The box in real time: its wiring, its threads, its screen and systemd."""

from tagbox.daemon.threads import Daemon, Wakeup, stopping_on_signals

__all__ = ["Daemon", "Wakeup", "stopping_on_signals"]
