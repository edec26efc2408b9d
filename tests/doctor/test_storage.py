import sys
from pathlib import Path

import pytest

from tagbox.doctor.findings import Verdict
from tagbox.doctor.system import check_storage
from tests.doctor.pis import CARD, CMDLINE, MOUNTS, PI_4, fake_pi

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="a Pi's file names hold colons")

DATA = Path("/var/lib/tagbox")
CONF = "etc/overlayroot.conf"
OVERLAY = "/dev/mmcblk0p2 /media/root-ro ext4 ro 0 0\noverlayroot / overlay rw,lowerdir=/x 0 0\n"
STICK = "/dev/sda1 /var/lib/tagbox ext4 rw 0 0\n"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({MOUNTS: OVERLAY}, "overlay file system holds /var/lib/tagbox"),
        ({MOUNTS: None, "proc/cmdline": "boot=overlay rootwait"}, "overlay file system holds"),
        ({MOUNTS: CARD + "tmpfs /var/lib tmpfs rw 0 0\n"}, "in memory"),
        ({MOUNTS: CARD + STICK + "none /var/lib/tagbox ramfs rw 0 0\n"}, "in memory"),
        ({MOUNTS: "/dev/root / ext4 ro,noatime 0 0\n"}, "read-only"),
        ({MOUNTS: "/dev/root / ext4 rw,emergency_ro 0 0\n"}, "read-only"),
        ({CMDLINE: "overlayroot=tmpfs console=tty1\n"}, "next boot"),
        ({CMDLINE: "boot=overlay console=tty1\n"}, "next boot"),
        ({CMDLINE: "overlayroot=tmpfs", MOUNTS: CARD + STICK}, "next boot"),
        ({CONF: 'overlayroot=""\noverlayroot="tmpfs:swap=1"\n'}, "/etc/overlayroot.conf"),
    ],
)
def test_a_folder_that_forgets_is_a_fault(tmp_path, changes, cause):
    finding = check_storage(fake_pi(tmp_path, PI_4, changes), DATA)
    assert finding.verdict is Verdict.FAULT
    assert cause in str(finding)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {MOUNTS: CARD + "tmpfs /var/lib/tag tmpfs rw 0 0\n"},
        {
            MOUNTS: OVERLAY + STICK,
            CMDLINE: "overlayroot=tmpfs",
            "proc/cmdline": "overlayroot=tmpfs",
        },
        {MOUNTS: CARD + STICK, CMDLINE: "overlayroot=tmpfs:recurse=0"},
        {CONF: '# overlayroot=tmpfs\noverlayroot=""\n'},
        {CONF: "overlayroot=tmpfs\n", CMDLINE: "overlayroot=disabled"},
    ],
)
def test_a_folder_on_a_real_disk_passes(tmp_path, changes):
    assert check_storage(fake_pi(tmp_path, PI_4, changes), DATA).verdict is Verdict.OK


def test_a_link_is_followed_to_a_mount_with_a_space_in_its_name(tmp_path):
    host = fake_pi(tmp_path, PI_4, {MOUNTS: CARD + "tmpfs /my\\040games tmpfs rw 0 0\n"})
    (tmp_path / "data").symlink_to("my games")
    assert "in memory" in check_storage(host, Path("/data/tagbox")).text


def test_unknown_mounts_are_not_passed(tmp_path):
    assert check_storage(fake_pi(tmp_path, PI_4, {MOUNTS: None}), DATA).verdict is Verdict.NOTE
