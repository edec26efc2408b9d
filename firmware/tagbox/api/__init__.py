"""The floor that every game and driver stands on. docs/developers/extending.md is its manual.

Import a name from its module, as in `from tagbox.api.draw import Canvas`, or write `api.Canvas`.
The helpers for phone routes are only in `api.phone`. `api.GAMES` holds the installed games.
"""

from importlib import import_module
from typing import TYPE_CHECKING

# Each is loaded when it is first needed. The lightest come first, so that looking for a name
# never loads pygame or the simulator on behalf of a program that has no use for them.
_MODULES = (
    "rules", "words", "palette", "game", "menus", "driver", "program", "files", "draw", "testing",
)  # fmt: skip

if TYPE_CHECKING:
    from tagbox.api import palette as palette
    from tagbox.api import phone as phone
    from tagbox.api.draw import *
    from tagbox.api.driver import *
    from tagbox.api.files import *
    from tagbox.api.game import *
    from tagbox.api.menus import *
    from tagbox.api.palette import *
    from tagbox.api.program import *
    from tagbox.api.rules import *
    from tagbox.api.testing import *
    from tagbox.api.words import *
    from tagbox.api.words import _ as _
    from tagbox.engine.game import GameKind

    GAMES: tuple[GameKind, ...]
else:  # out of a type checker's sight, or it would accept any name at all

    def __getattr__(name):
        if name in (*_MODULES, "phone"):
            return import_module(f"{__name__}.{name}")
        if name == "GAMES":  # not at import: the games themselves import this package
            return tuple(import_module("tagbox.engine.game").installed().values())
        if not name.startswith("__"):
            for module in map(__getattr__, _MODULES):
                if name in module.__all__:
                    return globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
