"""Catching a game whose code never returns, so that the next start can keep clear of it.

While a game's code runs, `faulthandler` holds a timer. If the time runs out, it writes where every
thread stands to a file that is named after the game. It needs no help from Python to do so, and so
catches even a runaway regular expression. Nothing else writes to these files, so a power cut is
never taken for a hang. A process has one such timer, which is why the state here is the module's.
"""

import faulthandler
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path
from threading import Lock, get_ident
from time import monotonic
from typing import NamedTuple
from urllib.parse import quote

FOLDER = "hangs"  # in the data folder
START_S = 20.0  # to import, make or resume a game on a small Pi with a slow card
PLAY_S = 8.0  # systemd's watchdog may strike after 10 s, and would not say whose fault it was

log = logging.getLogger(__name__)


class Stage(StrEnum):
    LOADING = "loading"  # what every start does: importing the game, making it, painting its cover
    PLAYING = "playing"  # its pages, and resuming its match


class _Alarm(NamedTuple):
    at: float
    file: int


_folder: Path | None = None
_exits = False
_files: dict[Path, int] = {}
_alarms: dict[int, _Alarm] = {}  # by thread
_set: _Alarm | None = None
_lock = Lock()


def watch(data_folder: Path | None, *, exits: bool = False) -> None:
    """Keep the records in this data folder, or with None watch nothing.

    With `exits`, a hang ends the process. Without, the code may yet return, as under a debugger.
    """
    global _folder, _exits
    _folder, _exits = data_folder / FOLDER if data_folder else None, exits


def _record(game: str, stage: Stage) -> Path | None:
    return _folder / f"{quote(game, safe='')}.{stage}.txt" if _folder and game else None


def hung(game: str, stage: Stage) -> bool:
    """Return whether the game hung at this stage in an earlier run, and is not yet forgiven."""
    with suppress(OSError):
        return bool((record := _record(game, stage)) and record.stat().st_size)
    return False


def forgive(game: str, stage: Stage) -> None:
    """Move the record of a hang to the log."""
    with suppress(OSError):
        if record := _record(game, stage):
            log.warning("The game “%s” hung: %s", game, record.read_text(errors="replace"))
            record.write_text("")


@contextmanager
def watching(game: str, stage: Stage = Stage.PLAYING, *, starting: bool = False) -> Iterator[None]:
    """Blame this game if the block does not end in time. The outermost block is the one timed."""
    thread = get_ident()
    if thread in _alarms or (file := _opened(_record(game, stage))) is None:
        yield
        return
    seconds = START_S if starting or stage is Stage.LOADING else PLAY_S
    _change(thread, _Alarm(monotonic() + seconds, file))
    interrupted = False
    try:
        yield
    except KeyboardInterrupt:
        interrupted = True
        raise
    finally:
        _change(thread, None)
        if os.fstat(file).st_size and not interrupted:  # it was only slow
            os.ftruncate(file, 0)


def _opened(record: Path | None) -> int | None:
    """None if nothing is watched, or if the disk will not have it: the store reports that."""
    if record and record not in _files:
        with suppress(OSError):
            record.parent.mkdir(exist_ok=True)
            _files[record] = os.open(record, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o666)
    return _files.get(record) if record else None


def _change(thread: int, alarm: _Alarm | None) -> None:
    """The loop and the screen both run games' code, and the timer serves the earlier of the two."""
    global _set
    with _lock:
        if alarm:
            _alarms[thread] = alarm
        else:
            del _alarms[thread]
        if (first := min(_alarms.values(), default=None)) == _set:
            return
        _set = first
        if first:
            left = max(first.at - monotonic(), 0.001)
            faulthandler.dump_traceback_later(left, file=first.file, exit=_exits)
        else:
            faulthandler.cancel_dump_traceback_later()
