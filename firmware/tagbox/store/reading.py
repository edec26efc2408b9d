"""Reading a data folder without changing it, whether or not a box has it open."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, json

from tagbox.errors import BadInput
from tagbox.store import copying, journals, schema
from tagbox.store.journals import Journal
from tagbox.store.rows import Rows
from tagbox.store.schema import BACKUP, MAIN, PACKS, SETTINGS, TROUBLE, Damaged, TooNew

T = TypeVar("T")


def decode_setting(stored: bytes | None, kind: type[T], default: T) -> T:
    try:
        return default if stored is None else json.decode(stored, type=kind)
    except (DecodeError, ValueError, TypeError, RecursionError):
        return default


@contextmanager
def rows_in(folder: Path) -> Iterator[Rows]:
    """A folder's rows, in today's format. It may raise TROUBLE."""
    with ExitStack() as stack:
        found = copying.sources(folder, stack)
        if not found and any((folder / name).exists() for name in (MAIN, BACKUP)):
            raise Damaged
        yield Rows(copying.readable(found, stack))


@contextmanager
def _for_a_command(folder: Path) -> Iterator[Rows]:
    try:
        with rows_in(folder) as rows:
            yield rows
    except TooNew:
        raise BadInput(
            f"{folder / MAIN} was saved by a newer tagbox. Upgrade to read it."
        ) from None
    except TROUBLE as error:
        if schema.is_damage(error):
            raise BadInput(f"{folder / MAIN} is damaged, and so is {BACKUP} beside it.") from None
        raise BadInput(f"Cannot read {folder / MAIN}: {schema.cause_of(error)}.") from None


def read_journal(folder: Path, number: int | None) -> Journal:
    """A stored game; with no number, the latest."""
    with _for_a_command(folder) as rows:
        latest = journals.latest(rows)
        wanted = latest if number is None else number
        if journal := journals.read(rows, wanted):
            return journal
        if rows.suspect:
            raise Damaged
    if not latest:
        raise BadInput(f"No games are stored in {folder}.")
    raise BadInput(f"There is no game {wanted} in {folder}. The latest is game {latest}.")


def read_setting(folder: Path, key: str, kind: type[T], default: T) -> T:
    """A setting, or the default if it was never saved. An unreadable store is BadInput."""
    with _for_a_command(folder) as rows:
        if (stored := rows.get(SETTINGS, key)) is None and rows.suspect:
            raise Damaged
    return decode_setting(stored, kind, default)


def holds_only_packs(folder: Path) -> bool:
    """Whether commands have made this store, and no box has used it yet."""
    with suppress(*TROUBLE), rows_in(folder) as rows:
        return any(rows.scan(PACKS)) and not (any(rows.scan(SETTINGS)) or journals.latest(rows))
    return False
