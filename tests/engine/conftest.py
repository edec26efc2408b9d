from contextlib import closing

import pytest

from tagbox.sim.rig import Rig
from tests.engine.family import Family


@pytest.fixture
def rig(tmp_path):
    with closing(Rig(tmp_path)) as rig:
        yield rig


@pytest.fixture
def family(rig):
    return Family(rig)
