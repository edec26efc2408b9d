"""Hosting a game of The Lethe: buttons and phones send the same commands to the rules."""

from collections.abc import Callable

from tagbox.board import Button
from tagbox.engine.game import CHEER_S, Host, Match
from tagbox.engine.house import House
from tagbox.engine.menus import MenuPage
from tagbox.engine.page import STEPS
from tagbox.engine.view import Beat, View
from tagbox.games.lethe.menus import menu_options
from tagbox.games.lethe.prompts import Act, ButtonDialogue, advise
from tagbox.games.lethe.rules import events
from tagbox.games.lethe.rules.events import Choice, Command, Event, Setup
from tagbox.games.lethe.rules.state import Phase, State
from tagbox.games.lethe.scene import BEAT_S, BEATS, LetheScene, Moments, ring_light, scene_of
from tagbox.i18n import _
from tagbox.parts import NEVER

LAST_LOOK_S = 5.0  # at a last turn that a phone ended, before the scores come by themselves


class LetheHost(Host[Setup, State, Event]):
    """The phone page needs only `scene`, `submit` and `choice_of`, on the loop's thread."""

    def __init__(
        self, house: House, match: Match[Setup, State, Event], rematch: Callable[[], None]
    ) -> None:
        super().__init__(house, match)
        self._rematch = rematch
        self._dialogue = ButtonDialogue(self.state)
        self._moments = Moments()
        self._beats = 0  # of the count, still to end
        self._scores_at = NEVER

    def scene(self) -> LetheScene:
        """All that anyone may see, even while a menu hides the game."""
        counting, dialogue = self._beats > 0, self._dialogue
        return scene_of(self.state, counting, self._moments, dialogue.asking, dialogue.card)

    def submit(self, command: Command) -> None:
        """Play a seat's choice or pick, or raise Illegal with the reason."""
        self.play(command)
        if self.state.played_out:
            self._scores_at = self.house.now + LAST_LOOK_S

    def choice_of(self, seat: int) -> Choice | None:
        """A seat's secret choice this turn. It is for that seat's eyes only."""
        return self.state.secrets.get(seat)

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def _can_undo(self) -> bool:
        """BACK does not throw away the choices that phones have made for the next turn."""
        state = self.state
        return state.earlier is not None and (state.counted or not state.secrets)

    @property
    def _cheering(self) -> bool:
        return self.house.now < self._moments.scored + CHEER_S

    def pause(self) -> None:
        if self.phase in (Phase.CHOOSING, Phase.DRAFTING):
            self.play(events.Pause())

    def press(self, button: Button) -> None:
        match advise(self.scene(), self._can_undo, self._cheering)[1].get(button):
            case None:
                pass
            case Act.MENU:
                menu = MenuPage(self.house, _("Game menu"), lambda: menu_options(self))
                self.house.pages.open(menu)
            case Act.PAUSE:
                self.pause()
            case Act.CARRY_ON:
                self.play(events.Resume())
            case Act.UNDO if self._dialogue.half_answered:
                self._dialogue = ButtonDialogue(self.state)
                self.house.voice.cue(Beat.RETURN)
            case Act.UNDO:
                self.play(events.Undo())
            case Act.COUNT:
                self.play(events.Count())
            case Act.SKIP:
                self._beats = 0
            case Act.SCORE:
                self.play(events.Score())
            case Act.HOME:
                self.house.pages.home()
            case Act.REMATCH:
                self._rematch()
            case _ if event := self._dialogue.press(button):
                self.play(event)
            case _:
                self.house.voice.cue(Beat.CLICK)

    def hold(self, button: Button, repeat: int) -> None:
        if button in STEPS and self._dialogue.has_cursor:
            self.press(button)

    def announce(self, before: State, event: Event) -> None:
        state, voice, decided = self.state, self.house.voice, self.state.decided
        if decided.repeated:
            return
        self._dialogue, self._beats, self._scores_at = ButtonDialogue(state), 0, NEVER
        self._moments = self._moments.after(event, decided, self.house.now)
        match event:
            case _ if decided.revealed and state.outcome:
                beat = Beat.TURN if state.outcome.chase.blocker is None else Beat.ALERT
                voice.cue(beat, tint=state.setup.players[state.it].tint)
            case events.Count():
                self._sound_beat(BEATS)
            case events.Undo():
                voice.cue(Beat.RETURN)
            case events.Score():
                voice.cue(Beat.WIN)
            case events.Pick(seat, card):
                voice.cue(Beat.TAKE, min(card.points, 3), tint=state.setup.players[seat].tint)
            case events.Tag(seat) | events.Grab(seat) | events.Block(seat):
                voice.cue(Beat.PLACE)
                if decided.recount:
                    name = state.name(seat)
                    voice.say(_("{name} chose after the count. Count again.", name=name))
            case events.Withdraw(seat) if decided.recount:
                voice.say(_("{name} has to choose afresh. Count again.", name=state.name(seat)))
            case events.Seen():
                voice.cue(Beat.CLICK)

    def _sound_beat(self, beats: int) -> None:
        self._beats = beats
        if beats:
            self.house.voice.cue(Beat.TICK, beats)

    def due(self) -> float:
        if self._beats:
            return self._moments.counted + (BEATS + 1 - self._beats) * BEAT_S
        return self._moments.scored + CHEER_S if self._cheering else self._scores_at

    def tick(self) -> None:
        if self._beats:
            self._sound_beat(self._beats - 1)
        elif not self.match.over:
            self.play(events.Score())

    def view(self) -> View:
        scene = self.scene()
        prompt, acts = advise(scene, self._can_undo, self._cheering)
        legend = {button: _(act.value) for button, act in acts.items()}
        return View(scene, prompt, legend, rings=ring_light(scene))
