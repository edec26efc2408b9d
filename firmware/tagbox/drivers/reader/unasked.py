"""What readers share that speak when a tag comes near, whether or not anybody is listening."""

from abc import abstractmethod
from collections import deque
from itertools import groupby

from tagbox.drivers.reader.protocol import Reader

STALE_S = 0.5
MOST_WAITING = 32


class UnaskedReader(Reader):
    """Linux buffers what such a reader sends while nobody listens, and that must be no tap."""

    answers = False

    def __init__(self) -> None:
        self._waiting = deque[str](maxlen=MOST_WAITING)
        self._fresh_until: float | None = None  # None: just opened, so nothing is old

    @abstractmethod
    def hear(self, now: float, stale: bool) -> list[str]:
        """The UIDs that have come since the last call."""

    @abstractmethod
    def release(self) -> None:
        """Close the device, and forget any half-heard UID."""

    def poll(self, now: float, listening: bool) -> str | None:
        stale = not listening or (self._fresh_until is not None and now > self._fresh_until)
        self._fresh_until = now + STALE_S if listening else float("-inf")
        try:
            self._waiting += (uid for uid, _repeats in groupby(self.hear(now, stale)))
        except OSError:
            self.close()
            raise
        if stale:
            self._waiting.clear()
        return self._waiting.popleft() if self._waiting else None

    def close(self) -> None:
        self._waiting.clear()
        self._fresh_until = None
        self.release()
