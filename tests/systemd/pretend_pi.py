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
    **dict.fromkeys(("usermod", "chown", "dpkg", "nmcli", "cloud-init"), _LOG),
    "groupadd": f'{_LOG}; echo "group $2" >>"$LOG.accounts"',
    "useradd": f'{_LOG}; echo "passwd tagbox" >>"$LOG.accounts"',
    "getent": 'grep -qsx "$1 $2" "$LOG.accounts"',
    "dpkg-query": '[ "$4" = "${LACKS-}" ] || echo installed',
    "id": 'case $1 in -nu) echo maker ;; *) echo "${USER_ID-0}" ;; esac',
    "getconf": 'echo "${BITS-64}"',
    **dict.fromkeys(("sync", "setfont", "chvt", "dmesg"), ""),
    "journalctl": "echo a traceback",
    "date": f'[ "$1" = +%s ] && echo "${{NOW-9999999999}}" || {_LOG}',
    "apt-get": _LOG,
    # Waiting is when the screen is looked at, and when things change.
    "sleep": f'{_LOG}; cat "$TAGBOX_TEST_ROOT/dev/tty8" >>"$LOG.seen"; eval "${{MEANWHILE-}}"',
    "systemctl": f"""case $1$4 in
        showNRestarts) echo "${{RESTARTS-0}}" ;;
        showResult) echo success ;;
        showActiveState) echo "${{ACTIVE-active}}" ;;
        *) {_LOG}; [ "$*" != "${{FAILS-}}" ] ;;
        esac""",
    "python3": 'mkdir -p "$4/bin"; cp "${0%/*}/in-venv/"* "$4/bin"; echo "$4" >"$4/pyvenv.cfg"',
    "in-venv/python": f"""case $2 in
        pip) shift 2; echo "pip $*" >>"$LOG"; ! cat "$LOG.pip-says" 2>/dev/null ;;
        -c) ;;
        *) PYTHONPATH="{SYSTEMD.parent}/firmware" exec "{sys.executable}" "$@" ;;
        esac""",
    **dict.fromkeys(("in-venv/tagbox", "in-venv/pip"), ""),
}


class PretendPi:
    def __init__(self, folder, board):
        self.root, self._tools, self._log = folder / "pi root", folder / "bin", folder / "log"
        self.config = self.write("boot/firmware/config.txt", CONFIG)
        self.cmdline = self.write("boot/firmware/cmdline.txt", CMDLINE)
        self.write("proc/device-tree/model", f"{board}\0")
        (self.root / "dev").mkdir()
        self.pip_says = folder / "log.pip-says"  # while this exists, pip fails with its words
        (self._tools / "in-venv").mkdir(parents=True)
        for name, script in _COMMANDS.items():
            (self._tools / name).write_text(f"#!/bin/sh\n{script}\n")
            (self._tools / name).chmod(0o755)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def install(self, *options, **more):
        return self.run(SYSTEMD / "install.sh", *options, **more)

    def trial(self, *verbs, **more):
        for verb in verbs:
            self.run(self.root / "opt/tagbox/scripts/trial.sh", verb, **more)

    def run(self, script, *options, status=0, **environment):
        self._log.write_text("")
        environment = {
            "PATH": f"{self._tools}:{os.defpath}",
            "TAGBOX_TEST_ROOT": str(self.root),
            "LOG": str(self._log),
            "SUDO_USER": "maker",
            **environment,
        }
        command = ["bash", script, *options]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done

    @property
    def commands(self):
        return self._log.read_text().splitlines()

    @property
    def seen(self):
        """Each screen that stayed up for a while, and the last."""
        screens = (self._log.with_suffix(".seen"), self.root / "dev/tty8")
        return " ".join(word for it in screens if it.exists() for word in it.read_text().split())

    @property
    def release(self):
        return (self.root / "opt/tagbox/current").resolve()

    def files(self, folder=""):
        found = (self.root / folder).rglob("*")
        return {str(p.relative_to(self.root)): p.read_bytes() for p in found if p.is_file()}
