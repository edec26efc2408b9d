"""Teaching the box which marble has which colour."""

from msgspec.structs import replace

from tagbox.board import COLOURS, USUAL_MARBLES, Button, Colour, MarbleSet
from tagbox.engine.house import House
from tagbox.engine.menus import legend
from tagbox.engine.page import STEPS, Page
from tagbox.engine.scenes import Enrolment
from tagbox.engine.view import Beat, View
from tagbox.errors import Illegal
from tagbox.i18n import N_, _, ngettext, pgettext
from tagbox.parts import Message, PartName
from tagbox.sensing import Tapped


def _about(sentence: str, colour: Colour) -> str:
    """Each such sentence speaks of one marble, so one form of the adjective serves."""
    adjectives = {
        Colour.WHITE: pgettext("a marble", "white"),
        Colour.BLUE: pgettext("a marble", "blue"),
        Colour.BLACK: pgettext("a marble", "black"),
    }
    return _(sentence, colour=adjectives[colour])


class _CupPage(Page):
    """Takes taps for one colour at a time; LEFT and RIGHT choose it."""

    def __init__(self, house: House) -> None:
        self.house = house
        self.colour = COLOURS[0]

    def step_colour(self, step: int) -> None:
        self.colour = COLOURS[(COLOURS.index(self.colour) + step) % len(COLOURS)]
        self.house.voice.cue(Beat.CLICK)

    def cup_view(self, scene: Enrolment, prompt: str, back: str, go: str = "") -> View:
        prompt = self.house.status.faults.get(PartName.READER, prompt)
        return View(scene, prompt, legend(back, _("Colour"), _("Colour"), go), listening=True)


class EnrolPage(_CupPage):
    """The old set stays in force until a whole new one is saved."""

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._rolled: dict[str, Colour] = {}

    @property
    def _missing(self) -> int:
        return max(0, len(self.house.holes) - len(self._rolled))

    def hear(self, message: Message) -> None:
        if not isinstance(message, Tapped):
            return
        if known := self._rolled.get(message.uid):
            raise Illegal(_about(N_("That one is in already, as {colour}."), known))
        self._rolled[message.uid] = self.colour
        self.house.voice.cue(Beat.TAP, COLOURS.index(self.colour) + 1)

    def press(self, button: Button) -> None:
        if button in STEPS:
            self.step_colour(STEPS[button])
        elif button is Button.BACK and self._rolled:
            _, self.colour = self._rolled.popitem()
        elif button is Button.BACK:
            self.house.pages.close()
        elif self._missing:
            self.step_colour(1)
        else:
            self.house.memory.marbles.set(MarbleSet.of(self._rolled))
            count = len(self._rolled)
            done = ngettext("{count} marble is enrolled.", "{count} marbles are enrolled.", count)
            self.house.voice.say(done)
            self.house.pages.close()

    def hold(self, button: Button, repeat: int) -> None:
        if button is Button.BACK and not repeat:
            self._rolled.clear()
            self.house.pages.close()

    def view(self) -> View:
        counts = {colour: [*self._rolled.values()].count(colour) for colour in Colour}
        scene = Enrolment(_("Enrol the marbles"), self.colour, counts, USUAL_MARBLES)
        back = _("Undo (hold: skip)") if self._rolled else _("Skip")
        if not self._missing:
            prompt = _("That is a whole set. Press GO to save it.")
            return self.cup_view(scene, prompt, back, _("Save"))
        prompt = N_("Roll each {colour} marble in the cup until it beeps, then press GO.")
        return self.cup_view(scene, _about(prompt, self.colour), back, _("Next colour"))


class ReplacePage(_CupPage):
    def __init__(self, house: House) -> None:
        if not house.memory.marbles.get().colours:
            raise Illegal(_("No marble is enrolled yet. Enrol all the marbles instead."))
        super().__init__(house)

    def hear(self, message: Message) -> None:
        if not isinstance(message, Tapped):
            return
        marbles = self.house.memory.marbles.get()
        if not marbles.counts.get(self.colour):
            refusal = N_("No {colour} marble is enrolled. Enrol all the marbles instead.")
            raise Illegal(_about(refusal, self.colour))
        if known := marbles.colours.get(message.uid):
            raise Illegal(_about(N_("That one is in already, as {colour}."), known))
        colours = marbles.colours | {message.uid: self.colour}
        self.house.memory.marbles.set(replace(marbles, colours=colours))
        self.house.voice.cue(Beat.TAP, COLOURS.index(self.colour) + 1)
        self.house.voice.say(_about(N_("The new {colour} marble is ready to play."), self.colour))
        self.house.pages.close()

    def press(self, button: Button) -> None:
        if button in STEPS:
            self.step_colour(STEPS[button])
        elif button is Button.BACK:
            self.house.pages.close()

    def view(self) -> View:
        enrolled = self.house.memory.marbles.get().counts
        counts = {colour: enrolled.get(colour, 0) for colour in Colour}
        scene = Enrolment(_("Replace a lost marble"), self.colour, counts, counts)
        prompt = N_("Roll the new {colour} marble in the cup, or choose another colour.")
        return self.cup_view(scene, _about(prompt, self.colour), _("Back"))
