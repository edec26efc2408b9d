"""Reads aloud. espeak-ng writes the sound in a process of its own, and nothing waits for it."""

import subprocess
import wave
from io import BytesIO
from tempfile import TemporaryFile

from tagbox.engine.view import Speech
from tagbox.i18n import Translatable, _, language
from tagbox.languages import about
from tagbox.parts import NEVER

COMMAND = ("espeak-ng", "-s", "155", "-b", "1", "--stdin", "--stdout")  # -b 1 is UTF-8
LONGEST = 600  # characters: five of the longest topics and their letters, with room to spare
POLL_S = 0.03
PATIENCE_S = 5.0  # words later than this are about something else


def command() -> tuple[str, ...]:
    return *COMMAND, "-v", about(language()).voice


def plain(text: str) -> str:
    """espeak-ng obeys [[phonemes]] and control characters, and no option turns that off."""
    lines = (
        "".join(each if each.isprintable() and each not in "[]<>" else " " for each in line)
        for line in text[:LONGEST].splitlines()
    )
    return "\n\n".join(lines) + "\n"  # a blank line is a pause


class _Recording:
    """Files stand in for pipes, which would block when full."""

    def __init__(self, text: str) -> None:
        self._wav = TemporaryFile()  # noqa: SIM115 (it outlives this call)
        try:
            with TemporaryFile() as words:
                words.write(plain(text).encode())
                words.seek(0)
                self.process = subprocess.Popen(command(), stdin=words, stdout=self._wav)
        except OSError:
            self._wav.close()
            raise

    def read(self) -> BytesIO:
        """espeak-ng's header claims 2 GB, and SDL would allocate it all, so write a true one."""
        self._wav.seek(0)
        true = BytesIO()
        with wave.open(BytesIO(self._wav.read())) as said, wave.open(true, "wb") as copy:
            copy.setparams(said.getparams())
            copy.writeframes(said.readframes(said.getnframes()))
        true.seek(0)
        return true

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self._wav.close()


class Narrator:
    """Turns words into sound, one speech at a time."""

    def __init__(self) -> None:
        self.fault: str | None = None
        self._recording: _Recording | None = None
        self._gives_up = NEVER

    def begin(self, speech: Speech) -> None:
        self.drop()
        try:
            self._recording = _Recording(speech.text)
            self._gives_up = speech.at + PATIENCE_S
        except FileNotFoundError:
            self.fault = Translatable(
                lambda: _("Reading aloud needs espeak-ng, which is not installed.")
            )
        except OSError:
            self.fail()

    def collect(self, now: float) -> BytesIO | None:
        """The speech as a WAV file, once, when it is ready."""
        if not self._recording:
            return None
        wav, status = None, self._recording.process.poll()
        if status is None and now < self._gives_up:
            return None
        if status != 0:
            self.fail()
        elif now < self._gives_up:
            try:
                wav, self.fault = self._recording.read(), None
            except (wave.Error, EOFError):
                self.fail()
        self.drop()
        return wav

    def due(self, now: float) -> float:
        return now + POLL_S if self._recording else NEVER

    def fail(self) -> None:
        self.fault = Translatable(
            lambda: _("Reading aloud is not working: espeak-ng gave no sound.")
        )

    def drop(self) -> None:
        if self._recording:
            self._recording.close()
        self._recording = None
