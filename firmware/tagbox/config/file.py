"""A file becomes a `Config`, or one sentence about its first mistake; and back again."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from enum import Enum
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import to_builtins
from msgspec.structs import fields

from tagbox.config import Config
from tagbox.config.checks import Mistake, check, excerpt
from tagbox.errors import BadInput
from tagbox.text import read_typed


def word_for_none(key: str) -> str:
    """TOML has no null. A host of "none" would read as the opposite of what None means there."""
    return "auto" if key == "phones.host" else "none"


def convert(document: dict[str, Any]) -> Config:
    config: Config = _section(document, Config, "")
    return config


def _value(value: object, kind: Any, key: str) -> Any:
    arguments = get_args(kind)
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        return _section(value, kind, key)
    if get_origin(kind) is dict:
        names, inner = arguments
        table = _table(value, names, key)
        return {names(name): _value(item, inner, f"{key}.{name}") for name, item in table.items()}
    if value == word_for_none(key) and type(None) in arguments:
        return None
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        shown = excerpt(json.dumps(value, default=str, ensure_ascii=False))
        hint = _suggestion(value, _choices(kind)) if isinstance(value, str) else ""
        complaint = f"is {shown}, but must be {_wanted(kind, key)}. {hint}"
        raise Mistake(key, complaint.strip()) from None


def _section(value: object, kind: type[msgspec.Struct], key: str) -> Any:
    known = {field.name: field for field in fields(kind)}
    table = _table(value, known, key)
    for name, field in known.items():
        if field.required and name not in table:
            raise Mistake(f"{key}.{name}", f"is missing. Set it to {_wanted(field.type, name)}.")
    return kind(
        **{name: _value(item, known[name].type, _join(key, name)) for name, item in table.items()}
    )


def _table(value: object, known: Iterable[str], key: str) -> dict[str, object]:
    names = [str(name) for name in known]
    if not isinstance(value, dict):
        raise Mistake(key, f"must be a table: a line [{key}], then keys such as {names[0]}.")
    for name in value:
        if name not in names:
            mend = _elsewhere(name, key) or _suggestion(name, names)
            choose = f"Choose from {', '.join(names)}."
            raise Mistake(_join(key, excerpt(name)), f"is not a setting. {mend or choose}")
    return value


def _join(section: str, name: str) -> str:
    return f"{section}.{name}" if section else name


def _elsewhere(name: str, section: str) -> str:
    """Uncommenting a key but not its heading leaves it in the wrong section."""
    homes = [f"[{s.name}]" for s in fields(Config) if name in s.type.__struct_fields__]
    return f"It belongs under {' or '.join(homes)}." if homes and "." not in section else ""


def _suggestion(word: str, names: Iterable[object]) -> str:
    spellings = {str(name).lower(): name for name in names}
    close = get_close_matches(word.lower(), spellings, n=1)
    return f"Did you mean {spellings[close[0]]}?" if close else ""


def _choices(kind: Any) -> tuple[object, ...]:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return tuple(f'"{member.value}"' for member in kind)
    return get_args(kind) if get_origin(kind) is Literal else ()


def _wanted(kind: Any, key: str) -> str:
    """A type, in words."""
    if choices := _choices(kind):
        return f"{', '.join(map(str, choices[:-1]))} or {choices[-1]}"
    if kind is bool:
        return "true or false"
    inner, detail = get_args(kind)
    if get_origin(kind) is tuple:
        return f"a list in [brackets], each item {_wanted(inner, key)}"
    if get_origin(kind) is not Annotated:
        return f'{_wanted(inner, key)}, or "{word_for_none(key)}"'
    noun = "a whole number" if inner is int else "a number"
    limit = "up" if detail.le is None else f"to {detail.le}"
    return detail.description or f"{noun} from {detail.ge} {limit}"


MOST_KB = 64


def read(path: Path) -> Config:
    text = read_typed(path, "config file", MOST_KB)
    try:
        config = convert(tomllib.loads(text))
        check(config)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{path}: {_syntax(str(error), text)}") from None
    except (RecursionError, ValueError):
        raise BadInput(f"{path}: a value is far too long to be a setting. Remove it.") from None
    except Mistake as mistake:
        raise BadInput(f"{path}: {mistake}") from None
    return config


def _syntax(error: str, text: str) -> str:
    """Quote the line that the parser stopped at, and guess at the mend."""
    cause, _, place = error.partition(" (at ")
    lines = text.rstrip("\n").split("\n")
    found = re.match(r"line (\d+)", place)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1].strip()
    if cause.startswith(("Cannot", "Duplicate")):
        mend = "This is set twice: keep one."
    elif re.search("[“”‘’]", line):
        mend = 'Use straight quotes: "like this".'
    else:
        mend = 'Write key = value, with text in "quotes", and true or false in lower case.'
    return f"line {number}, '{excerpt(line, 60)}', is not TOML: {excerpt(cause, 80)}. {mend}"


def as_toml(config: Config) -> str:
    sections: dict[str, dict[str, object]] = {}
    for name, section in to_builtins(config).items():
        sections[name] = section
        if "holes" in section:
            sections[f"{name}.holes"] = section.pop("holes")
    return "\n\n".join("\n".join((f"[{name}]", *_pairs(sections[name], name))) for name in sections)


def _pairs(table: dict[str, object], section: str) -> Iterator[str]:
    for name, value in table.items():
        yield f"{name} = {_as_toml(value, f'{section}.{name}')}"


def _as_toml(value: object, key: str) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(_pairs(value, key))} }}"
    if isinstance(value, int) and key.endswith(("address", "switch")):
        return f"{value:#04x}"
    return json.dumps(word_for_none(key) if value is None else value, ensure_ascii=False)
