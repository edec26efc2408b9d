"""What import-linter cannot see: names in strings and scripts, and imports for a type checker."""

import re
from pathlib import Path

import pytest

import tagbox.games


@pytest.mark.parametrize("game", ["tags", "lethe"])
def test_a_game_names_neither_its_package_nor_anything_private(game):
    folder = Path(tagbox.games.__file__).with_name(game)
    private = re.compile(rf"\btagbox\.(?!api\b)|(table|host|games)/{game}\b")
    files = [*folder.rglob("*.py"), *folder.rglob("*.js")]
    assert files
    assert [file.name for file in files if private.search(file.read_text("utf-8"))] == []
