"""A file becomes a `Config`, or one sentence about its first mistake; and back again."""

import json
import re
import tomllib
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import msgspec
from msgspec import inspect
from msgspec.structs import fields

from tagbox.board import Hole
from tagbox.config.sections import DEFAULT_DRIVERS, Config, Mistake, driver_class, drivers
from tagbox.errors import BadInput
from tagbox.text import read_typed

MOST_KB = 64
_MOST_DOTS = 100  # tomllib's memory grows with the square of a key's parts
_NOUNS = {
    inspect.BoolType: "true or false",
    inspect.IntType: "a whole number",
    inspect.FloatType: "a number",
    inspect.StrType: "text in quotes",
}


def read(path: Path) -> Config:
    text = read_typed(path, "config file", MOST_KB)
    for number, line in enumerate(text.split("\n"), 1):
        if len(re.findall(r"\.\s*[\w\"'-]", line)) > _MOST_DOTS:
            raise BadInput(f"{path}: line {number} has too many dots to be a setting. Remove it.")
    try:
        config: Config = convert(tomllib.loads(text))
        config.check()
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
    return f"line {number}, '{_excerpt(line, 60)}', is not TOML: {_excerpt(cause, 80)}. {mend}"


def convert(value: Any, kind: Any = Config, key: str = "") -> Any:
    """Convert one key at a time, since msgspec's errors name neither a hole nor the limits."""
    if key in DEFAULT_DRIVERS and isinstance(value, dict):
        kind, value = _with_driver(key, value)
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        for field in fields(kind):
            if field.required and isinstance(value, dict) and field.name not in value:
                mend = f"Set it to {_wanted(inspect.type_info(field.type), key)}."
                raise Mistake(f"{key}.{field.name}", f"is missing. {mend}")
        return kind(**_table(value, {field.name: field.type for field in fields(kind)}, key))
    if get_origin(kind) is dict and get_args(kind)[0] is Hole:
        table = _table(value, dict.fromkeys(Hole, get_args(kind)[1]), key)
        return {Hole(name): item for name, item in table.items()}
    try:
        is_none = value == _word_for_none(key) and type(None) in get_args(kind)
        return None if is_none else msgspec.convert(value, kind)
    except msgspec.ValidationError:
        info = inspect.type_info(kind)
        shown = _excerpt(json.dumps(value, default=str, ensure_ascii=False))
        hint = _suggestion(shown, _choices(info)) if isinstance(value, str) else ""
        complaint = f"is {shown}, but must be {_wanted(info, key)}. {hint}"
        raise Mistake(key, complaint.strip()) from None


def _with_driver(part: str, section: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """The driver decides which keys its section has."""
    name = section.get("driver", DEFAULT_DRIVERS[part])
    kind = driver_class(part, convert(name, Literal[*drivers(part)], f"{part}.driver"))
    if kind.failure:  # so its own keys cannot be judged
        section = {"mode": section.get("mode", "real")}
    return kind, section | {"driver": name}


def _table(value: object, kinds: dict[str, Any], key: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Mistake(key, f"must be a table: a line [{key}], then keys such as {min(kinds)}.")
    prefix = f"{key}." if key else ""
    for name in value:
        if name not in kinds:
            mend = _elsewhere(name, key) or _suggestion(name, kinds)
            choose = f"Choose from {', '.join(kinds)}."
            raise Mistake(prefix + _excerpt(name), f"is not a setting. {mend or choose}")
    return {name: convert(item, kinds[name], prefix + name) for name, item in value.items()}


def _elsewhere(name: str, section: str) -> str:
    """Find the section that a stray key belongs in: its heading may still be commented out."""
    homes = [home for home, keys in msgspec.to_builtins(Config()).items() if name in keys]
    if section in homes:
        return f"It belongs to the driver {DEFAULT_DRIVERS[section]}."
    return f"It belongs under [{'] or ['.join(homes)}]." if homes and "." not in section else ""


def _suggestion(word: str, names: Collection[str]) -> str:
    spellings = {name.lower(): name for name in names}
    close = get_close_matches(word.lower(), spellings, n=1)
    return f"Did you mean {spellings[close[0]]}?" if close else ""


def _choices(info: inspect.Type) -> list[str]:
    match info:
        case inspect.EnumType(cls=enum):
            return [json.dumps(value) for value in sorted(each.value for each in enum)]
        case inspect.LiteralType(values=values):
            return [json.dumps(value) for value in values]
    return []


def _wanted(info: inspect.Type, key: str) -> str:
    """Describe a type in words, for an error message."""
    noun = _NOUNS.get(type(info), "what the driver's manual says")
    match info:
        case inspect.Metadata(type=inner, extra_json_schema=extra):
            return (extra or {}).get("description") or _wanted(inner, key)
        case inspect.UnionType(types=[inner, inspect.NoneType()] | [inspect.NoneType(), inner]):
            return f'{_wanted(inner, key)}, or "{_word_for_none(key)}"'
        case inspect.CollectionType(item_type=inner):
            return f"a list in [brackets], each item {_wanted(inner, key)}"
        case inspect.IntType() | inspect.FloatType() if info.ge is not None:
            return f"{noun} from {info.ge} {'up' if info.le is None else f'to {info.le}'}"
    *others, last = _choices(info) or [noun]
    return f"{', '.join(others)} or {last}" if others else last


def _word_for_none(key: str) -> str:
    """TOML has no null. A host of "none" would read as the opposite of what None means there."""
    return "auto" if key == "phones.host" else "none"


def _excerpt(text: str, most: int = 40) -> str:
    """The start of something from the file, with whatever cannot be seen spelt out."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:most])[:most]


def as_toml(config: Config) -> str:
    import tomli_w

    def spell(value: object, key: str) -> Any:
        if isinstance(value, dict):
            return {k: spell(item, f"{key}.{k}".lstrip(".")) for k, item in value.items()}
        return _word_for_none(key) if value is None else value

    text = tomli_w.dumps(spell(msgspec.to_builtins(config), ""))
    return re.sub(r"(?m)(address|switch) = (\d+)$", lambda m: f"{m[1]} = {int(m[2]):#04x}", text)
