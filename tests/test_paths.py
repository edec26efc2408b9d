from pathlib import Path

import pytest

from tagbox import paths


@pytest.mark.parametrize(
    ("system", "variables", "folder"),
    [
        ("linux", {}, "/home/ann/.local/share/tagbox"),
        ("linux", {"XDG_DATA_HOME": "/data"}, "/data/tagbox"),
        ("linux", {"TAGBOX_DATA_DIR": "/chosen"}, "/chosen"),
        ("darwin", {}, "/home/ann/Library/Application Support/tagbox"),
        ("darwin", {"XDG_DATA_HOME": "/data"}, "/home/ann/Library/Application Support/tagbox"),
        ("win32", {}, "/home/ann/AppData/Local/tagbox"),
        ("win32", {"LOCALAPPDATA": "/local"}, "/local/tagbox"),
    ],
)
def test_the_data_folder_stays_where_it_was(monkeypatch, tmp_path, system, variables, folder):
    with monkeypatch.context() as patch:
        patch.setattr(paths, "SERVICE_DATA", tmp_path / "none")
        patch.setattr(Path, "home", lambda: Path("/home/ann"))
        patch.setattr("os.environ", variables)
        patch.setattr("sys.platform", system)
        found = paths.default_data_dir()
    assert found == Path(folder)
