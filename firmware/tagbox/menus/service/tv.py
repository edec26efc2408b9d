"""Checks for a box that borrows a TV: is all of the picture seen, and is the sound heard?"""

from tagbox.board import Button
from tagbox.drivers.speakers import Speaker
from tagbox.engine.page import STEPS, Page, Requests
from tagbox.engine.scenes import Corners, Poster
from tagbox.engine.state import BoxState
from tagbox.engine.view import Beat, View
from tagbox.i18n import _
from tagbox.menus.options import legend
from tagbox.parts import PartName

WIDEST_MARGIN = 10  # percent, at each edge


class PicturePage(Page):
    """Many TVs enlarge the picture until its edges are lost, unless they are told not to."""

    def __init__(self, box: BoxState) -> None:
        self._box = box

    def press(self, button: Button) -> None:
        margin = self._box.memory.margin
        if button not in STEPS:
            self._box.pages.close()
        elif 0 <= (wanted := margin.get() - STEPS[button]) <= WIDEST_MARGIN:
            margin.set(wanted)
            self._box.voice.cue(Beat.CLICK)

    def view(self) -> View:
        text = _(
            "If not, the TV is cutting off the edges. In its picture menu, turn overscan off, "
            "or choose the size called Just Scan, Screen Fit or Full Pixel.\n"
            "If it has no such choice, press LEFT until they show."
        )
        margin = self._box.memory.margin.get()
        smaller = _("Smaller") if margin < WIDEST_MARGIN else ""
        return View(
            Corners(_("Can you see four gold corners?"), text),
            _("Press GO when you can see all four."),
            legend(_("Skip"), smaller, _("Larger") if margin else "", _("Done")),
        )


class SoundPage(Page):
    """With no piezo, a silent loudspeaker means that nobody hears the Stop."""

    def __init__(self, box: BoxState) -> None:
        self._box = box
        self._played = False
        self._trying: Speaker | None = None  # None is wherever sound goes already

    @property
    def _speaker(self) -> Speaker | None:
        found = self._box.status.speakers
        return self._trying or self._box.memory.speaker.get() or next(iter(found), None)

    @property
    def _trouble(self) -> str | None:
        if not self._box.memory.volume.get():
            return _("The volume is off. Turn it up under Settings.")
        return self._box.status.faults.get(PartName.SOUND)

    def press(self, button: Button) -> None:
        box, found = self._box, self._box.status.speakers
        if button not in self._legend():
            return
        if button is Button.BACK:
            box.pages.close()
        elif button is Button.GO and self._played:
            if self._trying:
                box.memory.speaker.set(self._trying)
            box.pages.close()
        else:
            if button is Button.RIGHT:
                after = found.index(self._speaker) + 1 if self._speaker in found else 0
                self._trying = found[after % len(found)]
            self._played = True
            box.voice.cue(Beat.WIN)  # the longest, since a TV may swallow the start

    def _legend(self) -> dict[Button, str]:
        if not self._played:
            return legend(back=_("Skip"), go=_("Play it"))
        another = _("Try another") if len(self._box.status.speakers) > 1 else ""
        return legend(_("Skip"), _("Play it again"), another, "" if self._trouble else _("Yes"))

    def view(self) -> View:
        if not self._played:
            title, prompt = _("Turn the sound up"), _("Press GO to play a fanfare.")
            text = _("Players look at the board, so they must hear when their time is up.")
        else:
            title, prompt = _("Did you hear the fanfare?"), _("Press GO if you heard it.")
            text = _("If not, see that the TV or loudspeaker is not muted, and turn it up.")
            if self._speaker:
                text += "\n" + _("It was sent to: {name}.", name=self._speaker.label)
            if self._trouble:
                title, text = _("That did not work"), self._trouble
                prompt = _("Try again, or skip this for now.")
        poster = Poster(title, text, "volume")
        return View(poster, prompt, self._legend())

    def requests(self) -> Requests:
        return Requests(speaker=self._trying, seeking=True)
