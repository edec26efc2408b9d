"""Makes the WAV files beside it from the notes in tagbox.ui.tunes. Run it after a change."""

import math
import struct
import wave
from pathlib import Path

from tagbox.ui.tunes import TUNES

RATE = 22050
RING_S = 0.14  # how long a note rings on into the next

# Each partial's multiple of the pitch, its strength, and how fast it dies away.
MARIMBA = ((1, 1.0, 1.0), (2, 0.2, 1.6), (4, 0.3, 3.0))
HORN = ((1, 1.0, 0.05), (1.5, 0.5, 0.05), (2, 0.6, 0.05), (3, 0.45, 0.1), (5, 0.2, 0.1))

PEAKS = {"stop": 0.98, "click": 0.25, "place": 0.3}  # the rest peak at 0.6


def note(hertz: float, seconds: float, horn: bool) -> list[float]:
    length = seconds if horn else seconds + RING_S
    partials = [part for part in (HORN if horn else MARIMBA) if part[0] * hertz < RATE / 2]
    samples = []
    for index in range(round(length * RATE)):
        time = index / RATE
        edge = min(1.0, time / 0.003, (length - time) / 0.02)  # no click at either end
        voices = (
            strength * math.exp(-4 * decay * time / length) * math.sin(math.tau * hertz * n * time)
            for n, strength, decay in partials
        )
        samples.append(edge * sum(voices))
    return samples


def synthesise(name: str) -> list[int]:
    total = sum(seconds for _, seconds in TUNES[name]) + RING_S
    mixed = [0.0] * (round(total * RATE) + 2)
    start = 0.0
    for hertz, seconds in TUNES[name]:
        if hertz:
            for index, sample in enumerate(note(hertz, seconds, horn=name == "stop")):
                mixed[round(start * RATE) + index] += sample
        start += seconds
    gain = 32767 * PEAKS.get(name, 0.6) / max(map(abs, mixed))
    return [round(sample * gain) for sample in mixed]


def main() -> None:
    for name in TUNES:
        samples = synthesise(name)
        with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


if __name__ == "__main__":
    main()
