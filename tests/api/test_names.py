"""What `tagbox.api` offers: to a program, to a type checker and to a reader."""

import inspect
import subprocess
import sys
from importlib import import_module
from pkgutil import iter_modules

import pytest

from tagbox import api

MODULES = [import_module(f"tagbox.api.{each.name}") for each in iter_modules(api.__path__)]
RELEASED = """
    run play Rig GAMES BadInput Illegal Rules Standing Game Host Match House Page MenuPage action
    legend View Poster Ledger Sand Glow Mood Beat Tint Button Hole Pace Scene Colour HOLES POINTS
    CHEER_S read Outcome Part PartName Step NEVER Message Health GridConfig FieldGridConfig
    ReaderConfig Needs Pin Mistake Grid Reader BUSY LazyDevice Wires Lifted Placed Sorted Surveyed
    Tapped Pressed Held Canvas BODY around columns rows palette widgets Face Script check Players
    Tabletop Bowl phone
""".split()  # noqa: SIM905


def test_every_name_of_the_last_release_is_there():
    assert [name for name in RELEASED if not hasattr(api, name)] == []
    assert {"read", "pass_of", "game_of", "ask", "between_games"} <= set(api.phone.__all__)
    assert not hasattr(api, "Nonsense")


def test_no_name_means_two_things():
    for module in MODULES:
        for name in module.__all__ if module is not api.phone else ():
            assert getattr(api, name) is getattr(module, name)


@pytest.mark.parametrize(
    ("use", "spared"),
    [
        ("api.Rules, api._, api.palette.INK", "tagbox.engine tagbox.sim pygame aiohttp"),
        ("api.GAMES, api.Game, api.MenuPage, api.Grid, api.run", "tagbox.sim pygame aiohttp"),
        ("api.Canvas", "tagbox.sim aiohttp"),
    ],
)
def test_only_what_is_used_is_loaded(use, spared):
    program = f"import sys; from tagbox import api; {use}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "tagbox.api" in loaded
    assert not set(spared.split()) & set(loaded)


def exported():
    """Every name in the API, and in the modules that it hands out whole."""
    for module in MODULES:
        for name in module.__all__:
            thing = getattr(module, name)
            if inspect.ismodule(thing):
                for inner, it in vars(thing).items():
                    if getattr(it, "__module__", "") == thing.__name__ and inner[0] != "_":
                        yield f"{name}.{inner}", it
            else:
                yield name, thing


def test_every_class_and_function_has_a_docstring_of_its_own():
    defined = {
        name: thing
        for name, thing in exported()
        if inspect.isclass(thing) or inspect.isfunction(inspect.unwrap(thing))
    }
    assert {"Game", "holes_but", "ask", "widgets.marble"} <= set(defined)
    assert [name for name, thing in defined.items() if not thing.__doc__] == []
