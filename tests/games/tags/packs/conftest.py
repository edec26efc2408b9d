import pytest

from tagbox.games.tags.packs.reading import read_file


@pytest.fixture
def read(tmp_path):
    """Read text or bytes by way of a file."""

    def through_a_file(content):
        file = tmp_path / "pack.csv"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(file)

    return through_a_file
