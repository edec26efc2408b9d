"""The pages that the box opens unasked, most of them as it starts."""

from collections.abc import Sequence
from typing import Any

from tagbox.engine.game import Game
from tagbox.engine.house import BoxState
from tagbox.engine.page import Page
from tagbox.engine.scenes import Poster
from tagbox.i18n import _
from tagbox.menus.home import HomePage
from tagbox.menus.language import FirstLanguagePage
from tagbox.menus.options import PosterPage
from tagbox.menus.service.guide import first_start, guide_step


class StartPages:
    """The engine's `OwnPages`."""

    def __init__(self, box: BoxState) -> None:
        self._box = box

    def home(self, games: Sequence[Game[Any, Any, Any]]) -> Page:
        return HomePage(self._box, games)

    def greet(self, ask_language: bool) -> None:
        box = self._box

        def answered() -> None:
            box.pages.home()
            self.greet(ask_language=False)

        if ask_language:
            box.pages.open(FirstLanguagePage(box, answered))
        elif not isinstance(box.pages.top, FirstLanguagePage):  # whose answer opens the guide
            box.pages.open(*first_start(box))

    def warn(self, title: str, text: str) -> None:
        house = self._box.house
        house.pages.open(PosterPage(house, [Poster(title, text, "warning")], _("OK")))

    def guide_step(self) -> tuple[int, int] | None:
        return guide_step(self._box)
