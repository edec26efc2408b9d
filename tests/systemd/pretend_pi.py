"""A folder laid out like Raspberry Pi OS, where commands that change a system are only logged."""

import os
import subprocess
import sys
from pathlib import Path

SYSTEMD = Path(__file__).parents[2] / "systemd"

CONFIG = """\
#dtparam=i2c_arm=on
dtparam=audio=on
dtoverlay=vc4-kms-v3d

[cm4]
otg_mode=1
"""
CMDLINE = "console=serial0,115200 console=tty1 root=PARTUUID=0a1b2c3d-02 rootwait\n"

_LOG = 'echo "${0##*/} $*" >>"$LOG"'
_COMMANDS = {
    **dict.fromkeys(("apt-get", "systemctl", "usermod", "chown"), _LOG),
    "groupadd": f'{_LOG}; echo "group $2" >>"$LOG.accounts"',
    "useradd": f'{_LOG}; echo "passwd tagbox" >>"$LOG.accounts"',
    "getent": 'grep -qsx "$1 $2" "$LOG.accounts"',
    "dpkg-query": '[ "$4" = "${LACKS-}" ] || echo installed',
    "id": 'echo "${USER_ID-0}"',
    "getconf": 'echo "${BITS-64}"',
    "sync": "",
    "python3": 'mkdir -p "$4/bin"; cp "${0%/*}/in-venv/"* "$4/bin"',
    "in-venv/pip": f'{_LOG}; exit "${{PIP_STATUS-0}}"',
    "in-venv/python": f'PYTHONPATH="{SYSTEMD.parent}/firmware" exec "{sys.executable}" "$@"',
    "in-venv/tagbox": "",
}


class PretendPi:
    def __init__(self, folder, board):
        self.root, self._tools, self._log = folder / "pi root", folder / "bin", folder / "log"
        self.config = self.write("boot/firmware/config.txt", CONFIG)
        self.cmdline = self.write("boot/firmware/cmdline.txt", CMDLINE)
        self.write("proc/device-tree/model", f"{board}\0")
        (self._tools / "in-venv").mkdir(parents=True)
        for name, script in _COMMANDS.items():
            (self._tools / name).write_text(f"#!/bin/sh\n{script}\n")
            (self._tools / name).chmod(0o755)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def install(self, *options, status=0, **environment):
        self._log.write_text("")
        environment = {
            "PATH": f"{self._tools}:{os.defpath}",
            "TAGBOX_TEST_ROOT": str(self.root),
            "LOG": str(self._log),
            "SUDO_USER": "maker",
            **environment,
        }
        command = ["bash", SYSTEMD / "install.sh", *options]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done

    @property
    def commands(self):
        return self._log.read_text().splitlines()

    def files(self, folder=""):
        found = (self.root / folder).rglob("*")
        return {str(p.relative_to(self.root)): p.read_bytes() for p in found if p.is_file()}
