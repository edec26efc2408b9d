"""Games and drivers are found through entry points. The built-in ones use the same door."""

import logging
from functools import cache
from importlib.metadata import EntryPoints, entry_points
from pkgutil import resolve_name
from typing import Any

from tagbox import hangs
from tagbox.errors import BadInput

GAMES, DRIVERS = "tagbox.games", "tagbox.drivers"

log = logging.getLogger(__name__)


@cache
def _installed(group: str) -> EntryPoints:
    """The answer is kept, since finding it reads a file of every installed package."""
    return entry_points(group=group)


def names(group: str) -> list[str]:
    """What is installed, in alphabetical order. Nothing is imported."""
    return sorted(_installed(group).names)


def load(group: str, name: str) -> Any:
    """Raises `BadInput` if there is no such plug-in, or if it cannot be imported."""
    if name not in names(group):
        raise BadInput(f"“{name}” is not installed; {group} has {', '.join(names(group))}")
    game = name if group == GAMES else ""
    if hangs.hung(game, hangs.Stage.LOADING):
        raise BadInput(f"“{name}” is left out, because it hung as it was loaded")
    try:
        with hangs.watching(game, hangs.Stage.LOADING):
            return _installed(group)[name].load()
    except Exception as error:
        log.exception("The plug-in “%s” of %s cannot be imported.", name, group)
        raise BadInput(f"“{name}” cannot be imported: {error!r}") from error


def resolve(reference: object) -> Any:
    """Import what "package.module:name" names. Anything but a string stands for itself."""
    return resolve_name(reference) if isinstance(reference, str) else reference
