"""Whether what the box saves will still be there after power-off."""

import re
from pathlib import Path, PurePosixPath

from msgspec import Struct

from tagbox.doctor.boot import CMDLINE_TXT
from tagbox.doctor.finding import Finding, Verdict
from tagbox.doctor.host import Host

OVERLAY_CONF = "/etc/overlayroot.conf"
IN_MEMORY = {"tmpfs", "ramfs", "devtmpfs"}
READ_ONLY = {"ro", "emergency_ro"}  # ext4 takes either after an error
_ROOT = PurePosixPath("/")


class Mount(Struct, frozen=True):
    point: PurePosixPath
    kind: str
    options: set[str]


def check_storage(host: Host, folder: Path) -> Finding:
    mount = _mount_of(host, folder)
    running = _overlay_in(host.read("/proc/cmdline"))
    planned = _overlay_in(host.read(CMDLINE_TXT))
    mend = "Turn it off in `sudo raspi-config`, under Performance Options, and reboot."
    if not planned and (planned := _overlay_in(host.read(OVERLAY_CONF))):
        mend = f'Set `overlayroot=""` in {OVERLAY_CONF} on the card, and reboot.'

    if mount.kind == "overlay" if mount else _covers(running, _ROOT):
        text = f"The overlay file system holds {folder}, so power-off forgets every game."
    elif mount is None and not _covers(planned, _ROOT):
        return Finding(Verdict.NOTE, "storage", f"Cannot tell what holds {folder}.")
    elif mount and mount.kind in IN_MEMORY:
        text = f"{folder} is in memory ({mount.kind}), so power-off forgets every game."
        mend = "Keep the data folder on the card: check --data-dir and /etc/fstab."
    elif mount and mount.options & READ_ONLY:
        text = f"{folder} is on a read-only disk, so no game is saved."
        mend = f"Mount {mount.point} writable in /etc/fstab. If it already is, see `dmesg`."
    elif planned != running and _covers(planned, mount.point if mount else _ROOT):
        text = "The overlay file system is on from the next boot, and will forget every game."
    else:
        return Finding(Verdict.OK, "storage", f"{folder} is on a disk that keeps it.")
    return Finding(Verdict.FAULT, "storage", text, mend)


def _mount_of(host: Host, folder: Path) -> Mount | None:
    """The deepest mount above the folder. Of two on one point, the later hides the earlier."""
    mounts = {}
    for line in host.read("/proc/mounts").splitlines():
        _, escaped, kind, options, *_ = line.split(" ")
        point = PurePosixPath(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), escaped))
        mounts[point] = Mount(point, kind, set(options.split(",")))
    real = host.resolve(folder)
    return next((mounts[path] for path in (real, *real.parents) if path in mounts), None)


def _overlay_in(settings: str) -> str:
    """The last word on the overlay, in raspi-config's present spelling or its older one."""
    words = re.sub("#.*|[\"']", "", settings).split()
    return next(
        (word for word in reversed(words) if re.match("overlayroot=|boot=overlay$", word)), ""
    )


def _covers(overlay: str, point: PurePosixPath) -> bool:
    """overlayroot takes in every disk in fstab, unless it is told not to recurse."""
    if overlay.startswith("overlayroot=tmpfs"):
        return point == _ROOT or "recurse=0" not in overlay
    return overlay == "boot=overlay" and point == _ROOT
