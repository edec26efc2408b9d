"""A game's state becomes the scene and the prompt that players see."""

from msgspec.structs import replace

from tagbox.board import Button
from tagbox.engine.menus import legend
from tagbox.engine.page import STEPS
from tagbox.engine.view import Glow, Mood
from tagbox.games.lethe.rules import Ask, events, next_question, picker, standings
from tagbox.games.lethe.rules.cards import Card, best_split
from tagbox.games.lethe.rules.events import Block, Grab, Moot, Pick, Seen, Tag
from tagbox.games.lethe.rules.state import Phase, State, follow, left_of
from tagbox.games.lethe.scene import Asking, LetheScene, Moments, Seat, Step
from tagbox.rules import verdict

ANSWERS = {
    Ask.TARGET: legend(left="Left", right="Right", go="That one"),
    Ask.GESTURE: legend(left="Blocked", right="Tagged", go="Grabbed"),
    Ask.DEFENCE: legend(left="Blocked", right="Tagged", go="Grabbed"),
    Ask.GRAB: legend(left="No", right="No", go="Grabbed"),
}
_WORDS = {
    Ask.TARGET: "Whom did {} point at?",
    Ask.GESTURE: "What did {} do?",
    Ask.DEFENCE: "What did {} do?",
    Ask.GRAB: "Did {} grab?",
}


class ButtonDialogue:
    """The answer or the pick that is being made in one state of the game."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._question = next_question(state)
        self._picker = picker(state)
        self._moves = 0  # of the cursor, to the right
        self.half_answered = False  # "tagged" is in, but not yet whom

    @property
    def asking(self) -> Asking | None:
        if self._question is None:
            return None
        seat = self._question.seat
        ask = Ask.TARGET if self.half_answered else self._question.ask
        others = left_of(self._state.setup, seat)
        target = others[self._moves % len(others)] if ask is Ask.TARGET else None
        return Asking(ask, seat, _WORDS[ask].format(self._state.name(seat)), target)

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


def step(state: State, counting: bool) -> Step:
    if state.stage is Phase.FINISHED:
        return Step.SCORES
    if state.stage is Phase.DRAFTING:
        return Step.CONFIRM if state.played_out else Step.PICK
    if state.counted:
        return Step.COUNT if counting else Step.ASK
    return Step.READY


def scene(state: State, step: Step, entry: ButtonDialogue, moments: Moments) -> LetheScene:
    asking = step is Step.ASK
    return LetheScene(
        phase=state.phase,
        step=step,
        turn=state.turn,
        turns=-(-len(state.setup.deck) // (len(state.seats) - 1)),
        deck=len(state.deck),
        table=state.table,
        seats=_seats(state),
        it=state.it,
        moments=moments,
        seen=follow(state.setup, state.it, state.seen) if asking else None,
        asking=entry.asking if asking else None,
        outcome=None if state.counted else state.outcome,
        picker=picker(state),
        cursor=entry.card,
    )


def _seats(state: State) -> tuple[Seat, ...]:
    winners = [seat for seat, standing in enumerate(standings(state) or ()) if standing.won]
    return tuple(
        Seat(player.name, player.tint, hand, best_split(hand), n in state.secrets, n in winners)
        for n, (player, hand) in enumerate(zip(state.setup.players, state.hands, strict=True))
    )


def rings(scene: LetheScene) -> Glow:
    """They wear the colour of whoever picks, or else of It."""
    if scene.phase is Phase.PAUSED:
        return Glow()
    if scene.step is Step.SCORES:
        winner = next(seat for seat in scene.seats if seat.won)
        return Glow(Mood.CHEER, winner.tint, scene.moments.scored)
    tint = scene.seats[scene.it if scene.picker is None else scene.picker].tint
    if scene.step is Step.COUNT:
        return Glow(Mood.COUNT, tint, scene.moments.counted)
    return Glow(tint=tint)


def moments_after(
    moments: Moments, before: State, event: events.Event, after: State, now: float
) -> Moments:
    match event:
        case events.Undo():
            return Moments()
        case events.Count():
            return Moments(counted=now)
        case events.Score():
            return Moments(scored=now)
        case events.Pick() if before.outcome and after.outcome:
            shares = after.outcome.shares[len(before.outcome.shares) :]
            return replace(moments, shared=now, shares=shares)
        case _ if after.outcome and after.outcome is not before.outcome:
            return Moments(revealed=now, shared=now, shares=after.outcome.shares)
    return moments


def advise(scene: LetheScene, can_undo: bool, cheering: bool) -> tuple[str, dict[Button, str]]:
    if scene.phase is Phase.PAUSED:
        return "Press GO to carry on.", legend(back="Menu", go="Carry on")
    if scene.step is Step.SCORES:
        winners = [seat.name for seat in scene.seats if seat.won]
        if cheering:
            return verdict(winners), {}
        return f"{verdict(winners)} Press GO for a rematch.", legend(back="Home", go="Rematch")
    prompt, buttons = _in_play(scene)
    if can_undo and scene.step in (Step.READY, Step.CONFIRM):
        buttons = legend(left="Pause") | buttons
    return prompt, legend(back="Undo" if can_undo else "Pause") | buttons


def _in_play(scene: LetheScene) -> tuple[str, dict[Button, str]]:
    if scene.asking:
        pointing = scene.asking.ask is Ask.TARGET
        how = "Move the arrow, then press GO." if pointing else "Hold your gestures, everyone."
        return how, ANSWERS[scene.asking.ask]
    if scene.picker is not None:
        return _pick(scene, scene.picker), legend(left="Left", right="Right", go="Take it")
    if scene.step is Step.COUNT:
        return "On three: point, grab or block!", legend(go="Skip")
    if scene.step is Step.CONFIRM:
        return "That was the last card. Press GO for the scores.", legend(go="Scores")
    return _ready(scene), legend(go="Count to three")


def _pick(scene: LetheScene, picker: int) -> str:
    prompt = f"{scene.seats[picker].name}, pick a card."
    blocker = scene.outcome.chase.blocker if scene.outcome else None
    if blocker is None or blocker == picker:
        return prompt
    return f"{prompt} The last one goes to {scene.seats[blocker].name}."


def _ready(scene: LetheScene) -> str:
    waiting = [seat.name for seat in scene.seats if not seat.chosen]
    if len(waiting) == len(scene.seats):
        return f"{scene.seats[scene.it].name} is It. Make up your minds, then press GO."
    who = waiting[0] if len(waiting) == 1 else f"{len(waiting)} players"
    return f"Waiting for {who}. Choose by phone, or press GO and use hands."
