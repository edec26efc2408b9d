"""Choosing the language: on a new box's first screen, and in Settings."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tagbox import i18n, languages
from tagbox.board import Button
from tagbox.engine.page import STEPS
from tagbox.engine.state import BoxState
from tagbox.engine.view import View
from tagbox.i18n import _, pgettext
from tagbox.menus.options import MenuPage, Option, action


def language_option(box: BoxState, then: Callable[[], object]) -> Option:
    def show() -> None:
        box.pages.open(LanguagePage(box, then))

    # Translators: the box's own language, in Settings and on a new box's first screen.
    label, name = pgettext("setting", "Language"), languages.about(i18n.language()).name
    hint = _("For the screen, the voice, the topics and the phones.")
    return action(label, show, "language", hint, name, verb=_("Open"))


class LanguagePage(MenuPage):
    """`then` must close it, and any page that was worded in the language before."""

    def __init__(self, box: BoxState, then: Callable[[], object]) -> None:
        super().__init__(box.house, "", self._languages)
        self.box = box
        self._then, self._codes = then, languages.available()
        self._cursor = self._codes.index(i18n.language())

    def _languages(self) -> list[Option]:
        return [
            action(languages.about(code).name, partial(self._choose, code), "language")
            for code in self._codes
        ]

    def _choose(self, code: str) -> None:
        self.box.set_language(code)
        self._then()

    def view(self) -> View:
        self._title = pgettext("setting", "Language")
        return super().view()


class FirstLanguagePage(LanguagePage):
    """It speaks whichever language the cursor is on, and there is nothing to go back to."""

    def press(self, button: Button) -> None:
        if button is not Button.BACK:
            super().press(button)
        if button in STEPS:
            languages.use(self._codes[self._cursor])

    def view(self) -> View:
        view = super().view()
        legend = {button: verb for button, verb in view.legend.items() if button is not Button.BACK}
        return replace(view, legend=legend)
