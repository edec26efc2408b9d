"""What a service needs that a shell gives for free. tests/vm shows the unit at work."""

import shutil
import subprocess
import tomllib
from collections import defaultdict

import pytest

from tagbox.paths import SERVICE_DATA
from tests.systemd.pretend_pi import SYSTEMD

TEXT = (SYSTEMD / "tagbox.service").read_text()
UNIT = defaultdict(list)
for line in TEXT.splitlines():
    key, _, value = line.partition("=")
    UNIT[key] += value.split()


def test_commands_look_for_data_where_the_service_keeps_it():
    assert UNIT["ExecStart"][-1] == SERVICE_DATA.as_posix()
    assert f"/var/lib/{UNIT['StateDirectory'][0]}" == SERVICE_DATA.as_posix()


def test_lgpio_has_somewhere_to_put_its_pipe_and_no_driver_is_left_to_chance():
    assert UNIT["WorkingDirectory"] == [f"/run/{UNIT['RuntimeDirectory'][0]}"]
    assert "SDL_VIDEODRIVER=kmsdrm" in UNIT["Environment"]


def test_gpiozeros_default_is_the_boxs_own_pin_factory():
    project = tomllib.loads((SYSTEMD.parent / "pyproject.toml").read_text("utf-8"))["project"]
    (name,) = project["entry-points"]["gpiozero_pin_factories"]
    assert f"GPIOZERO_PIN_FACTORY={name}" in UNIT["Environment"]


def test_the_system_supplies_lgpio_and_what_kmsdrm_loads():
    packages = set((SYSTEMD / "packages.txt").read_text().splitlines())
    assert {"python3-lgpio", "libgbm1", "libegl1", "libgles2", "libgl1-mesa-dri"} <= packages


@pytest.mark.skipif(
    not (shutil.which("shellcheck") and shutil.which("systemd-analyze")),
    reason="needs shellcheck and systemd-analyze",
)
@pytest.mark.parametrize(
    ("old", "new", "passes"),
    [("", "", True), ("WatchdogSec", "WatchDogSec", False), ("User=tagbox", "User=root", False)],
    ids=["as shipped", "misspelt", "unsafe"],
)
def test_the_check_passes_only_a_sound_unit(tmp_path, old, new, passes):
    (tmp_path / "unit").write_text(TEXT.replace(old, new))
    done = subprocess.run(["bash", SYSTEMD / "check.sh", tmp_path / "unit"], capture_output=True)
    assert (done.returncode == 0) == passes, done.stderr
