"""The box's sounds, as notes. The piezo plays these, and the WAV files are made from them."""

from tagbox.drivers.gpio import Note
from tagbox.engine.view import Beat, Cue

STOP = "stop"

_STEPS = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}  # semitones from A


def _tune(score: str) -> tuple[Note, ...]:
    """Read notes such as "C5:80", which is a pitch and milliseconds. "-" is a rest."""
    notes = (note.split(":") for note in score.split())
    return tuple((_hertz(pitch), int(length) / 1000) for pitch, length in notes)


def _hertz(pitch: str) -> float | None:
    return None if pitch == "-" else 440 * 2 ** (int(pitch[1]) - 4 + _STEPS[pitch[0]] / 12)


# Good news rises and bad news falls. A take has a note for each point. The piezo takes ten at most.
TUNES = {
    "click": _tune("G5:20"),
    "refused": _tune("E4:70 -:30 E4:110"),
    "tap-1": _tune("C6:70"),
    "tap-2": _tune("E6:50 -:25 E6:50"),
    "tap-3": _tune("G6:40 -:25 G6:40 -:25 G6:40"),
    "place": _tune("C5:35"),
    "turn": _tune("G4:80 C5:80 G5:150"),
    "take-1": _tune("E5:90"),
    "take-2": _tune("E5:60 G5:100"),
    "take-3": _tune("E5:55 G5:55 C6:130"),
    "return": _tune("G5:80 D5:80 G4:130"),
    "tag": _tune("C6:60 E6:60 G6:60 E6:60 C7:200"),
    "tick-3": _tune("A5:60"),
    "tick-2": _tune("B5:60"),
    "tick-1": _tune("D6:60"),
    "stop": _tune("A5:130 -:30 A5:130 -:30 D5:560"),
    "alert": _tune("F5:110 D5:110 -:60 F5:110 D5:110"),
    "scores": _tune("C5:80 D5:80 E5:80 G5:80 A5:80 C6:220"),
    "win": _tune("G4:120 C5:120 E5:120 G5:240 E5:120 G5:120 A5:120 B5:120 C6:520"),
}


def tune_name(cue: Cue) -> str:
    name = cue.beat.name.lower()
    if cue.beat in {Beat.TAP, Beat.TAKE, Beat.TICK}:
        return f"{name}-{min(3, max(1, cue.value))}"
    return name
