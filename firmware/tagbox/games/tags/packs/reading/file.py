"""Reading a pack as people really save it. Call it from a child process: a big file is slow.

A file becomes rows (`text`, `workbook`), then records (`table`, `lists`), then a pack (`entries`).
A refusal is a BadInput with a line for each bad row. The caller knows the file's name, and adds it.
"""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from tagbox.api.files import clean
from tagbox.api.rules import BadInput
from tagbox.api.words import _

from ..pack import LONGEST_NAME, Pack
from . import text, workbook
from .entries import pack_of
from .rows import MOST_BYTES, MOST_TOPICS, Notes

__all__ = ["MOST_BYTES", "MOST_TOPICS", "Reading", "read_file", "within_memory"]

T = TypeVar("T")


class Reading(Struct, frozen=True):
    pack: Pack
    warnings: tuple[str, ...]  # such as "line 4: “Birds” is already on line 2 …"


def within_memory(work: Callable[[], T]) -> T:
    """Do some work on a pack, and refuse it if the memory runs out."""
    try:
        return work()
    except MemoryError:
        pass  # the refusal is worded below, once the traceback has let go of what was read
    except ImportError as error:
        if "failed to map segment" not in str(error):  # a library that there is no room for
            raise
    raise BadInput(_("there is too little free memory for that pack: split it into several"))


def read_file(file: Path, name: str | None = None) -> Reading:
    """Read a list, a table or a workbook, told apart by content. The file names the pack."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(_("cannot be read: {cause}", cause=error.strerror)) from error
    if len(data) > MOST_BYTES:
        cause = _("a pack may be {most} MB at most: split it into several", most=MOST_BYTES >> 20)
        raise BadInput(cause)
    if name is None:
        name = clean(os.fsencode(file.stem).decode(errors="replace"))[:LONGEST_NAME]
    notes, reader = Notes(), workbook if data.startswith(workbook.SIGNATURES) else text
    return Reading(pack_of(reader.sheets(data, notes), name, notes), notes.sentences())
