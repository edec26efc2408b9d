"""A Pi's boot partition as a laptop sees it: finding it, judging it, and hooking its next boot."""

import os
import sys
from pathlib import Path
from string import ascii_uppercase

from tagbox.errors import BadInput
from tagbox.paths import written_whole

HOOK = "tagbox/new/systemd/hook.sh"
# Left to itself, systemd would run the hook alone and then power off. The hook removes these.
HOOK_WORDS = (
    f"systemd.run=/boot/firmware/{HOOK}",
    "systemd.run_success_action=none",
    "systemd.run_failure_action=none",
    "systemd.unit=multi-user.target",
    "systemd.wants=kernel-command-line.service",
)
HOOK_LINE = f'bash "$(dirname "$0")/{HOOK}"'
MOUNTS = ("Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/*")


def find_partitions(root: Path = Path("/")) -> list[Path]:
    """The boot partitions among the removable drives. A Pi's own is not among them."""
    if sys.platform == "win32":
        drives = [Path(f"{letter}:/") for letter in ascii_uppercase[3:]]
    else:
        drives = [drive for pattern in MOUNTS for drive in sorted(root.glob(pattern))]
    return list(filter(_boots_a_pi, drives))


def _boots_a_pi(folder: Path) -> bool:
    # Unlike Path's, this isfile says no to an empty card reader and to another user's drive.
    return all(os.path.isfile(folder / name) for name in ("config.txt", "cmdline.txt"))  # noqa: PTH113


class Partition:
    """Raises `BadInput` unless the folder is the boot partition of a system that can be a box."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.order = folder, folder / "tagbox" / "new"
        if not _boots_a_pi(folder):
            raise BadInput(
                f"{folder} is not a Raspberry Pi's boot partition, which has config.txt and "
                "cmdline.txt. Write the card with Raspberry Pi Imager, put it back in, "
                "and name the drive called bootfs."
            )
        self._words = self._read("cmdline.txt").split()
        runs = {word for word in self._words if word.startswith("systemd.run=")} - {*HOOK_WORDS}
        self._has_firstrun = any(word.endswith("/firstrun.sh") for word in runs)
        if any(folder.glob("kernel7*.img")):
            raise BadInput(f"{folder} has a 32-bit system. Write Raspberry Pi OS Lite (64-bit).")
        if not any(word.startswith("root=") for word in self._words):
            raise BadInput(f"{folder / 'cmdline.txt'} names no root. Write the card again.")
        if {"overlayroot=tmpfs", "boot=overlay"}.intersection(self._words):
            raise BadInput(
                f"{folder} has the overlay file system on, which would forget every game. "
                "Turn it off in raspi-config."
            )
        if runs and not (self._has_firstrun and self._read("firstrun.sh")):
            raise BadInput(
                f"{folder / 'cmdline.txt'} already has {min(runs)}. "
                "Start the Pi once to let that finish, or write the card again."
            )

    @property
    def is_a_box(self) -> bool:
        """Whether any release's installer has been here."""
        return "# tagbox: begin" in self._read("config.txt")

    @property
    def has_wifi(self) -> bool:
        lines = map(str.strip, self._read("network-config").splitlines())
        return "wifis:" in lines or "wlan" in self._read("firstrun.sh")

    @property
    def last_trouble(self) -> str:
        """The first line of the report that the Pi leaves when it gives up."""
        return self._read("tagbox/report.txt").partition("\n")[0]

    def hook(self) -> None:
        """Bookworm rewrites the command line and the end of Imager's script, so go at its start."""
        if not self._has_firstrun:
            words = [word for word in self._words if word not in HOOK_WORDS]
            self._write("cmdline.txt", " ".join([*words, *HOOK_WORDS]) + "\n")
        elif HOOK_LINE not in (script := self._read("firstrun.sh")):
            self._write("firstrun.sh", script.replace("\n", f"\n{HOOK_LINE}\n", 1))

    # This gives back every byte as it was, whatever a password is written in.
    def _read(self, name: str) -> str:
        file = self.folder / name
        return file.read_bytes().decode(errors="surrogateescape") if file.is_file() else ""

    def _write(self, name: str, text: str) -> None:
        with written_whole(self.folder / name) as file:
            file.write(text.encode(errors="surrogateescape"))
