"""What the box makes of its marbles, and what the maker should mend."""

from tagbox.board import engraved
from tagbox.engine.page import Page
from tagbox.engine.scenes import Ledger, Poster
from tagbox.engine.state import BoxState
from tagbox.i18n import N_, _
from tagbox.menus.options import MenuPage, PosterPage, action
from tagbox.menus.service.grid import listed
from tagbox.menus.service.marbles import adjective
from tagbox.sensing.grades import GRADED_APART, Grades
from tagbox.sensing.margins import Margins, often_weak


def verdict(box: BoxState) -> Page:
    """The page that judges the marbles which have just been measured."""
    grades, margins = box.grades, box.margins
    if grades and margins and not margins.hold:
        return _not_for_pouring(box, margins)
    return PosterPage(box.house, [_good_news(grades)])


def _not_for_pouring(box: BoxState, margins: Margins) -> Page:
    def leave_out() -> None:
        box.memory.left_out.set(box.memory.left_out.get() | margins.dull)
        box.pages.close()
        box.pages.open(verdict(box))

    options = [action(_("Fill from a pattern"), box.pages.close, "grid")]
    if margins.dull and not (margins.weak or margins.all_dull or margins.dull == set(box.holes)):
        label = _("Leave out {holes}", holes=listed(margins.dull))
        options.insert(0, action(label, leave_out, "remove"))
    text = shortfalls(margins, seated=True)[0]
    return MenuPage(box.house, _("Not ready for pouring"), lambda: options, text)


def shortfalls(margins: Margins, seated: bool = False) -> list[str]:
    """What to mend, the likeliest cause first. `seated` is whether the marbles lie as measured."""
    lines = []
    if marble := margins.weak:
        sentence = (
            N_("The {colour} marble in {hole} is too weak: remake it, and measure again.")
            if seated
            else N_("A {colour} marble is too weak. Measure the marbles to find it, and remake it.")
        )
        lines.append(_(sentence, colour=adjective(marble.colour), hole=engraved(marble.hole)))
    if margins.all_dull:
        lines.append(_("Many holes could miss a marble. Check the gap and the magnets’ sizes."))
    elif margins.dull:
        sentence = N_("A marble could be missed in {holes}. Check the gap, or leave the hole out.")
        lines.append(_(sentence, holes=listed(margins.dull)))
    if margins.unmeasured:
        sentence = N_("The box has yet to measure {holes}. One round will do that.")
        lines.append(_(sentence, holes=listed(margins.unmeasured)))
    return lines


def _good_news(grades: Grades | None) -> Poster:
    if grades is None:
        text = _(
            "The board cannot tell their colours, so the screen will show how to fill it.\n"
            "Take them out now."
        )
        return Poster(_("Your marbles are all alike"), text, "marble")
    lines = [
        _("The board can tell their colours: just pour them in and play."),
        _("Every hole can feel the weakest marble."),
        _apart(grades),
        *_near_marbles(grades)[:2],
    ]
    return Poster(_("Your marbles are graded"), "\n".join(lines), "marble")


def _apart(grades: Grades) -> str:
    return _(
        # Translators: a spread is one standard deviation of the magnets' strength.
        "The colours are {apart:.1f} spreads apart, and {needed:g} are enough.",
        apart=grades.apart,
        needed=GRADED_APART,
    )


def _near_marbles(grades: Grades) -> list[str]:
    return [
        _(
            "The marble in {hole} is near {colour}.",
            hole=engraved(each.hole),
            colour=adjective(rival),
        )
        for each in grades.known
        if (rival := grades.too_near(each.hole, each.moment, each.colour))
    ]


def marbles_sheets(box: BoxState) -> list[Poster | Ledger]:
    """The service menu's pages about how well the marbles are told apart."""
    grades, margins = box.grades, box.margins
    if not (grades and margins):
        text = _("If their magnets differ by colour, choose Measure the marbles.")
        return [Poster(_("The marbles count as all alike"), text, "marble")]
    return [_strengths(grades), _worst_case(grades, margins)]


def _worst_case(grades: Grades, margins: Margins) -> Poster:
    remake = [
        _(
            "A {colour} marble is about {share:.0%} weak: remake it.",
            colour=adjective(colour),
            share=share,
        )
        for colour, share in often_weak(grades).items()
        if not (margins.weak and margins.weak.colour is colour)
    ]
    if margins.hold:
        lines = [_("Every hole can feel the weakest marble."), *remake]
        return Poster(_("Ready for pouring"), "\n".join(lines), "warning" if remake else "check")
    lines = [*shortfalls(margins), *remake][:2]
    lines.append(_("Until then, the screen shows how to fill the board."))
    return Poster(_("Not ready for pouring"), "\n".join(lines), "warning")


def _strengths(grades: Grades) -> Ledger:
    gaps = {
        strong: _("{gap:.1f} spreads above {colour}", gap=gap, colour=adjective(weak))
        for (strong, weak), gap in grades.gaps.items()
    }
    rows = tuple(
        (adjective(colour), _("{strength:.2f} mT", strength=centre), gaps.get(colour, ""))
        for colour, centre in grades.centres.items()
    )
    apart = _("Apart ({needed:g} are enough)", needed=GRADED_APART)
    return Ledger(_("The marbles are graded"), (_("Colour"), _("Strength"), apart), rows)
