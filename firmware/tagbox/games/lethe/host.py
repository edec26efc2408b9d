"""Hosting a game of The Lethe: buttons and phones send the same commands to the rules."""

from functools import partial

from tagbox.api.game import NEVER, STEPS, Beat, Host, House, Match, Poster, View
from tagbox.api.menus import Option, action, how_to_play, open_pause_menu
from tagbox.api.rules import Button
from tagbox.api.words import N_, _

from .name import NAME
from .prompts import Act, ButtonDialogue, advise, call
from .rules import events
from .rules.events import Choice, Command, Event, Setup
from .rules.state import Phase, State
from .scene import BEAT_S, BEATS, LetheScene, Moments, ring_light, scene_of

LAST_LOOK_S = 5.0  # after a phone takes the last card, the scores wait this long
LESSON = (
    Poster(
        N_("Cards up for grabs"),
        N_(
            "Each turn the box deals one card fewer than there are players. Everyone wants them, "
            "but one of you is It, and It gets nothing."
        ),
        f"{NAME}-deal",
    ),
    Poster(
        N_("On three, all at once"),
        N_(
            "Point at somebody to tag. Put a hand flat on the table to grab. Cross your arms to "
            "block. It must tag. Look round, relax your hands, and tell the box."
        ),
        f"{NAME}-gestures",
    ),
    Poster(
        N_("Tag, you’re It"),
        N_(
            "Tagged while grabbing? You are It, and get no cards. Tagged while pointing? It passes "
            "on to whoever you pointed at. Each tag works only once."
        ),
        f"{NAME}-chase",
    ),
    Poster(
        N_("Block at the right moment"),
        N_(
            "Block a tag from It, and It stays where it was. The last card on the table is yours. "
            "Block when nobody comes, and you get nothing."
        ),
        f"{NAME}-block",
    ),
    Poster(
        N_("Grabbers take turns"),
        N_(
            "They pick one card each, round and round, from the left of whoever began the turn as "
            "It. The game ends when the deck runs out."
        ),
        f"{NAME}-draft",
    ),
    Poster(
        N_("Collect sets and runs"),
        N_(
            "Ace to 5: one point\n6 to 10: two points\nJack, queen, king: four points\n"
            "A pair adds 2, a triplet 3 and four of a kind 5. A run of four or more adds its "
            "length. The box finds your best split."
        ),
        f"{NAME}-score",
    ),
)


class LetheHost(Host[Setup, State, Event]):
    """The phone page needs only `scene`, `submit` and `choice_of`, on the loop's thread."""

    def __init__(self, house: House, match: Match[Setup, State, Event]) -> None:
        super().__init__(house, match)
        self._dialogue = ButtonDialogue(self.state)
        self._moments = Moments()
        self._beats = 0  # how many beats of the count of three are left
        self._scores_at = NEVER
        self._called = ""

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
        return self.house.now < self.match.cheer_ends

    def pause(self) -> None:
        if self.phase in (Phase.CHOOSING, Phase.DRAFTING):
            self.play(events.Pause())

    def press(self, button: Button) -> None:
        match advise(self.scene(), self._cheering)[1].get(button):
            case None:
                pass
            case Act.MENU:
                open_pause_menu(self, self._menu, partial(self.play, events.Resume()))
            case Act.PAUSE:
                self.pause()
            case Act.CARRY_ON:
                self.play(events.Resume())
            case Act.UNDO if self._dialogue.half_answered:
                self._dialogue = ButtonDialogue(self.state)
                self.house.voice.cue(Beat.RETURN)
            case Act.UNDO if self._can_undo:
                self.play(events.Undo())
            case Act.UNDO:
                self.pause()
                self.house.voice.say(_("Nothing to undo here, so the game is paused."))
            case Act.COUNT:
                self.play(events.Count())
            case Act.SKIP:
                self._beats = 0
            case Act.SCORE:
                self.play(events.Score())
            case Act.HOME:
                self.house.pages.home()
            case Act.REMATCH:
                self.match.rematch()
            case _ if event := self._dialogue.press(button):
                self.play(event)
            case _:
                self.house.voice.cue(Beat.CLICK)
        self.call_out()

    def call_out(self) -> None:
        """Read aloud whose turn it is, once each time that changes."""
        words = call(self.scene())
        if words and words != self._called:
            self.house.voice.speak(words)
        self._called = words

    def _menu(self) -> list[Option]:
        house, state = self.house, self.state

        def undo() -> None:
            self.play(events.Undo())
            house.pages.back_to(self)

        options = []
        if state.earlier:
            hint = _("Choices made by phone since then are forgotten.") if state.secrets else ""
            options.append(action(_("Undo the last move"), undo, "undo", hint))
        for seat in sorted(state.secrets):
            name, withdraw = state.name(seat), partial(self.play, events.Withdraw(seat))
            hint = _("{name} can then choose again, by phone or by hand.", name=name)
            options.append(action(_("Forget {name}'s choice", name=name), withdraw, "phone", hint))
        return [*options, how_to_play(house, LESSON)]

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
                self._beats = BEATS
                voice.cue(Beat.TICK, BEATS)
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
        self.call_out()

    def due(self) -> float:
        if self._beats:
            return self._moments.counted + (BEATS + 1 - self._beats) * BEAT_S
        return self.match.cheer_ends if self._cheering else self._scores_at

    def tick(self) -> None:
        if self._beats:
            self._beats -= 1
            if self._beats:
                self.house.voice.cue(Beat.TICK, self._beats)
            self.call_out()
        elif not self.match.over:
            self.play(events.Score())

    def view(self) -> View:
        scene = self.scene()
        prompt, acts = advise(scene, self._cheering)
        legend = {button: _(act.value) for button, act in acts.items()}
        return View(scene, prompt, legend, rings=ring_light(scene))
