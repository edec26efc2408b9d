"""Films simulated players through one round, for the README."""

import re
from pathlib import Path
from random import Random

from PIL import Image
from pygame import FRect

from docs.pictures.stills import develop, led_ring, sketch
from docs.pictures.tour import new_box
from tagbox.daemon.assembly import Task
from tagbox.games.tags.players import TagsPlayers
from tagbox.games.tags.rules.state import Phase
from tagbox.games.tags.scene import TagsScene
from tagbox.games.tags.script import TagsScript
from tagbox.sim.rig import Rig
from tagbox.ui.canvas import around
from tagbox.ui.palette import INK
from tagbox.ui.screen import Screen
from tagbox.ui.widgets import cup, speech

SEED = 4
SIZE = (990, 496)
SCREEN = FRect(14, 14, 800, 468)
FRAME_S = 0.1
SPEED = 1.5
SPEECH_S = 1.6

_ANSWER = re.compile(r": (.+!) \(\d+\)|(Objection!)")


def film(file: Path) -> None:
    with new_box(SEED) as rig:
        script = TagsScript(rig)
        for name in ("Hanna", "Jonas", "Gran"):
            script.set_player(name)
        script.begin()
        camera = _Camera(rig)
        players = TagsPlayers(rig.hands, Random(SEED), tell=camera.hear, patience=3.5)
        rig.attach(Task("players", players))
        rig.until(lambda: _scene(rig).phase is Phase.TOPICS, 120)
        rig.wait(1)
        frames = []
        while _scene(rig).round == 1 or rig.now < _scene(rig).since + 3.4:
            frames.append(camera.frame())
            rig.wait(FRAME_S * SPEED)
    _save(frames, file)


def _scene(rig: Rig) -> TagsScene:
    assert isinstance(rig.view.scene, TagsScene)
    return rig.view.scene


class _Camera:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._screen = Screen((int(SCREEN.w), int(SCREEN.h)))
        self._words, self._heard_at = "", 0.0

    def hear(self, line: str) -> None:
        if said := _ANSWER.search(line):
            self._words, self._heard_at = said[1] or said[2], self._rig.now

    def frame(self) -> Image.Image:
        rig, canvas = self._rig, sketch()
        self._screen.draw(rig.view, rig.now)
        canvas.panel(SCREEN.inflate(10, 10), INK, 8)
        canvas.image(self._screen.surface, SCREEN.center)
        wing = (SCREEN.right + SIZE[0]) / 2 + 2
        for index, pixels in enumerate(rig.table.pixels):
            led_ring(canvas, (wing, 88 + 152 * index), 148, pixels)
        if self._words and rig.now < self._heard_at + SPEECH_S:
            speech(canvas, self._words, around((wing, 398), 154, 128))
        else:
            cup(canvas, (wing, 402), 124, rig.table.cup.colour if rig.table.cup else None)
        return develop(canvas, SIZE)


def _save(frames: list[Image.Image], file: Path) -> None:
    """One palette and no dithering, so that what does not move costs nothing."""
    samples = frames[:: len(frames) // 16] + frames[-1:]
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, SIZE[1] * index))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    lengths = [round(FRAME_S * 1000)] * len(rest) + [2000]
    first.save(file, save_all=True, append_images=rest, duration=lengths, loop=0, optimize=True)
