"""`tagbox doctor` on the real device libraries."""

import pytest

from tagbox.board import HOLES
from tests.pi.pretend.models import MODELS
from tests.pi.pretend.pi import PretendPi

LIBRARY_HZ, SPIDEV_HZ = 2_400_000, 6_500_000


def faults(report):
    """The screen's libraries are this computer's own, so they are not judged."""
    lines = [line for line in report.splitlines() if line.startswith("FAULT")]
    return [line for line in lines if "KMSDRM lacks some libraries" not in line]


@pytest.mark.parametrize("model", MODELS)
def test_every_part_of_a_sound_box_answers_on_every_model(model):
    with PretendPi(model) as pi:
        for hole, marble in zip(HOLES, pi.table.marbles, strict=True):
            pi.table.put(hole, marble)
        _, report = pi.run("doctor")
        assert faults(report) == [], report
        for sign in ("20 of 20 sensors answer", "The PN532 answers", "None is stuck"):
            assert sign in report
        assert [set(colours) for _, colours in pi.spi.frames] == [{(0, 40, 0)}, {(0, 0, 0)}]
        assert pi.spi.hz == (LIBRARY_HZ if model in ("zero2", "3", "4") else SPIDEV_HZ)
        assert len(pi.header.edges[pi.config.piezo.pin]) > 20
        assert list(pi.home.iterdir()) == []


def test_pins_that_cannot_be_had_are_blamed_on_the_gpio_chip():
    with PretendPi("5") as pi:
        (pi.root / "dev" / pi.header.name).unlink()
        _, report = pi.run("doctor")
    assert [line.split()[1] for line in faults(report)] == ["grid", "buttons", "piezo"]
    assert all("none of /dev/gpiochip* is the Pi's header" in line for line in faults(report))
