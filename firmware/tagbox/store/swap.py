"""Exchanging all that a data folder holds for a restored copy, whenever the power may go.

The copy is laid out in a folder of its own. One rename decides the matter: from then on, whoever
next opens the store finishes the exchange.
"""

import errno
import os
import shutil
from pathlib import Path

from tagbox.errors import BadInput
from tagbox.i18n import N_, _
from tagbox.paths import GRADED_MARK, sync_folder
from tagbox.store.files import LOGS
from tagbox.store.legacy import PACKS_FOLDER as PACKS
from tagbox.store.schema import BACKUP, MAIN, cause_of

WHEN = "replaced"  # an empty file, as old as the restore
_SCRATCH = "restoring.new"  # nothing in it counts yet
DECIDED = "restoring"
_OLD = "old"
_REPLACED = "before-restore-"
_CONTENTS = (*(f"{db}{log}" for db in (MAIN, BACKUP) for log in ("", *LOGS)), PACKS, GRADED_MARK)

CUT_SHORT = N_("A restore was cut short. Start the box again, and it finishes.")


def cannot_restore(error: Exception) -> BadInput:
    return BadInput(_("Nothing was restored: {cause}.", cause=cause_of(error)))


def fresh_scratch(folder: Path) -> Path:
    """Somewhere to lay a copy out, for whoever has the folder's lock."""
    shutil.rmtree(folder / _SCRATCH, ignore_errors=True)  # left by a power cut
    (folder / _SCRATCH).mkdir()
    return folder / _SCRATCH


def decide(staged: Path, folder: Path) -> None:
    if (folder / PACKS).exists() and not os.access(folder / PACKS, os.W_OK):  # it could not move
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    (staged / _OLD).mkdir()
    (staged / _OLD / WHEN).touch()
    sync_folder(staged)
    staged.rename(folder / DECIDED)
    sync_folder(folder)


def finish(folder: Path) -> None:
    staged = folder / DECIDED
    if not staged.exists():
        return
    if (staged / _OLD).exists():
        _move_contents(folder, staged / _OLD)
        (staged / _OLD).rename(folder / f"{_REPLACED}{max(replaced(folder), default=0) + 1}")
        sync_folder(folder)
        sync_folder(staged)
    _move_contents(staged, folder)
    staged.rmdir()
    sync_folder(folder)


def _move_contents(source: Path, target: Path) -> None:
    for name in _CONTENTS:
        if (source / name).exists():
            (source / name).replace(target / name)
    sync_folder(target)
    sync_folder(source)


def replaced(folder: Path) -> dict[int, Path]:
    """What each restore took the place of, oldest first. Each is a data folder."""
    found = {path.name.removeprefix(_REPLACED): path for path in folder.glob(f"{_REPLACED}*")}
    return dict(sorted((int(number), path) for number, path in found.items() if number.isdecimal()))
