"""One text file about a box, for a bug or a finished build, that is safe to show to strangers.

Whatever may hold somebody's own words is left out by its shape, because the box cannot know every
name: the log outlives people who were forgotten, and the box keeps no network's name.
"""

import json
import platform
import re
import subprocess
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from tagbox import __version__
from tagbox.config import Config
from tagbox.config.file import as_toml
from tagbox.doctor.computer import SERVICE, Computer
from tagbox.doctor.findings import Finding
from tagbox.doctor.system import CARD_REPORT
from tagbox.engine.game import installed
from tagbox.errors import BadInput
from tagbox.plugins import resolve
from tagbox.store import Journal, archive, read_journal

LOG_LINES = 400
JOURNALCTL = ("journalctl", f"--unit={SERVICE}", f"--lines={LOG_LINES}", "--output=short-monotonic")
ONE_MESSAGE_S = 0.1  # the lines of one exception's message are logged together
LIBRARIES = {"gpiozero", "lgpio", "pygame", "pygame-ce", "pyserial", "rpi-ws281x", "smbus2"}
HIDDEN = "[hidden]"

_PRIVATE = re.compile(
    r"""(?xi)
      \b\d{4}\ ?\d{4}\b | \b[0-9a-f]{32,}\b           # the phones' codes, seal and passes
    | \b\d{1,3}(?:\.\d{1,3}){3}\b                     # an address
    | (?<=/home/)[^/\s]+ | (?<=[/\\]Users[/\\])[^/\\]+  # a user
    """
)
_SECRET_KEY = re.compile(r"(?im)(\w*(?:pass|psk|secret|ssid|token)\w*\s*[=:]\s*).+")
_QUOTED = re.compile(r"""“.*”|„.*“|«.*»|(?<!\w)(['"]).*\1(?!\w)""")
_LOG_LINE = re.compile(r"\[ *([\d.]+)\] \S+ ([^:]+): ?(.*)")
_TRACEBACK = re.compile(r"Traceback |During handling |The above exception |  File ")


def usual_name() -> str:
    return time.strftime("tagbox-report-%Y-%m-%d.txt")


def report(config: Config, folder: Path, findings: list[Finding], computer: Computer) -> str:
    held = archive.summary(folder)
    names = sorted(held.people if held else (), key=len, reverse=True)
    people = re.compile(rf"(?i)(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")

    def hide(line: str) -> str:
        line = _PRIVATE.sub(HIDDEN, _SECRET_KEY.sub(rf"\1{HIDDEN}", line))
        return people.sub(HIDDEN, line) if names else line

    failure = computer.read(CARD_REPORT).splitlines()[:1]  # the rest has raw logs
    sections = {
        "Versions": _versions(computer),
        "Config": map(hide, as_toml(config).splitlines()),
        "Doctor": (hide(str(finding)) for finding in findings),
        "Sensors": (line for finding in findings for line in finding.figures),
        "The card's last failure": (hide(_QUOTED.sub(HIDDEN, line)) for line in failure),
        "Log": map(hide, _without_messages(read_log())),
        "Last game": _last_game(folder),
    }
    texts = {title: "\n".join(lines) or "Nothing." for title, lines in sections.items()}
    return "\n".join(f"== {title} ==\n{text}\n" for title, text in texts.items())


def _versions(computer: Computer) -> Iterator[str]:
    yield f"tagbox {__version__}, with the games {', '.join(installed())}"
    yield computer.model or "Not a Raspberry Pi"
    yield from re.findall(r'(?m)^PRETTY_NAME="(.*)"', computer.read("/etc/os-release"))
    yield f"{platform.system()} {platform.release()} {platform.machine()}"
    yield f"Python {platform.python_version()}"
    for name in sorted(LIBRARIES):
        yield from (f"{name} {each.version}" for each in distributions(name=name))


def read_log() -> list[str]:
    """Only the service's own: the rest of the system's log names networks."""
    try:
        done = subprocess.run(JOURNALCTL, capture_output=True, timeout=20, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return []
    return done.stdout.decode(errors="replace").splitlines()


def _without_messages(log: Iterable[str]) -> Iterator[str]:
    """An exception keeps its type and its traceback. Its message, and any quotation, goes."""
    in_traceback, message_ends = False, 0.0
    for line in log:
        if not (parts := _LOG_LINE.fullmatch(line)):
            if line.startswith("-- Boot"):
                message_ends = 0.0
                yield "-- Boot --"
            continue
        at, source, text = float(parts[1]), parts[2], parts[3]
        if _TRACEBACK.match(text):
            in_traceback, message_ends = True, 0.0
        elif at < message_ends and not source.startswith("systemd["):
            continue
        elif not in_traceback:
            text = _QUOTED.sub(HIDDEN, text)
        elif not text.startswith(" "):
            in_traceback, message_ends = False, at + ONE_MESSAGE_S
            text = _QUOTED.sub(HIDDEN, text.partition(":")[0])
        yield f"{at:10.3f} {source}: {text}"


def _last_game(folder: Path) -> Iterator[str]:
    try:
        journal = _anonymous(read_journal(folder, None))
    except BadInput:
        return
    kind = installed().get(journal.game)
    if kind and kind.export:
        with suppress(Exception):  # the bug that set a game aside may well be met again here
            yield from list(resolve(kind.export)(journal))
            return
    yield from as_stored(journal)


def as_stored(journal: Journal) -> Iterator[str]:
    yield f"# As stored: {journal.game}, rules {journal.rules_version}, then ms and move."
    for at, move in (("set-up", journal.setup), *journal.events):
        yield f"# {at} {move.decode(errors='replace')}"


def _anonymous(journal: Journal) -> Journal:
    """Every text that the game's own types do not spell out, names and topics too, is numbered."""
    kind, aliases = installed().get(journal.game), dict[str, str]()
    types = [kind.rules.setup_type, kind.rules.event_type] if kind else []
    spelt = set(_spelt_out(msgspec.json.schema_components(types)[1]))

    def mask(value: Any) -> Any:
        match value:
            case dict():
                return {mask(key): mask(each) for key, each in value.items()}
            case list():
                return [mask(each) for each in value]
            case str() if value and value not in spelt:
                return aliases.setdefault(value, f"Text{len(aliases) + 1}")
        return value

    def masked(stored: bytes) -> bytes:
        return msgspec.json.encode(mask(json.loads(stored)))

    setup = masked(journal.setup)
    return replace(journal, setup=setup, events=tuple((t, masked(e)) for t, e in journal.events))


def _spelt_out(schema: Any) -> Iterator[object]:
    """The names of a JSON schema's fields, and the values of its enumerations."""
    if isinstance(schema, dict):
        for key in "properties", "enum":
            yield from schema.get(key, ())
        schema = list(schema.values())
    if isinstance(schema, list):
        for each in schema:
            yield from _spelt_out(each)
