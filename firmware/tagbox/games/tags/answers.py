"""The last round's answers, kept on screen for as long as the players like."""

from collections.abc import Callable

from msgspec.structs import replace

from tagbox.board import Button
from tagbox.engine.menus import Option, action
from tagbox.engine.page import Page
from tagbox.engine.view import View
from tagbox.games.tags.game_menu import AnyTagsHost, GameMenu
from tagbox.games.tags.rules.state import BEFORE_PLAY
from tagbox.games.tags.scene import TagsScene
from tagbox.games.tags.topics import Topics
from tagbox.i18n import _
from tagbox.parts import Message


class AnswersPage(Page):
    """The board can be filled underneath it."""

    def __init__(self, host: AnyTagsHost) -> None:
        self._host = host

    def press(self, button: Button) -> None:
        if button in (Button.BACK, Button.GO):
            self._host.house.pages.back_to(self._host)

    def hear(self, message: Message) -> None:
        self._host.hear(message)

    def view(self) -> View:
        view = self._host.view()
        assert isinstance(view.scene, TagsScene)
        return replace(
            view,
            scene=replace(view.scene, reviewing=True),
            prompt=_("Press GO when everyone has seen them."),
            legend={Button.BACK: _("Back"), Button.GO: _("Done")},
        )


class MenuWithAnswers(GameMenu):
    """Once the new topics are up, every button has a job, so the menu offers the answers."""

    def __init__(self, host: AnyTagsHost, topics: Topics, any_answers: Callable[[], bool]) -> None:
        super().__init__(host, topics)
        self._any_answers = any_answers

    def _options(self) -> list[Option]:
        options = super()._options()
        if self._host.state.stage in BEFORE_PLAY and self._any_answers():
            options.insert(1, action(_("Last round’s answers"), self.show_answers, "idea"))
        return options

    def show_answers(self) -> None:
        self._house.pages.back_to(self._host)
        self._house.pages.open(AnswersPage(self._host))
