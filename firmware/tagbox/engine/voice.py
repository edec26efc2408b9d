"""Notices, words read aloud and cues: all that the box says in passing."""

from collections.abc import Callable

from tagbox.board import Hole, Tint
from tagbox.engine.view import Beat, Cue, Speech, notes
from tagbox.parts import NEVER

KEPT_CUES = 8
NOTICE_S = 5.0


class Voice:
    """The box's ways of telling the players something that passes: a line, words or a sound."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.cues: tuple[Cue, ...] = ()
        self.notice = ""
        self.notice_ends = NEVER
        self.speech = Speech("", -NEVER)

    def cue(
        self,
        beat: Beat,
        value: int = 0,
        hole: Hole | None = None,
        tint: Tint | None = None,
        tune: str = "",
    ) -> None:
        """Mark a moment with the beat's sound and light. A `tune` is heard instead, if given."""
        notes(tune)  # a wrong note raises here, in the game, and not on the sound's thread
        serial = self.cues[-1].serial + 1 if self.cues else 1
        cue = Cue(serial, beat, self._clock(), value, hole, tint, tune)
        self.cues = (*self.cues, cue)[-KEPT_CUES:]

    def say(self, notice: str, seconds: float = NOTICE_S) -> None:
        """Show a line beside the prompt for a while."""
        self.notice, self.notice_ends = notice, self._clock() + seconds

    def speak(self, text: str) -> None:
        """Read aloud, if that is on. What is spoken at one instant is heard in that order."""
        now = self._clock()
        self.speech = Speech(f"{self.speech.text}\n{text}" if self.speech.at == now else text, now)

    def refuse(self, reason: str) -> None:
        """Say why something cannot be done, with the sound of a refusal."""
        self.say(reason)
        self.cue(Beat.REFUSED)

    def hush(self) -> None:
        """Take the notice away."""
        self.notice, self.notice_ends = "", NEVER
