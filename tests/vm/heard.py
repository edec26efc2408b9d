"""Check that a recording from the machine's sound card holds the Stop: heard.py FILE"""

import sys
import wave

import numpy as np
from scipy.signal import correlate

from tagbox.paths import ASSETS

PIECE = 1024  # samples. Pieces are sought apart, since an emulated processor drops some sound
ALIKE = 0.9


def samples(file):
    with wave.open(str(file)) as sound:
        return np.frombuffer(sound.readframes(10**7), "<i2").astype(float)


def share_heard(name, recording):
    sound = samples(ASSETS / f"sounds/{name}.wav")
    pieces = [sound[at : at + PIECE] for at in range(0, len(sound) - PIECE, PIECE)]
    loudness = np.sqrt(np.convolve(recording**2, np.ones(PIECE), "valid")) + PIECE
    likeness = [
        max(correlate(recording, piece, "valid") / loudness) / np.linalg.norm(piece)
        for piece in pieces
        if abs(piece).max() > 3000
    ]
    return np.mean(np.array(likeness) > ALIKE)


recording = samples(sys.argv[1])
stop, unplayed = share_heard("stop", recording), share_heard("refused", recording)
assert stop > 0.8 and unplayed < 0.2, (stop, unplayed)
print(f"ok: the sound card heard {stop:.0%} of the Stop, and {unplayed:.0%} of a sound not played")
