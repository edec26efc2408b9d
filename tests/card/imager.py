"""Boot partitions in the two styles that Raspberry Pi Imager writes."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]


def trixie(folder):
    return shutil.copytree(ROOT / "tests/vm/imager", folder, dirs_exist_ok=True)


def bookworm(folder):
    folder.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/vm/imager/config.txt", folder)
    (folder / "cmdline.txt").write_text(
        "console=tty1 root=PARTUUID=0a1b2c3d-02 rootwait systemd.run=/boot/firstrun.sh "
        "systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
    )
    (folder / "firstrun.sh").write_bytes(b"#!/bin/bash\n\nset +e\n: set_wlan 'Caf\xe9'\nexit 0\n")
    return folder


def files(folder):
    found = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}
