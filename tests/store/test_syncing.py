"""Killing a process cannot show what a pulled plug would lose, so the order of calls is checked."""

import os
import sys

import pytest

from tagbox.paths import written_whole
from tagbox.store import files


def a_file(folder):
    with written_whole(folder / "new") as stream:
        stream.write(b"whole")
    return folder / "new"


def a_database(folder):
    with files.draft(folder, "new.db") as draft:
        files.blank(draft).close()
        files.install(draft, folder / "new.db", durable=True)
    return folder / "new.db"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
@pytest.mark.parametrize("write", [a_file, a_database])
def test_a_file_is_synced_whole_then_renamed_and_then_its_folder_is_synced(
    write, tmp_path, monkeypatch
):
    synced = []

    def fsync(descriptor):
        status = os.fstat(descriptor)
        synced.append((status.st_ino, status.st_size, set(tmp_path.rglob("*"))))

    monkeypatch.setattr(os, "fsync", fsync)
    file = write(tmp_path)
    assert [(inode, size, file in present) for inode, size, present in synced[:2]] == [
        (file.stat().st_ino, file.stat().st_size, False),
        (file.parent.stat().st_ino, file.parent.stat().st_size, True),
    ]
