"""What sensing asks of any reader of marbles' tags."""

from enum import Enum
from typing import Protocol

from tagbox.drivers.wires import Advice


class Busy(Enum):
    BUSY = "busy"


BUSY = Busy.BUSY


class Reader(Protocol):
    """Subclass it: only `poll` has no default."""

    look_s: float = 0.05  # between polls, while somebody is listening
    answers: bool = True  # False if it is silent until a tag comes, so that nothing proves it

    def poll(self, now: float, listening: bool) -> str | Busy | None:
        """The UID in the cup as upper-case hex, None for no tag, or `BUSY` to be asked again soon.

        It never waits. When nobody is listening, it need only show that it is there.
        """

    def open(self) -> None:
        """For doctor and `watch`, to tell a port that will not open from a silent chip."""
        return

    def diagnose(self, error: OSError) -> Advice:
        """For doctor: why it keeps failing."""
        return f"It does not answer: {error}.", "Check the wiring, and [reader] in the config."

    def close(self) -> None:
        return
