"""Just enough of a game to fill a store."""

import shutil
from contextlib import ExitStack, closing
from pathlib import Path

from msgspec import Struct

from tagbox.parts import NEVER
from tagbox.rules import Standing
from tagbox.store import copying, files, legacy
from tagbox.store.reading import rows_in


class Take(Struct, frozen=True, tag=True):
    hole: int


def settle(store, now=0.0):
    """Step until nothing is due now, and return the news."""
    news = []
    for _ in range(1000):
        messages, due = store.step(now, None)
        news += messages
        if due > now:
            return news
    raise AssertionError("the store never comes to rest")


def is_idle(store, now=0.0):
    news, due = store.step(now, None)
    return not news and due == NEVER and not store.pending


def start(store, moves=3, game="tags"):
    number = store.begin(game, 1, {"sides": 2})
    for move in range(moves):
        store.append(number, move * 100, Take(move))
    return number


def play(store, ada=10, bo=5, moves=3, game="tags"):
    number = start(store, moves, game)
    store.finish(number, [Standing("Ada", ada, ada >= bo), Standing("Bo", bo, bo >= ada)])
    return number


def taken(moves):
    """The events that `start` journals."""
    return tuple((move * 100, b'{"type":"Take","hole":%d}' % move) for move in range(moves))


def everything(folder):
    """All that a data folder holds, but for the store's notes to itself."""
    with rows_in(folder) as rows:
        kinds = {kind for (kind,) in rows.files[0].execute("SELECT kind FROM rows")} - {"store"}
        held = {f"{kind} {key}": value for kind in kinds for key, value in rows.scan(kind)}
    held |= {f"saved:packs {file.stem}": file.read_bytes() for file in legacy.pack_files(folder)}
    return held | {file.name: file.read_bytes() for file in folder.glob("simulated-*")}


def alone(folder, name, place):
    """A data folder with just one of the two files, and none of its logs."""
    place.mkdir()
    shutil.copy(folder / name, place / "tagbox.db")
    return place


def is_sound(path):
    with ExitStack() as stack, closing(files.blank("")) as db:
        copying.rebuild([found := copying.source(path, stack)], db)
    return found.sound


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def bytes_written():
    """By this process so far, on Linux."""
    return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])
