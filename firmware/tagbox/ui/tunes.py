"""The box's sounds, as notes. The piezo plays these, and the WAV files are made from them."""

import math
import wave
from array import array
from io import BytesIO

from tagbox.drivers.gpio import Note
from tagbox.engine.view import Beat, Cue, notes

STOP = "stop"

# Good news rises and bad news falls. A take has a note for each point. The piezo takes ten at most.
TUNES = {
    "click": notes("G5:20"),
    "refused": notes("E4:70 -:30 E4:110"),
    "tap-1": notes("C6:70"),
    "tap-2": notes("E6:50 -:25 E6:50"),
    "tap-3": notes("G6:40 -:25 G6:40 -:25 G6:40"),
    "place": notes("C5:35"),
    "turn": notes("G4:80 C5:80 G5:150"),
    "take-1": notes("E5:90"),
    "take-2": notes("E5:60 G5:100"),
    "take-3": notes("E5:55 G5:55 C6:130"),
    "return": notes("G5:80 D5:80 G4:130"),
    "tag": notes("C6:60 E6:60 G6:60 E6:60 C7:200"),
    "tick-3": notes("A5:60"),
    "tick-2": notes("B5:60"),
    "tick-1": notes("D6:60"),
    "stop": notes("A5:130 -:30 A5:130 -:30 D5:560"),
    "alert": notes("F5:110 D5:110 -:60 F5:110 D5:110"),
    "scores": notes("C5:80 D5:80 E5:80 G5:80 A5:80 C6:220"),
    "win": notes("G4:120 C5:120 E5:120 G5:240 E5:120 G5:120 A5:120 B5:120 C6:520"),
}


def tune_name(cue: Cue) -> str:
    """A game's own tune goes by its notes."""
    if cue.tune:
        return cue.tune
    name = cue.beat.name.lower()
    if cue.beat in {Beat.TAP, Beat.TAKE, Beat.TICK}:
        return f"{name}-{min(3, max(1, cue.value))}"
    return name


def as_wav(tune: tuple[Note, ...], rate: int = 22050) -> BytesIO:
    """A game's own tune for a loudspeaker. Each note is struck, and dies away."""
    samples = array("h")
    for hertz, seconds in tune:
        count, turn = round(seconds * rate), math.tau * (hertz or 0) / rate
        samples.extend(round(20000 * (1 - n / count) * math.sin(turn * n)) for n in range(count))
    file = BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, rate, len(samples), "NONE", ""))
        wav.writeframes(samples)
    file.seek(0)
    return file
