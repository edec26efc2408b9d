"""What most games want around their play: a pause menu, a winner's screen and a rematch."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from tagbox.board import Button
from tagbox.engine.game import CHEER_S, Host
from tagbox.engine.scenes import Poster
from tagbox.engine.view import Beat, Glow, Mood, View
from tagbox.i18n import _
from tagbox.menus.for_games import game_options
from tagbox.menus.options import MenuPage, Option, action, legend
from tagbox.rules import Event, Setup, State, verdict


def open_pause_menu(
    host: Host[Any, Any, Any],
    options: Callable[[], Sequence[Option]] = tuple,
    carry_on: Callable[[], object] = lambda: None,
) -> None:
    """Open a game's menu: the way back, these options, the settings and abandoning the game.

    `carry_on` is called when the players choose to go back to the game.
    """
    house = host.house

    def go_back() -> None:
        house.pages.back_to(host)
        carry_on()

    def every_option() -> list[Option]:
        back = action(_("Back to the game"), go_back, "play")
        return [back, *options(), *game_options(house, host.match)]

    house.pages.open(MenuPage(house, _("Game menu"), every_option))


class StandardHost(Host[Setup, State, Event]):
    """A host that comes with the pause menu on BACK, the winner's screen and a rematch.

    Write `view_in_play` and `press_in_play`, and take the marbles' news in `hear`. The match's
    clock stands still while a menu covers the game, and the menu opens after a power cut.
    """

    def view_in_play(self) -> View:
        """Return what the box shows until the game is over."""
        raise NotImplementedError

    def press_in_play(self, button: Button) -> None:
        """Answer LEFT, RIGHT or GO, until the game is over."""

    def menu_options(self) -> Sequence[Option]:
        """Return the game's own lines in the pause menu."""
        return ()

    def pause(self) -> None:
        if not self.match.over:
            self.match.hold_clock(True, self.house.now)
            open_pause_menu(self, self.menu_options)

    def mind_clock(self, hidden: bool) -> None:
        self.match.hold_clock(hidden, self.house.now)

    def play(self, event: Event) -> None:
        was_over = self.match.over
        super().play(event)
        if self.match.over and not was_over:
            self.house.voice.cue(Beat.WIN)

    @property
    def _cheering(self) -> bool:
        return self.house.now < self.match.cheer_ends

    def due(self) -> float:
        return self.match.cheer_ends if self._cheering else super().due()

    def press(self, button: Button) -> None:
        if not self.match.over:
            self.pause() if button is Button.BACK else self.press_in_play(button)
        elif button is Button.GO and not self._cheering:
            self.match.rematch()
        elif button is Button.BACK and not self._cheering:
            self.house.pages.home()

    def view(self) -> View:
        standings = self.match.rules.standings(self.state)
        if standings is None:
            view = self.view_in_play()
            return replace(view, legend=view.legend | legend(back=_("Menu")))
        winners = [side.name for side in standings if side.won]
        ranked = sorted(standings, key=lambda side: (not side.won, -side.score))
        scores = "\n".join(f"{side.name}: {side.score}" for side in ranked)
        poster = Poster(verdict(winners), scores, "trophy")
        rings = Glow(Mood.CHEER, since=self.match.cheer_ends - CHEER_S) if winners else Glow()
        if self._cheering:
            return View(poster, verdict(winners), rings=rings)
        buttons = legend(back=_("Home"), go=_("Rematch"))
        return View(poster, verdict(winners, rematch=True), buttons, rings=rings)
