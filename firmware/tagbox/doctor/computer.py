"""The computer as the doctor sees it: a tree of files, and the groups of whoever is asking."""

import os
import sys
from itertools import pairwise
from pathlib import Path, PurePosixPath

from msgspec import Struct

from tagbox.drivers import pi

SERVICE = "tagbox.service"


class Holder(Struct, frozen=True):
    """A running tagbox that has the real devices open."""

    pid: int
    is_service: bool

    def __str__(self) -> str:
        name = "The tagbox service" if self.is_service else f"Another tagbox (process {self.pid})"
        return f"{name} is holding the devices."

    @property
    def mend(self) -> str:
        if self.is_service:
            return "Run `sudo systemctl stop tagbox` first, and start it again afterwards."
        return "Stop it first."


class Computer(Struct, frozen=True):
    root: Path
    group_ids: frozenset[int] | None  # None for root, who needs no group

    @classmethod
    def this(cls) -> "Computer":
        if sys.platform == "win32" or os.geteuid() == 0:
            return cls(Path("/"), None)
        return cls(Path("/"), frozenset({os.getegid(), *os.getgroups()}))

    @property
    def model(self) -> str | None:
        return pi.model(self.root)

    def has(self, path: str) -> bool:
        return os.path.lexists(self.root / path.lstrip("/"))

    def read(self, path: str) -> str:
        """Empty if the file is missing or unreadable."""
        try:
            return (self.root / path.lstrip("/")).read_text("utf-8-sig", "replace")
        except OSError:
            return ""

    def resolve(self, path: Path) -> PurePosixPath:
        """Where a path really leads, once its links are followed."""
        root = self.root.resolve()
        real = Path(os.path.realpath(root / path.absolute().relative_to(path.absolute().anchor)))
        return PurePosixPath("/", real.relative_to(root).as_posix())

    def glob(self, pattern: str) -> list[str]:
        found = self.root.glob(pattern.lstrip("/"))
        return sorted(f"/{path.relative_to(self.root).as_posix()}" for path in found)

    def holder(self) -> Holder | None:
        """Find a running tagbox, with which doctor must not share the devices.

        Two programs on one I²C bus turn each other's switches, and both see phantom moves.
        """
        if self.model is None:
            return None
        for process in self.glob("/proc/[0-9]*"):
            command = self.read(f"{process}/cmdline").split("\0")
            words = [PurePosixPath(word).name for word in command]
            if ("tagbox", "run") in pairwise(words) and "--sim" not in words:
                pid = int(process.removeprefix("/proc/"))
                return Holder(pid, SERVICE in self.read(f"{process}/cgroup"))
        return None
