"""Hosting a game of The Lethe: buttons and phones send the same commands to the rules."""

from collections.abc import Callable

from tagbox.board import Button
from tagbox.engine.game import CHEER_S, Host, Match
from tagbox.engine.house import House, Voice
from tagbox.engine.page import STEPS
from tagbox.engine.view import Beat, View
from tagbox.games.lethe import picture
from tagbox.games.lethe.menus import game_menu
from tagbox.games.lethe.picture import ButtonDialogue, advise
from tagbox.games.lethe.rules import events
from tagbox.games.lethe.rules.events import Choice, Command, Event, Setup
from tagbox.games.lethe.rules.state import Phase, State
from tagbox.games.lethe.scene import BEAT_S, BEATS, LetheScene, Moments, Step
from tagbox.parts import NEVER


def announce(voice: Voice, before: State, event: events.Event, after: State) -> None:
    match event:
        case events.Undo():
            voice.cue(Beat.RETURN)
        case events.Score():
            voice.cue(Beat.WIN)
        case events.Pick(seat, card):
            voice.cue(Beat.TAKE, min(card.points, 3), tint=after.setup.players[seat].tint)
        case _ if after.outcome and after.outcome is not before.outcome:
            blocked = after.outcome.chase.blocker is not None
            voice.cue(Beat.ALERT if blocked else Beat.TURN, tint=after.setup.players[after.it].tint)
        case events.Tag(seat) | events.Grab(seat) | events.Block(seat):
            voice.cue(Beat.PLACE)
            if before.counted and not after.counted:
                voice.say(f"{after.name(seat)} chose after the count. Count again.")
        case events.Withdraw(seat) if before.counted:
            voice.say(f"{after.name(seat)} has to choose afresh. Count again.")
        case events.Seen():
            voice.cue(Beat.CLICK)


LAST_LOOK_S = 5.0  # at a last turn that a phone ended, before the scores come by themselves


class LetheHost(Host[Setup, State, Event]):
    """The phone page needs only `scene`, `submit` and `choice_of`, on the loop's thread."""

    def __init__(
        self, house: House, match: Match[Setup, State, Event], rematch: Callable[[], None]
    ) -> None:
        super().__init__(house, match)
        self._rematch = rematch
        self._entry = ButtonDialogue(self.state)
        self._moments = Moments()
        self._beats = 0  # of the count, still to end
        self._scores_at = NEVER

    def scene(self) -> LetheScene:
        """All that anyone may see, even while a menu hides the game."""
        return picture.scene(self.state, self._step, self._entry, self._moments)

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
    def _step(self) -> Step:
        return picture.step(self.state, counting=self._beats > 0)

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
        pages = self.house.pages
        if button not in self.view().legend:
            return
        if self.phase is Phase.FINISHED:
            (self._rematch if button is Button.GO else pages.home)()
        elif self.phase is Phase.PAUSED and button is Button.GO:
            self.play(events.Resume())
        elif self.phase is Phase.PAUSED:
            pages.open(game_menu(self))
        elif button is Button.BACK:
            self._go_back()
        else:
            self._go_on(button)

    def hold(self, button: Button, repeat: int) -> None:
        if button in STEPS and self._entry.has_cursor:
            self.press(button)

    def _go_back(self) -> None:
        if self._entry.half_answered:
            self._entry = ButtonDialogue(self.state)
            self.house.voice.cue(Beat.RETURN)
        else:
            self.play(events.Undo() if self._can_undo else events.Pause())

    def _go_on(self, button: Button) -> None:
        match self._step:
            case Step.READY | Step.CONFIRM if button is Button.LEFT:
                self.pause()
            case Step.READY:
                self.play(events.Count())
            case Step.CONFIRM:
                self.play(events.Score())
            case Step.COUNT:
                self._beats = 0
            case _ if event := self._entry.press(button):
                self.play(event)
            case _:
                self.house.voice.cue(Beat.CLICK)

    def announce(self, before: State, event: Event) -> None:
        if self.state is before:  # a phone repeated itself
            return
        announce(self.house.voice, before, event, self.state)
        self._entry, self._beats, self._scores_at = ButtonDialogue(self.state), 0, NEVER
        self._moments = picture.moments_after(
            self._moments, before, event, self.state, self.house.now
        )
        if isinstance(event, events.Count):
            self._sound_beat(BEATS)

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
        return View(
            scene,
            *advise(scene, self._can_undo, self._cheering),
            rings=picture.rings(scene),
        )
