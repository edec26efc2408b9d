from pathlib import Path
from types import SimpleNamespace

import pytest
from platformdirs import macos, unix, windows

from tagbox import paths

SYSTEMS = {"linux": unix.Unix, "darwin": macos.MacOS, "win32": windows.Windows}


@pytest.mark.parametrize(
    ("system", "variables", "folder"),
    [
        ("linux", {}, "/home/ann/.local/share/tagbox"),
        ("linux", {"XDG_DATA_HOME": "/data"}, "/data/tagbox"),
        ("linux", {"TAGBOX_DATA_DIR": "/chosen"}, "/chosen"),
        ("linux", {"XDG_DATA_HOME": ""}, "/home/ann/.local/share/tagbox"),
        ("darwin", {}, "/home/ann/Library/Application Support/tagbox"),
        ("darwin", {"XDG_DATA_HOME": "/data"}, "/home/ann/Library/Application Support/tagbox"),
        ("win32", {}, "/local/tagbox"),
    ],
)
def test_the_data_folder_stays_where_it_was(monkeypatch, tmp_path, system, variables, folder):
    with monkeypatch.context() as patch:
        patch.setattr(paths, "SERVICE_DATA", tmp_path / "none")
        patch.setattr("platformdirs.PlatformDirs", SYSTEMS[system])
        patch.setattr(windows, "get_win_folder", {"CSIDL_LOCAL_APPDATA": "/local"}.get)
        patch.setattr("os.environ", {"HOME": "/home/ann", **variables})
        patch.setattr(paths, "sys", SimpleNamespace(platform=system))
        found = paths.default_data_dir()
    assert found == Path(folder)
