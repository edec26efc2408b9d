"""Teaching the box which marble has which colour."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from tagbox.board import COLOURS, POINTS, USUAL_MARBLES, Button, Colour, MarbleSet
from tagbox.engine.page import STEPS, Page
from tagbox.engine.scenes import Enrolment
from tagbox.engine.state import BoxState
from tagbox.engine.view import Beat, View
from tagbox.errors import Illegal
from tagbox.i18n import N_, _, ngettext, pgettext
from tagbox.menus.options import confirm, legend
from tagbox.parts import Message, PartName
from tagbox.sensing import Pace, Placed, Strayed, Tapped


def adjective(colour: Colour) -> str:
    """A colour as an adjective. It always describes one marble, so it needs only one form."""
    return {
        Colour.WHITE: pgettext("a marble", "white"),
        Colour.BLUE: pgettext("a marble", "blue"),
        Colour.BLACK: pgettext("a marble", "black"),
    }[colour]


def _about(sentence: str, colour: Colour) -> str:
    return _(sentence, colour=adjective(colour))


def _named(counts: Mapping[Colour, int]) -> dict[str, int]:
    return {colour.value: counts.get(colour, 0) for colour in Colour}


class _CupPage(Page):
    """Takes taps for one colour at a time; LEFT and RIGHT choose it."""

    def __init__(self, box: BoxState) -> None:
        self.box = box
        self.colour = COLOURS[0]
        self._seen_once: set[str] = set()

    def believes(self, uid: str) -> bool:
        """Noise that passes for a tag does not give the same number twice."""
        if not self.box.config.reader.misreads:
            return True
        if uid in self._seen_once:
            self._seen_once.remove(uid)
            self.box.voice.hush()
            return True
        self._seen_once.add(uid)
        self.box.voice.cue(Beat.CLICK)
        self.box.voice.say(_("Once more: take it out for a second, then put it back."))
        return False

    def step_colour(self, step: int) -> None:
        self.colour = COLOURS[(COLOURS.index(self.colour) + step) % len(COLOURS)]
        self.box.voice.cue(Beat.CLICK)

    def cup_view(self, scene: Enrolment, prompt: str, back: str, go: str = "") -> View:
        prompt = self.box.status.faults.get(PartName.READER, prompt)
        return View(scene, prompt, legend(back, _("Colour"), _("Colour"), go))

    def listening(self) -> bool:
        return True


class EnrolPage(_CupPage):
    """The old set stays in force until a whole new one is saved."""

    def __init__(self, box: BoxState) -> None:
        super().__init__(box)
        self._rolled: dict[str, Colour] = {}

    @property
    def _counts(self) -> Counter[Colour]:
        return Counter(self._rolled.values())

    @property
    def _whole(self) -> bool:
        return len(self._rolled) >= len(self.box.holes)

    def hear(self, message: Message) -> None:
        if not isinstance(message, Tapped):
            return
        if known := self._rolled.get(message.uid):
            raise Illegal(_about(N_("That one is in already, as {colour}."), known))
        if not self.believes(message.uid):
            return
        self._rolled[message.uid] = self.colour
        short = Counter(USUAL_MARBLES) - self._counts
        if short and self._counts[self.colour] == USUAL_MARBLES[self.colour]:
            # The maker is watching the cup, so this must not sound like one more marble.
            self.box.voice.cue(Beat.TAG, POINTS[self.colour])
            self.colour = next(iter(short))
        else:
            self.box.voice.cue(Beat.TAP, POINTS[self.colour])

    def press(self, button: Button) -> None:
        if button in STEPS:
            self.step_colour(STEPS[button])
        elif button is Button.BACK and self._rolled:
            _uid, self.colour = self._rolled.popitem()
        elif button is Button.BACK:
            self.box.pages.close()
        elif not self._whole:
            self.step_colour(1)
        elif self._counts == USUAL_MARBLES:
            self._save()
        else:
            text = _(
                "You have {white} white, {blue} blue and {black} black.", **_named(self._counts)
            )
            usual = _("The usual set is {white}, {blue} and {black}.", **_named(USUAL_MARBLES))
            question = _("Keep an unusual set?")
            confirm(self.box.house, question, f"{text}\n{usual}", _("Yes, keep it"), self._save)

    def _save(self) -> None:
        self.box.memory.marbles.set(MarbleSet.of(self._rolled))
        count = len(self._rolled)
        done = ngettext("{count} marble is enrolled.", "{count} marbles are enrolled.", count)
        self.box.voice.say(done)
        self.box.pages.close()

    def hold(self, button: Button, repeat: int) -> None:
        if button is Button.BACK and not repeat:
            self._rolled.clear()
            self.box.pages.close()

    def view(self) -> View:
        counts = {colour: self._counts[colour] for colour in Colour}
        scene = Enrolment(_("Enrol the marbles"), self.colour, counts, USUAL_MARBLES)
        back = _("Undo (hold: skip)") if self._rolled else _("Skip")
        if self._whole:
            prompt = N_("Press GO to save the set, or roll a spare {colour} marble first.")
            return self.cup_view(scene, _about(prompt, self.colour), back, _("Save"))
        prompt = N_("Roll each {colour} marble in the cup until it beeps. Spares come last.")
        return self.cup_view(scene, _about(prompt, self.colour), back, _("Next colour"))


class ReplacePage(_CupPage):
    """The cup learns the new marble's tag. If the set is graded, a hole then tries its magnet."""

    def __init__(self, box: BoxState) -> None:
        super().__init__(box)
        self._by_cup = box.status.fitted(PartName.READER) and bool(self._marbles.colours)
        if not (self._by_cup or box.house.graded):
            raise Illegal(_("No marble is enrolled yet. Enrol all the marbles instead."))
        self._uid: str | None = None

    @property
    def _marbles(self) -> MarbleSet:
        return self.box.memory.marbles.get()

    @property
    def _counts(self) -> Mapping[Colour, int]:
        grades = self.box.grades
        return self._marbles.counts or (grades.counts if grades else {})

    @property
    def _wants_a_hole(self) -> bool:
        return self._uid is not None or not self._by_cup

    def pace(self) -> Pace:
        return Pace.WATCH if self._wants_a_hole else Pace.IDLE

    def hear(self, message: Message) -> None:
        match message:
            case Tapped(uid) if self._by_cup:
                self._rolled(uid)
            case Placed(colour=None) if self._wants_a_hole:
                self._keep(N_("The new {colour} marble is near another colour: the box may ask."))
            case Placed(colour=self.colour) if self._wants_a_hole:
                self._keep()
            case Placed(colour=Colour() as colour) if self._wants_a_hole:
                raise Illegal(_about(N_("That one reads as {colour}. Check its magnet."), colour))
            case Strayed(holes) if holes and self._wants_a_hole:
                raise Illegal(_("That reads like none of the colours. Check its magnet."))

    def _rolled(self, uid: str) -> None:
        if not self._counts.get(self.colour):
            refusal = N_("No {colour} marble is enrolled. Enrol all the marbles instead.")
            raise Illegal(_about(refusal, self.colour))
        if known := self._marbles.colours.get(uid):
            raise Illegal(_about(N_("That one is in already, as {colour}."), known))
        if not self.believes(uid):
            return
        self._uid = uid
        if self.box.house.graded:
            self.box.voice.cue(Beat.TAP, POINTS[self.colour])
        else:
            self._keep()

    def _keep(self, notice: str = N_("The new {colour} marble is ready to play.")) -> None:
        if self._uid:
            colours = self._marbles.colours | {self._uid: self.colour}
            self.box.memory.marbles.set(replace(self._marbles, colours=colours))
        self.box.voice.cue(Beat.TAP, POINTS[self.colour])
        self.box.voice.say(_about(notice, self.colour))
        self.box.pages.close()

    def press(self, button: Button) -> None:
        if button in STEPS:
            self.step_colour(STEPS[button])
        elif button is Button.BACK:
            self.box.pages.close()

    def view(self) -> View:
        counts = {colour: self._counts.get(colour, 0) for colour in Colour}
        scene = Enrolment(
            _("Replace a lost marble"), self.colour, counts, counts, self._wants_a_hole
        )
        prompt = N_("Roll the new {colour} marble in the cup, or choose another colour.")
        if self._wants_a_hole:
            prompt = N_("Put the new {colour} marble in any hole, or choose another colour.")
        return self.cup_view(scene, _about(prompt, self.colour), _("Back"))
