"""File trees that look like a well set-up Pi of each model, for a test to spoil."""

from tagbox.doctor.computer import Computer

BOOT = "boot/firmware/config.txt"
CMDLINE = "boot/firmware/cmdline.txt"
THROTTLED = "sys/devices/platform/soc/soc:firmware/get_throttled"
UNIT = "etc/systemd/system/tagbox.service"
HDMI = "sys/class/drm/card1-HDMI-A-1/status"
MOUNTS = "proc/mounts"
CARD = "tmpfs /run tmpfs rw 0 0\n/dev/mmcblk0p2 / ext4 rw,noatime,errors=remount-ro 0 0\n"
OLDER = "enable_uart=1\ndtoverlay=disable-bt\n"
MODELS = {
    "3 Model B Plus Rev 1.3": f"[pi3+]\n{OLDER}core_freq=250\n",
    "Zero 2 W Rev 1.0": f"[pi02]\n{OLDER}core_freq=250\n",
    "4 Model B Rev 1.5": f"[pi4]\n{OLDER}core_freq=500\ncore_freq_min=500\n",
    "5 Model B Rev 1.0": "[pi5]\ndtoverlay=uart0-pi5\n",
}
PI_3, ZERO_2, PI_4, PI_5 = MODELS
GROUPS = {"dialout": 20, "video": 44, "render": 105, "gpio": 993, "i2c": 994, "spi": 995}
LIBRARIES = ("libgbm.so.1", "libEGL.so.1", "libGLESv2.so.2", "dri/vc4_dri.so")
SERVICE_RUNNING = {
    "proc/612/cmdline": "/opt/tagbox/bin/python\0/opt/tagbox/bin/tagbox\0run\0",
    "proc/612/cgroup": "0::/system.slice/tagbox.service\n",
}


def fake_pi(root, model=PI_4, changes=None, groups=GROUPS):
    """A change to None removes that file."""
    files = {
        "proc/device-tree/model": f"Raspberry Pi {model}\0",
        BOOT: f"dtparam=i2c_arm=on,spi=on\n{MODELS.get(model)}",
        CMDLINE: "console=tty1 root=PARTUUID=0a1b2c3d-02 rootwait\n",
        "etc/group": "".join(f"{name}:x:{number}:maker\n" for name, number in GROUPS.items()),
        UNIT: f"[Service]\nUser=tagbox\nSupplementaryGroups={' '.join(GROUPS)}\n",
        MOUNTS: CARD,
        HDMI: "connected\n",
        THROTTLED: "0\n",
        **{f"dev/{name}": "" for name in ("i2c-1", "spidev0.0", "ttyAMA0", "dri/card1")},
        **{f"usr/lib/aarch64-linux-gnu/{name}": "" for name in LIBRARIES},
    } | (changes or {})
    for name, text in files.items():
        if text is not None:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
    return Computer(root, frozenset(GROUPS[name] for name in groups))
