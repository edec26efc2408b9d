import pytest

from tests.games.lethe.playing import Playing


@pytest.fixture
def game(tmp_path):
    playing = Playing(tmp_path)
    yield playing
    playing.rig.close()
