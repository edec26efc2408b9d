"""The journal of games and the box's settings, kept safe from a pulled plug.

The loop is answered from memory, and a worker writes out a queue.
"""

import time
from collections.abc import Sequence
from pathlib import Path
from threading import Lock, RLock
from typing import Any, TypeVar

from msgspec import Raw, json
from msgspec.structs import replace

from tagbox.errors import BadInput
from tagbox.i18n import _, in_current_language
from tagbox.parts import NEVER, FaultLatch, PartName, Step
from tagbox.rules import Outcome, Standing
from tagbox.store import schema
from tagbox.store.disk import Disk
from tagbox.store.mirror import GAMES_AT_ONCE
from tagbox.store.people import distinct
from tagbox.store.reading import TROUBLE, decode_setting, is_damage, read_journal, read_setting
from tagbox.store.records import Best, Records, Result, Tally
from tagbox.store.schema import RECENT_RESULTS, Journal, Write
from tagbox.store.swap import CUT_SHORT, cannot_restore

__all__ = ["Best", "Journal", "Records", "Result", "Store", "Tally", "read_journal", "read_setting"]

T = TypeVar("T")

RETRY_S = 2.0
EVENING_GAP_S = 4 * 3600  # without a game beginning or ending
_PLAIN = Outcome()
_WAITING = "waiting:"  # with a game's name, the key of a setting
_MAYBE_JOURNAL: Any = Journal | None


class Store:
    """Only opening, `step`, `restore`, `close` and `drop` touch the disk.

    One game is under way at a time.
    """

    def __init__(self, folder: Path, *, durable: bool = True) -> None:
        self._disk = Disk(folder, durable)
        self._queue: list[Write] = []
        self._queue_lock = RLock()  # never held while the disk is at work
        self._disk_lock = Lock()
        self._latch = FaultLatch(PartName.DISK)
        self._retry_at = -NEVER
        self._open()

    def _open(self) -> None:
        self._held, self.warning = self._disk.open()
        self.unfinished: Journal | None = self._held.unfinished
        # The power may have gone between the last write and its backup.
        self._backup_due = self._disk.ours and bool(self._held.latest or self._held.settings)
        self._unchecked = 0  # games to compare in both files, whenever none is under way
        self._check_all = True
        self._playing: Journal | None = None
        self._moves = self._moves_backed_up = 0
        self._game: list[Write] = []  # the latest game, which a backup may not hold yet
        self._last_played = -NEVER  # on the monotonic clock, so switching on begins an evening
        if self.unfinished:
            self._follow(self.unfinished)

    @property
    def blank(self) -> bool:
        """Nothing has been stored, or even lost: this is a new box."""
        return not (self._held.settings or self._held.latest or self.warning)

    def setting(self, key: str, kind: type[T], default: T) -> T:
        return decode_setting(self._held.settings.get(key), kind, default)

    def remember(self, key: str, value: object) -> None:
        encoded = json.encode(value)
        if self._held.settings.get(key) != encoded:
            self._held.settings[key] = encoded
            self._enqueue([schema.setting(key, encoded)], back_up=not self._playing)

    def begin(self, game: str, rules_version: int, setup: object, now: float = 0) -> int:
        """Start a journal, abandoning any game under way, and return its number."""
        journal = Journal(self._held.latest + 1, game, rules_version, json.encode(setup), ())
        self.abandon(self._held.latest)
        self._held.latest = journal.number
        self._follow(journal)
        self._enqueue(self._game, back_up=True)
        if now - self._last_played > EVENING_GAP_S:
            self.remember("evening", journal.number)
            self._check_all = True
        self._last_played = now
        return journal.number

    def append(self, number: int, at_ms: int, event: object) -> None:
        if not self._under_way(number):
            raise ValueError(f"game {number} is not under way")
        write = schema.event(number, self._moves, at_ms, json.encode(event))
        self._moves += 1
        self._game.append(write)
        self._enqueue([write])

    def back_up_game(self) -> None:
        """Copy the game under way to the backup. It is slower than a move: do it between rounds."""
        if self._playing and self._moves > self._moves_backed_up:
            self._moves_backed_up = self._moves
            self._enqueue([schema.game(self._playing, self._moves)], back_up=True)

    def finish(
        self, number: int, standings: Sequence[Standing], outcome: Outcome = _PLAIN, now: float = 0
    ) -> None:
        """Count a game's result. A game that has already ended stays as it ended."""
        if game := self._under_way(number):
            date, evening = time.strftime("%Y-%m-%d"), self.setting("evening", int, number)
            result = Result(number, game, tuple(standings), date, outcome, evening)
            self._last_played = now
            records = self._held.records[game] = self.records(game).after(result)
            self._held.results = (result, *self._held.results)[:RECENT_RESULTS]
            self._end(schema.result(result), schema.records(game, records))

    def amend(
        self,
        number: int,
        place: int,
        at_ms: int,
        event: object,
        standings: Sequence[Standing],
        outcome: Outcome = _PLAIN,
    ) -> None:
        """Add an event to the latest game after its end, with the result that it leads to."""
        held = self._held
        if not (held.results and number == held.results[0].number == held.latest):
            raise ValueError(f"game {number} is not the one that has just finished")
        wrong, *older = held.results
        right = replace(wrong, standings=tuple(standings), outcome=outcome)
        records = held.records[right.game] = self.records(right.game).corrected(wrong, right)
        held.results = (right, *older)
        move = schema.event(number, place, at_ms, json.encode(event))
        self._end(move, schema.result(right), schema.records(right.game, records))

    def abandon(self, number: int) -> None:
        if self._under_way(number):
            self._end()

    def put_aside(self, journal: Journal) -> None:
        """End the game under way, and keep its `journal` waiting while other games are played."""
        with self._queue_lock:  # so that both are in one commit
            self.remember(_WAITING + journal.game, journal)
            self.abandon(journal.number)

    def waiting(self, game: str) -> Journal | None:
        """This game's match that was put aside, if there is one."""
        return decode_setting(self._held.settings.get(_WAITING + game), _MAYBE_JOURNAL, None)

    def stop_waiting(self, game: str) -> None:
        self.remember(_WAITING + game, None)

    def take_up(self, journal: Journal, now: float = 0) -> Journal:
        """Put a waiting match under way. It gets a new number, as only the latest can be played."""
        with self._queue_lock:  # so that all is in one commit
            number = self.begin(journal.game, journal.rules_version, Raw(journal.setup), now)
            for at_ms, event in journal.events:
                self.append(number, at_ms, Raw(event))
            self.stop_waiting(journal.game)
            self.back_up_game()
        return replace(journal, number=number)

    def results(self) -> Sequence[Result]:
        """The most recent finished games, newest first."""
        return self._held.results

    def records(self, game: str) -> Records:
        return self._held.records.get(game, Records())

    def people(self) -> tuple[str, ...]:
        """Everybody who has finished a game."""
        return distinct(t.name for records in self._held.records.values() for t in records.tallies)

    def rename(self, old: str, new: str | None) -> None:
        """Somebody else's name merges the two, and None removes. Journals stay as played."""
        held = self._held
        held.results = tuple(result.renaming(old, new) for result in held.results)
        held.records = {game: records.renaming(old, new) for game, records in held.records.items()}
        self._enqueue(self._history(), back_up=True)

    def _history(self) -> list[Write]:
        records = (schema.records(*entry) for entry in self._held.records.copy().items())
        return [*records, *map(schema.result, self._held.results)]

    def _under_way(self, number: int) -> str | None:
        return self._playing.game if self._playing and number == self._playing.number else None

    def _follow(self, journal: Journal) -> None:
        moves = (schema.event(journal.number, n, *move) for n, move in enumerate(journal.events))
        self._game = [schema.game(journal, 0), *moves]
        self._playing = replace(journal, events=())
        self._moves = self._moves_backed_up = len(journal.events)

    def _end(self, *outcome: Write) -> None:
        ending = [schema.game(self._playing, self._moves, ended=True)] if self._playing else []
        writes = [*ending, *outcome]
        self._playing = None
        self._unchecked = max(self._unchecked, GAMES_AT_ONCE)
        self._game += writes
        self._enqueue(writes, back_up=True)

    def _enqueue(self, writes: Sequence[Write], back_up: bool = False) -> None:
        if self._disk.ours:
            with self._queue_lock:
                self._queue += writes
                self._backup_due |= back_up
                if self._check_all and not self._playing:
                    self._check_all, self._unchecked = False, self._held.latest

    @property
    def pending(self) -> bool:
        """Whether writes are waiting for a step."""
        return bool(self._queue)

    def step(self, now: float, orders: None = None) -> Step:
        """Commit the queue or, if it is empty, write the backup or check a little of it."""
        if now < self._retry_at:
            return (), self._retry_at
        if self._latch.fault and not self._queue:
            return (), NEVER  # a backup failed, and only a write can show a cure
        with self._disk_lock:
            fault = self._work()
        news = self._latch.report(fault)
        if fault:
            self._retry_at = now + RETRY_S
            return news, self._retry_at
        return news, now if self._queue or self._backup_due or self._check_due else NEVER

    @property
    def _check_due(self) -> bool:
        return self._disk.ours and self._unchecked > 0 and not self._playing

    def _work(self) -> str | None:
        """Returns the fault, if there is one."""
        try:
            try:
                self._write()
            except TROUBLE as error:
                if not (is_damage(error) and self._disk.start_again()):
                    raise
                self._enqueue_everything()
                self._write()
        except TROUBLE as error:
            self._disk.disconnect()
            return self._disk.explain(error)
        return None

    def _write(self) -> None:
        with self._queue_lock:
            batch = self._queue.copy()
            back_up = self._backup_due and not batch
            if back_up:
                self._backup_due = False
        if batch:
            self._disk.commit(batch)
            with self._queue_lock:
                del self._queue[: len(batch)]
        elif back_up:
            self._disk.back_up()
        elif self._check_due:
            self._unchecked -= GAMES_AT_ONCE
            self._disk.check_some()

    def _enqueue_everything(self) -> None:
        """All that memory holds, and so all that the backup may lack."""
        with self._queue_lock:
            self._backup_due = True
            self._queue += [
                *(schema.setting(*entry) for entry in self._held.settings.copy().items()),
                *self._game,
                *self._history(),  # last: somebody may have been renamed since that game ended
            ]

    def check_writable(self) -> None:
        if self.warning and not self._disk.ours:
            raise BadInput(in_current_language(self.warning))

    def restore(self, staged: Path) -> Path:
        """Take on a folder that `archive.unpack` made, and return where the old contents are kept.

        The phones' codes stay as they are. Whoever has read from this store must read again.
        """
        self.check_writable()
        keys = self._held.settings.get(schema.PHONE_KEYS)
        with self._disk_lock:
            self._flush()
            try:
                kept = self._disk.exchange(
                    staged, [schema.setting(schema.PHONE_KEYS, keys)] if keys else []
                )
            except TROUBLE as error:
                if staged.exists():
                    raise cannot_restore(error) from error
                self._let_go()  # half exchanged, so nothing more may be written
                self.warning = _(CUT_SHORT)
                raise BadInput(self.warning) from error
            with self._queue_lock:
                self._queue.clear()
            self._open()
        return kept

    def close(self) -> None:
        """Write what is waiting, back it up, check a little, and let go."""
        self.back_up_game()
        with self._disk_lock:
            self._flush()
        self.drop()

    def _flush(self) -> None:
        for _job in ("the queue", "the backup", "a check"):
            if self._work():
                break

    def drop(self) -> None:
        """Let go and write nothing more, like a pulled plug."""
        with self._disk_lock:
            self._let_go()

    def _let_go(self) -> None:
        with self._queue_lock:
            self._queue.clear()
            self._backup_due = False
            self._disk.release()
