"""What sensing asks of any reader of marbles' tags."""

from enum import Enum
from typing import Protocol

from tagbox.drivers.wires import Advice


class Busy(Enum):
    BUSY = "busy"


BUSY = Busy.BUSY


class Reader(Protocol):
    """Subclass this to drive a reader of marbles' tags. Only `poll` must be written."""

    look_s: float = 0.05  # between polls, while somebody is listening
    answers: bool = True  # False if it is silent until a tag comes, so that nothing proves it

    def poll(self, now: float, listening: bool) -> str | Busy | None:
        """Return the UID in the cup as upper-case hex, None, or `BUSY` to be asked again soon.

        Never wait here. When nobody is listening, it is enough to check that the chip answers.
        Raise `OSError` if it does not.
        """

    def open(self) -> None:
        """Open the port now, so that doctor can tell a bad port from a silent chip."""
        return

    def diagnose(self, error: OSError) -> Advice:
        """Tell doctor why the reader keeps failing, and how to mend it."""
        return f"It does not answer: {error}.", "Check the wiring, and [reader] in the config."

    def close(self) -> None:
        """Let go of the device. The next poll must open it again."""
        return
