"""What The Lethe asks of its players, and how four buttons answer."""

from enum import Enum, unique

from tagbox.api.game import STEPS
from tagbox.api.menus import on_buttons
from tagbox.api.rules import Button, verdict
from tagbox.api.words import N_, _, all_of, ngettext

from .rules import Ask, next_question, picker
from .rules.cards import Card
from .rules.events import Block, Grab, Moot, Pick, Seen, Tag
from .rules.state import Phase, State
from .scene import Asking, LetheScene, Step


@unique
class Act(Enum):
    """What a button does, and its label."""

    MENU = N_("Menu")
    PAUSE = N_("Pause")
    CARRY_ON = N_("Carry on")
    UNDO = N_("Undo")
    COUNT = N_("Count to three")
    SKIP = N_("Skip")
    SCORE = N_("Scores")
    # Translators: go to the title screen.
    HOME = N_("Home")
    REMATCH = N_("Rematch")
    LEFT = N_("Left")
    RIGHT = N_("Right")
    # Translators: a button: that is the player who was pointed at.
    POINT = N_("That one")
    TAKE = N_("Take it")
    # Translators: this and the next two answer "What did Ann do?": she blocked, tagged or grabbed.
    BLOCKED = N_("Blocked")
    TAGGED = N_("Tagged")
    GRABBED = N_("Grabbed")
    NO = N_("No")


Advice = tuple[str, dict[Button, Act]]

_CURSOR = on_buttons(left=Act.LEFT, right=Act.RIGHT)
_WHICH = on_buttons(left=Act.BLOCKED, right=Act.TAGGED, go=Act.GRABBED)
_WHETHER = on_buttons(left=Act.NO, right=Act.NO, go=Act.GRABBED)
_QUESTIONS = {
    Ask.TARGET: N_("Whom did {name} point at?"),
    Ask.GESTURE: N_("What did {name} do?"),
    Ask.DEFENCE: N_("What did {name} do?"),
    Ask.GRAB: N_("Did {name} grab?"),
}


class ButtonDialogue:
    """The answer or the pick that is being made in one state of the game."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._question = next_question(state)
        self._picker = picker(state)
        self._moves = 0  # how many steps the cursor has taken to the right
        self.half_answered = False  # the answer was "tagged", and the target is still wanted

    @property
    def asking(self) -> Asking | None:
        if self._question is None:
            return None
        seat = self._question.seat
        ask = Ask.TARGET if self.half_answered else self._question.ask
        others = self._state.setup.left_of(seat)
        target = others[self._moves % len(others)] if ask is Ask.TARGET else None
        return Asking(ask, seat, _(_QUESTIONS[ask], name=self._state.name(seat)), target)

    @property
    def card(self) -> Card | None:
        """The cursor starts on the card that is worth most, which is the likeliest pick."""
        if self._picker is None:
            return None
        table = self._state.table
        best = table.index(max(table, key=lambda card: card.points))
        return table[(best + self._moves) % len(table)]

    @property
    def has_cursor(self) -> bool:
        return self.asking.target is not None if self.asking else self.card is not None

    def press(self, button: Button) -> Seen | Pick | None:
        """The event that this press completes, if any."""
        if self.has_cursor and button in STEPS:
            self._moves += STEPS[button]
            return None
        if self.asking:
            return self._answer(self.asking, button)
        assert self._picker is not None and self.card
        return Pick(self._picker, self.card)

    def _answer(self, asking: Asking, button: Button) -> Seen | None:
        seat = asking.seat
        match asking.ask, button:
            case _ if asking.target is not None:
                return Seen(Tag(seat, asking.target))
            case _, Button.GO:
                return Seen(Grab(seat))
            case Ask.GESTURE | Ask.DEFENCE, Button.LEFT:
                return Seen(Block(seat))
            case Ask.GESTURE, _:
                self.half_answered = True
                return None
        return Seen(Moot(seat))


def advise(scene: LetheScene, cheering: bool) -> Advice:
    if scene.phase is Phase.PAUSED:
        return _("Press GO to carry on."), on_buttons(back=Act.MENU, go=Act.CARRY_ON)
    if scene.step is Step.SCORES:
        winners = [seat.name for seat in scene.seats if seat.won]
        acts = {} if cheering else on_buttons(back=Act.HOME, go=Act.REMATCH)
        return verdict(winners, rematch=not cheering), acts
    prompt, acts = _in_play(scene)
    if scene.step in (Step.READY, Step.CONFIRM):
        acts = {Button.LEFT: Act.PAUSE} | acts
    return prompt, {Button.BACK: Act.UNDO} | acts


def call(scene: LetheScene) -> str:
    """Whose turn it is, or who has won, for reading aloud."""
    if scene.phase is Phase.PAUSED or scene.step in (Step.COUNT, Step.CONFIRM):
        return ""
    if winners := [seat.name for seat in scene.seats if seat.won]:
        shared = _("{names} share the win!", names=all_of(winners))
        return shared if len(winners) > 1 else verdict(winners)
    if scene.asking:
        return scene.asking.words
    if scene.picker is not None:
        return _pick(scene, scene.picker)
    return _("{name} is It.", name=scene.seats[scene.it].name)


def _in_play(scene: LetheScene) -> Advice:
    if scene.asking and scene.asking.ask is Ask.TARGET:
        prompt = _("Look round, then relax. Move the arrow, and press GO.")
        return prompt, _CURSOR | {Button.GO: Act.POINT}
    if scene.asking:
        acts = _WHETHER if scene.asking.ask is Ask.GRAB else _WHICH
        name = scene.seats[scene.asking.seat].name
        return _("Relax your hands. {name}, say what you did.", name=name), acts
    if scene.picker is not None:
        return _pick(scene, scene.picker), _CURSOR | {Button.GO: Act.TAKE}
    if scene.step is Step.COUNT:
        return _("On three: point, grab or block!"), {Button.GO: Act.SKIP}
    if scene.step is Step.CONFIRM:
        return _("That was the last card. Press GO for the scores."), {Button.GO: Act.SCORE}
    return _ready(scene), {Button.GO: Act.COUNT}


def _pick(scene: LetheScene, picker: int) -> str:
    name = scene.seats[picker].name
    blocker = scene.outcome.chase.blocker if scene.outcome else None
    if blocker is None or blocker == picker:
        return _("{name}, pick a card.", name=name)
    last = scene.seats[blocker].name
    return _("{name}, pick a card. The last one goes to {blocker}.", name=name, blocker=last)


def _ready(scene: LetheScene) -> str:
    waiting = [seat.name for seat in scene.seats if not seat.chosen]
    if len(waiting) == len(scene.seats):
        it = scene.seats[scene.it].name
        return _("{name} is It. Make up your minds, then press GO.", name=it)
    if len(waiting) == 1:
        return _("Waiting for {name}. Choose by phone, or press GO and use hands.", name=waiting[0])
    return ngettext(
        "Waiting for {count} player. Choose by phone, or press GO and use hands.",
        "Waiting for {count} players. Choose by phone, or press GO and use hands.",
        len(waiting),
    )
