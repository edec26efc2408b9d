"""Writes docs/developers/reference.md from the API's source. Run it with `make reference`.

It reads the source and not the live objects, which have lost their comments, and whose
signatures print differently from one Python to the next.
"""

import ast
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from inspect import getsource
from pathlib import Path
from textwrap import dedent
from types import ModuleType

from tagbox import api

PAGE = Path(__file__).parents[2] / "docs/developers/reference.md"
MODULES = "rules words game menus draw palette phone files driver testing program".split()  # noqa: SIM905
INTRODUCTION = """# The API's reference

`make reference` writes this page from the source of `tagbox.api`, so change the docstrings and not
the page. [Adding a game](extending.md) and [adding a driver](drivers.md) show these names in use.

Import a name from its module, as in `from tagbox.api.draw import Canvas`, or write `api.Canvas`.
The helpers for phone routes are only in `api.phone`. `api.GAMES` holds the installed games."""


@cache
def source(module: str) -> tuple[str, ast.Module]:
    text = getsource(import_module(module))
    return text, ast.parse(text)


def names_bound(node: ast.stmt) -> list[str]:
    match node:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
            return [name]
        case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target):
            return [each.id for each in ast.walk(target) if isinstance(each, ast.Name)]
    return []


def definition(module: str, name: str) -> tuple[str, ast.stmt]:
    """Follow a name through its re-exports, to the module and the statement that define it."""
    for node in reversed(source(module)[1].body):
        if name in names_bound(node):
            return module, node
        if isinstance(node, ast.ImportFrom) and node.module:
            for alias in node.names:
                if name == (alias.asname or alias.name):
                    return definition(node.module, alias.name)
    raise LookupError(f"{module} does not define {name}")


def as_written(module: str, nodes: list[ast.stmt]) -> str:
    """Return assignments in a block of code, with the comments above and beside them."""
    lines, shown = source(module)[0].splitlines(), []
    for node in nodes:
        first = node.lineno - 1
        while lines[first - 1].lstrip().startswith("#"):
            first -= 1
        shown.append(dedent("\n".join(lines[first : node.end_lineno])))
    return "```python\n{}\n```".format("\n".join(dict.fromkeys(shown)))


def signature(node: ast.FunctionDef | ast.AsyncFunctionDef, name: str = "") -> str:
    returns = f" -> {ast.unparse(node.returns)}" if node.returns and not name else ""
    if any("property" in ast.unparse(each) for each in node.decorator_list):
        return node.name + returns.replace(" ->", ":", 1)
    arguments = ast.unparse(node.args).removeprefix("self").removeprefix("cls").removeprefix(", ")
    awaited = "async " if isinstance(node, ast.AsyncFunctionDef) else ""
    return f"{awaited}{name or node.name}({arguments}){returns}"


def bullet(node: ast.FunctionDef | ast.AsyncFunctionDef) -> str:
    words = " ".join((ast.get_docstring(node) or "").split())
    return f"- `{signature(node)}`" + (f"<br>{words}" if words else "")


def members(module: str, body: list[ast.stmt]) -> Iterator[str]:
    public = [node for node in body if any(name[0] != "_" for name in names_bound(node))]
    if values := [node for node in public if isinstance(node, ast.Assign | ast.AnnAssign)]:
        yield as_written(module, values)
    yield "\n".join(bullet(node) for node in public if isinstance(node, ast.FunctionDef))


def describe(module: str, node: ast.stmt) -> Iterator[str]:
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            yield from (f"`{signature(node)}`", ast.get_docstring(node) or "")
        case ast.ClassDef(name=name, bases=bases, body=body):
            if bases:
                yield f"`class {name}({', '.join(map(ast.unparse, bases))})`"
            for method in body:
                if isinstance(method, ast.FunctionDef) and method.name == "__init__":
                    yield f"`{signature(method, name)}`"
            yield ast.get_docstring(node) or ""
            yield from members(module, body)
            for base in getattr(import_module(module), name).__mro__[1:]:
                if base.__module__.startswith("tagbox.") and not hasattr(api, base.__name__):
                    home, inherited = definition(base.__module__, base.__name__)
                    assert isinstance(inherited, ast.ClassDef)
                    yield f"From `{base.__name__}`:"  # which has no section of its own
                    yield from members(home, inherited.body)


def section(module: str) -> Iterator[str]:
    exports = import_module(module)
    yield from (f"## {module}", ast.get_docstring(source(module)[1]) or "")
    values = []
    for name in exports.__all__:
        if isinstance(inner := getattr(exports, name), ModuleType):
            tree = source(inner.__name__)[1]
            yield from (f"### `{name}`", ast.get_docstring(tree) or "")
            yield from members(inner.__name__, tree.body)
            continue
        home, node = definition(module, name)
        if isinstance(node, ast.Assign | ast.AnnAssign):
            values.append(as_written(home, [node]))
        else:
            yield from (f"### `{name}`", *describe(home, node))
    if values:
        yield "### Constants and types"
        yield "\n".join(dict.fromkeys(values)).replace("```\n```python\n", "")


def page() -> str:
    contents = " · ".join(f"[{name}](#tagboxapi{name})" for name in MODULES)
    sections = [part for name in MODULES for part in section(f"tagbox.api.{name}")]
    return "\n\n".join(filter(None, [INTRODUCTION, contents, *sections])) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
