"""What TAGS tells its players: the lesson, and then one instruction at a time."""

from enum import Enum, auto

from tagbox.board import Button, Colour
from tagbox.engine.menus import on_buttons
from tagbox.engine.scenes import Poster
from tagbox.games.tags.rules import scoring
from tagbox.games.tags.rules.state import IN_PLAY, Phase, State
from tagbox.games.tags.scene import pointer, to_tap, up_next
from tagbox.i18n import N_, _
from tagbox.rules import verdict

LESSON = (
    Poster(
        N_("Fill the board"),
        N_(
            "Roll each blue or black marble in the cup until it beeps, then put it in any hole. "
            "The white ones go straight in."
        ),
        "tags-fill",
    ),
    Poster(
        N_("Say a word, take a marble"),
        N_(
            "Each column has a topic and each row a letter. Shout something that fits both, and "
            "take the marble where they meet. Keep going until the sand runs out."
        ),
        "tags-turn",
    ),
    Poster(
        N_("What counts"),
        N_(
            "It must really belong to the topic. Several words are fine: the first one needs the "
            "letter, and “a”, “an” and “the” are skipped. A word may serve again for another "
            "topic. Other languages do not count."
        ),
        "tags-answer",
    ),
    Poster(
        N_("Object at once"),
        N_(
            "A wrong answer? Say so, and the marble goes back in its hole. The sand keeps running. "
            "If you vote and it is a tie, the answer is wrong."
        ),
        "tags-object",
    ),
    Poster(
        N_("The box keeps score"),
        N_(
            "White is 1 point, blue 2 and black 3. The last marble in a column wins its topic’s "
            "stars too. Everyone starts one round, and most points wins."
        ),
        "tags-score",
    ),
    Poster(
        N_("Agree your house rules"),
        N_(
            "First names or surnames? Slang? Brand names? Settle it now, before the sand is "
            "running. A generous table makes an easier game."
        ),
        "players",
    ),
)

# A colour agrees with its noun in other languages, so each has its own sentence.
_WHITE, _BLUE, _BLACK = (Colour.WHITE,), (Colour.BLUE,), (Colour.BLACK,)
_OTHERS: tuple[Colour, ...] = ()  # two colours of a set that is not mostly white
_PUT = {
    Colour.WHITE: N_("Put that white marble in any hole."),
    Colour.BLUE: N_("Put that blue marble in any hole."),
    Colour.BLACK: N_("Put that black marble in any hole."),
}
_ROLL_EACH = {
    _WHITE: N_("Roll each white marble in the cup before it goes in. The rest go straight in."),
    _BLUE: N_("Roll each blue marble in the cup before it goes in. The rest go straight in."),
    _BLACK: N_("Roll each black marble in the cup before it goes in. The rest go straight in."),
    _BLUE + _BLACK: N_(
        "Roll each blue or black marble in the cup before it goes in. The rest go straight in."
    ),
    _OTHERS: N_("Roll the colours shown in the cup before they go in. The rest go straight in."),
}
_ROLL_NEXT = {
    _WHITE: N_("Roll the next white marble in the cup."),
    _BLUE: N_("Roll the next blue marble in the cup."),
    _BLACK: N_("Roll the next black marble in the cup."),
    _BLUE + _BLACK: N_("Roll the next blue or black marble in the cup."),
    _OTHERS: N_("Roll the next marble of a colour shown in the cup."),
}
_FIND = {
    _WHITE: N_("Find each white marble shown as “?”. Roll it in the cup and put it back."),
    _BLUE: N_("Find each blue marble shown as “?”. Roll it in the cup and put it back."),
    _BLACK: N_("Find each black marble shown as “?”. Roll it in the cup and put it back."),
    _BLUE + _BLACK: N_(
        "Find each blue or black marble shown as “?”. Roll it in the cup and put it back."
    ),
    _OTHERS: N_("Find each marble shown as “?”. Roll it in the cup and put it back."),
}


class Act(Enum):
    """What a button does."""

    MENU = auto()
    PAUSE = auto()
    LEAVE_OUT = auto()
    SWAP_TOPIC = auto()
    FIX_COLOUR = auto()
    SET_COLOUR = auto()
    START = auto()
    CARRY_ON = auto()
    TAKE_OFF = auto()
    GIVE = auto()
    PASS = auto()
    HOME = auto()
    REMATCH = auto()


ACT_LABELS = {
    Act.MENU: N_("Menu"),
    Act.PAUSE: N_("Pause"),
    Act.LEAVE_OUT: N_("Leave a hole out"),
    Act.SWAP_TOPIC: N_("Swap a topic"),
    Act.FIX_COLOUR: N_("Fix a colour"),
    Act.SET_COLOUR: N_("Set a colour"),
    Act.START: N_("Start"),
    Act.CARRY_ON: N_("Carry on"),
    Act.TAKE_OFF: N_("Take it off"),
    Act.GIVE: N_("Give it"),
    Act.PASS: N_("Hold to pass"),
    Act.HOME: N_("Home"),
    Act.REMATCH: N_("Rematch"),
}

Advice = tuple[str, dict[Button, Act]]


def advise(state: State, settling: bool, grid_fault: str | None) -> Advice:
    """`settling` holds for a moment after the Stop, a tapped marble going in, and the win."""
    if state.stage is Phase.FINISHED:
        winners = [side.name for side in scoring.standings(state) or () if side.won]
        acts = {} if settling else on_buttons(back=Act.HOME, go=Act.REMATCH)
        return verdict(winners, rematch=not settling), acts
    if grid_fault:
        prompt, acts = _alert(state) if state.round.alerts else (grid_fault, {})
        acts[Button.RIGHT] = Act.LEAVE_OUT
    elif state.stage in IN_PLAY:
        prompt, acts = _alert(state) if state.round.alerts else _in_play(state, settling)
    elif state.stage is Phase.TOPICS:
        name = state.setup.sides[state.side_in(0)].name
        prompt = _("Read the topics, turn the box to {name}, then press GO.", name=name)
        acts = on_buttons(left=Act.SWAP_TOPIC, right=Act.FIX_COLOUR, go=Act.START)
    else:
        prompt, acts = _filling(state, settling)
    return prompt, on_buttons(back=Act.PAUSE if state.phase in IN_PLAY else Act.MENU) | acts


def _filling(state: State, settling: bool) -> Advice:
    layout, colours = state.layout, tuple(to_tap(state))

    def naming_colours(sentences: dict[tuple[Colour, ...], str]) -> str:
        return _(sentences.get(colours, sentences[_OTHERS]))

    if state.round.untouched:
        if layout.pattern:
            return _("Make the board match the picture, then press GO."), {Button.GO: Act.CARRY_ON}
        return _("Mix the marbles if you like, then press GO."), {Button.GO: Act.CARRY_ON}
    if state.full and state.unknown:
        prompt = (
            _("Which colour is {hole}? Lift it, roll it in the cup and put it back.", hole=hole)
            if (hole := pointer(state))
            else naming_colours(_FIND)
        )
        return prompt, {Button.RIGHT: Act.SET_COLOUR}
    if state.full:
        return _("There is nothing left to deal. End the game from the menu."), {}
    if layout.pattern:
        return _("Copy the picture onto the board."), {}
    if layout.tapped:
        return _(_PUT[layout.tapped.colour]), {}
    if colours:
        return naming_colours(_ROLL_NEXT if settling else _ROLL_EACH), {}
    return _("Good. One moment…") if settling else _("Drop the rest in anywhere."), {}


def _alert(state: State) -> Advice:
    hole = state.round.alerts[0]
    claim = state.claim_on(hole)
    name = state.setup.sides[claim.side if claim else state.active].name
    if claim:
        prompt = N_("Take the marble out of {hole}, or press GO to take it off {name}.")
        return _(prompt, hole=hole, name=name), {Button.GO: Act.TAKE_OFF}
    prompt = N_("Put the marble back in {hole}, or press GO to give it to {name}.")
    return _(prompt, hole=hole, name=name), {Button.GO: Act.GIVE}


def _in_play(state: State, stopping: bool) -> Advice:
    if state.paused:
        return _("Paused. Press GO to carry on."), {Button.GO: Act.CARRY_ON}
    if state.stage is Phase.TURN:
        acts = {Button.RIGHT: Act.PASS}
        if name := state.taker(state.active):
            return _("Say a word, and {name} takes its marble.", name=name), acts
        return _("Say a word, and take its marble."), acts
    if state.stage is Phase.TALLY:
        return _("Any objections? Don’t refill yet."), {}
    waits, seat = state.setup.times.wait_for_go, up_next(state)
    acts = {Button.GO: Act.CARRY_ON} if waits else {}
    if stopping:
        return _("Stop!"), acts
    if seat is None and waits:
        return _("Nobody can answer, so the round is over. Press GO."), acts
    if seat is None:
        return _("Nobody can answer, so the round is over."), acts
    name = state.setup.sides[seat].name
    if waits:
        return _("Turn the box to {name}. Press GO.", name=name), acts
    return _("Turn the box to {name}.", name=name), acts
