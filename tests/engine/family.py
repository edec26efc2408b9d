"""Somebody at the simulated box who has only its screen, its buttons and the marbles."""

from random import Random

from tagbox.board import Button
from tagbox.menus.names import DONE, speller_keys
from tagbox.sim.hands import HOLD_S
from tests.languages.reading import _


class Family:
    def __init__(self, rig):
        self.rig = rig
        self.presses = 0

    @property
    def scene(self):
        return self.rig.view.scene

    @property
    def values(self):
        return {entry.label: entry.value for entry in self.scene.entries}

    def press(self, *buttons):
        for button in buttons:
            self.presses += 1
            self.rig.perform(self.rig.hands.press(Button(button)))

    def hold(self, button):
        self.rig.perform(self.rig.hands.press(Button(button), HOLD_S))

    def _point(self, choices, wanted):
        steps = (choices.index(wanted) - self.scene.cursor) % len(choices)
        self.press(
            *(["right"] * steps if steps <= len(choices) / 2 else ["left"] * (len(choices) - steps))
        )
        self.press("go")

    def choose(self, *labels):
        for label in labels:
            self._point([entry.label for entry in self.scene.entries], _(label))

    def turn(self, label, steps):
        self.choose(label)
        self.press(*["right" if steps > 0 else "left"] * abs(steps), "go")

    def spell(self, name):
        for key in [*name.upper(), DONE]:
            self._point((*speller_keys(), *self.scene.offers), key)

    def fill(self):
        holes = [hole for hole, spot in self.scene.spots.items() if not spot.left_out]
        self.rig.perform(self.rig.hands.fill(Random(1), holes))
        self.rig.wait(0.4)

    def start_turn(self):
        self.choose("TAGS", "Start")
        self.fill()
        self.press("go")

    def lift(self, *holes):
        for hole in holes:
            self.rig.hands.lift(hole)
            self.rig.wait(0.4)

    def cut_the_power(self):
        self.rig.power_off()
        self.rig.power_on()
