"""An outside grid that measures a field, installed as another package would be."""

from contextlib import closing
from itertools import count

import pytest

from tagbox import config, plugins
from tagbox.board import Hole
from tagbox.daemon import wiring
from tagbox.doctor.parts import check_parts
from tagbox.drivers.grid import Grid
from tagbox.sensing import Calibrated, GridOrders, Lifted, Pace, Placed, Surveyed

OFFSET = 0.8  # mT
BOX = """
grid = { driver = "coils", present_mt = 3, absent_mt = 2 }
reader.mode = "absent"
buttons.mode = "absent"
rings.mode = "absent"
piezo.mode = "absent"
"""


class CoilsConfig(config.FieldGridConfig, frozen=True):
    def connect(self, wires):
        return Coils()


class Coils(Grid):
    def __init__(self):
        self.magnets, self._count = {}, count()

    def read(self, hole):
        return (0.0, 0.0, OFFSET + self.magnets.get(hole, 0.0)), next(self._count)


@pytest.fixture
def box(tmp_path, monkeypatch):
    (info := tmp_path / "coils-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: coils\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[tagbox.drivers]\ngrid.coils={__name__}:CoilsConfig")
    (path := tmp_path / "box.toml").write_text(BOX)
    monkeypatch.syspath_prepend(tmp_path)
    plugins._installed.cache_clear()
    yield config.load(path)
    plugins._installed.cache_clear()
    config.sections.driver_class.cache_clear()


def test_it_is_calibrated_and_then_judged_by_its_own_thresholds(box):
    part, now = wiring.wire(box, None).grid, 0.0
    orders = GridOrders(Pace.WATCH, calibration=1)

    def news_at(millitesla):
        nonlocal now
        part._grid.magnets[Hole.B2], news, until = millitesla, [], now + 2
        while now < until:
            messages, now = part.step(now, orders)
            news += messages
        return news

    with closing(part):
        baselines = dict.fromkeys(Hole, (0.0, 0.0, OFFSET))
        assert news_at(0) == [Surveyed(frozenset()), Calibrated(baselines, 1)]
        moves = [news_at(millitesla) for millitesla in (2.9, 3.1, 2.1, 1.9)]
        assert moves == [[], [Placed(Hole.B2)], [], [Lifted(Hole.B2)]]


def test_doctor_gives_its_field_less_the_baseline(box):
    devices = wiring.connect(box, None)
    devices.grid.magnets[Hole.B2] = 4.0
    baselines = dict.fromkeys(Hole, (0.0, 0.0, OFFSET))
    said = [finding.text for finding in check_parts(devices, box, baselines, lambda _: None)]
    assert said == ["20 of 20 sensors answer.", "1 seated read well: 4.0 to 4.0 mT."]
