"""Trials for a box that is still being built, which may have no buttons yet."""

from collections.abc import Callable

from msgspec.structs import replace

from tagbox.board import Button
from tagbox.doctor.findings import Finding, Verdict
from tagbox.doctor.marbles import OneMarbleTest
from tagbox.engine.page import STEPS, Page, Requests
from tagbox.engine.scenes import Ledger, Poster
from tagbox.engine.state import BoxState
from tagbox.engine.view import Beat, View
from tagbox.i18n import _
from tagbox.menus.language import FirstLanguagePage
from tagbox.menus.options import PosterPage, legend
from tagbox.menus.service.grid import HolesPage
from tagbox.parts import NEVER, Message, PartName
from tagbox.reference import SUSPECT_MT
from tagbox.sensing import Alone, Lifted, Placed, Tapped

ROWS = 6  # of a ledger
UNATTENDED_S = 30.0
SHEET_S = 12.0
LET_GO_S = 1.0  # or the button that asked for the check would seem to be stuck


class _WatchPage(Page):
    def __init__(self, box: BoxState) -> None:
        self._box = box

    def press(self, button: Button) -> None:
        if button not in STEPS:
            self._box.pages.close()


class ReaderPage(_WatchPage):
    _taps: tuple[tuple[str, str], ...] = ()

    def listening(self) -> bool:
        return True

    def follow(self, message: Message) -> None:
        if isinstance(message, Tapped):
            count = int(self._taps[0][0]) + 1 if self._taps else 1
            self._taps = ((str(count), message.uid), *self._taps[: ROWS - 1])
            self._box.voice.cue(Beat.TAP, 1)

    def view(self) -> View:
        title, prompt = _("Watch the reader"), _("Hold a tag over the reader, or roll a marble.")
        scene = Ledger(title, ("", "UID"), self._taps) if self._taps else Poster(title, "", "cup")
        prompt = self._box.status.faults.get(PartName.READER, prompt)
        return View(scene, prompt, legend(back=_("Close"), go=_("Done")))


class OneMarblePage(_WatchPage):
    """`tagbox watch grid --bare`, on whichever address the sensor turns out to have."""

    def __init__(self, box: BoxState) -> None:
        super().__init__(box)
        self.test, self._strength = OneMarbleTest(), 0.0
        self.found = self._zeroed = False

    def requests(self) -> Requests:
        return Requests(trial=True)

    def follow(self, message: Message) -> None:
        if isinstance(message, Alone):
            self.found, self._zeroed = message.fields is not None, message.zeroed
            if message.fields and message.zeroed:
                self._strength = max(each or 0.0 for each in message.fields.strengths.values())
                self.test.hear(message.fields)

    def view(self) -> View:
        prompt = _("Please wait.")
        if not self.found:
            lines = [_("Wire one sensor straight to the Pi, with the rest of the board unplugged.")]
        elif not self._zeroed:
            lines = [_("Take the marble out, and keep it well away for a moment.")]
        else:
            lines, prompt = [*self.test.lines()], _("{strength:.2f} mT", strength=self._strength)
            if self._strength > SUSPECT_MT:
                prompt += f": {_('too strong?')}"
        poster = Poster(_("Test one marble"), "\n".join(lines), "marble")
        return View(poster, prompt, legend(back=_("Close"), go=_("Done")))


class FindingsPage(PosterPage):
    """What `tagbox doctor` finds, in its own English. `unattended`, it turns its own pages."""

    def __init__(self, box: BoxState, unattended: bool = False) -> None:
        super().__init__(box.house, [Poster(_("Check everything"), _("Please wait."), "service")])
        self._box, self._unattended = box, unattended
        self._begins, self._turns = box.now + LET_GO_S, NEVER

    def _show(self, findings: list[Finding]) -> None:
        self._sheets = _sheets(findings)
        self._turns = self._box.now + SHEET_S if self._unattended else NEVER

    def press(self, button: Button) -> None:
        self._unattended, self._turns = False, NEVER
        super().press(button)

    def due(self) -> float:
        return min(self._begins, self._turns)

    def tick(self) -> None:
        from tagbox.doctor.running import examination  # most starts never need it

        if self._begins < NEVER:
            self._begins = NEVER
            self._box.jobs.submit(examination(self._box), self._show)
        else:
            self._place = (self._place + 1) % len(self._sheets)
            self._turns = self._box.now + SHEET_S

    def view(self) -> View:
        view = super().view()
        return (
            replace(view, prompt=_("The pages turn by themselves.")) if self._unattended else view
        )


def _sheets(findings: list[Finding]) -> list[Poster | Ledger]:
    """A page for each trouble and its mend, the worst first, and then the rest as a list."""
    faults, warnings = (
        [each for each in findings if each.verdict is verdict]
        for verdict in (Verdict.FAULT, Verdict.WARN)
    )
    title = _("Faults: {faults}. Warnings: {warnings}.", faults=len(faults), warnings=len(warnings))
    rest = [(f.verdict.value, f.subject, f.text) for f in findings if f not in faults + warnings]
    return [
        *(
            Poster(f"{f.verdict.value}: {f.subject}", f"{f.text}\n{f.mend}".replace("`", ""))
            for f in faults + warnings
        ),
        *(Ledger(title, (), tuple(rest[at : at + ROWS])) for at in range(0, len(rest), ROWS)),
    ]


class NewBoxPage(FirstLanguagePage):
    """Until it has a language, a box shows whichever part is being tried, with no button pressed.

    If a part is faulty and nothing at all happens, it shows doctor's findings.
    """

    def __init__(
        self, box: BoxState, then: Callable[[], object], service: Callable[[], Page]
    ) -> None:
        super().__init__(box, then)
        self._service = service
        self._holes, self._reader, self._marble = (
            HolesPage(box),
            ReaderPage(box),
            OneMarblePage(box),
        )
        self._shown: Page = self  # the last that came into sight unasked
        self._landed = False, 0
        self._unattended_at = box.now + UNATTENDED_S

    def requests(self) -> Requests:
        return Requests(trial=True)

    def press(self, button: Button) -> None:
        self._unattended_at = NEVER
        super().press(button)

    def hold(self, button: Button, repeat: int) -> None:
        if button is Button.BACK and not repeat:
            self.box.pages.open(self._service())
        else:
            super().hold(button, repeat)

    def follow(self, message: Message) -> None:
        stack = self.box.pages.stack
        if stack[-1] not in (self, self._shown):  # somebody is working the menus
            return
        for page in self._reader, self._marble:
            if page not in stack:
                page.follow(message)
        before, self._landed = self._landed, (self._marble.found, self._marble.test.landed)
        if isinstance(message, Tapped):
            self._show(self._reader)
        elif isinstance(message, Placed | Lifted):
            self._show(self._holes)
        elif self._landed != before:
            self._show(self._marble)

    def due(self) -> float:
        return self._unattended_at

    def tick(self) -> None:
        self._unattended_at = NEVER
        if self.box.status.faults:
            self._show(FindingsPage(self.box, unattended=True))

    def _show(self, page: Page) -> None:
        self._shown, self._unattended_at = page, NEVER
        self.box.pages.back_to(self)
        self.box.pages.open(page)
