"""Tag reads become taps: one for each visit to the cup, however often the tag is read."""

from tagbox.drivers.reader import BUSY, Reader
from tagbox.i18n import Translatable, _
from tagbox.parts import FaultLatch, Message, PartName, Step
from tagbox.sensing.messages import Tapped

REPLY_S = 0.015  # how long to leave the chip before looking for its reply
PING_S = 2.0
RETRY_S = 0.7
GONE_S = 0.6  # a tag rocking in the cup can go unread for half of this
STRIKES = 3


class ReaderPart:
    """Its orders say whether to listen for taps."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._latch = FaultLatch(PartName.READER)
        self._began = float("-inf")
        self._looking = self._busy = False
        self._failures = 0
        self._in_cup: str | None = None
        self._unread_since: float | None = None

    def step(self, now: float, orders: bool) -> Step:
        if not orders:
            self._in_cup, self._looking = None, False
        if not self._busy:
            if now < (due := self._next_job(orders)):
                return (), due
            self._began, self._looking = now, orders
        try:
            uid = self._reader.poll(now, self._looking)
        except OSError:
            self._busy = False
            return self._failed(), max(now + REPLY_S, self._next_job(orders))
        self._busy = uid is BUSY
        if uid is BUSY:
            return (), now + REPLY_S
        self._failures = 0
        news = self._latch.report(None)
        if self._looking:
            news += self._saw(uid, now)
        return news, max(now, self._next_job(orders))

    def close(self) -> None:
        self._reader.close()

    def _next_job(self, listening: bool) -> float:
        if self._latch.fault:
            return self._began + RETRY_S
        return self._began + (self._reader.look_s if listening or self._failures else PING_S)

    def _failed(self) -> list[Message]:
        self._failures += 1
        if self._failures < STRIKES:
            return []
        return self._latch.report(Translatable(lambda: _("The marble reader is not answering.")))

    def _saw(self, uid: str | None, now: float) -> list[Message]:
        """Only a reader that answers "no tag" shows that one has left; a silent one does not."""
        if uid is not None:
            known, self._in_cup, self._unread_since = self._in_cup, uid, None
            return [] if uid == known else [Tapped(uid)]
        if self._unread_since is None:
            self._unread_since = now
        elif now - self._unread_since >= GONE_S:
            self._in_cup = None
        return []
