"""What TAGS tells its players: the lesson, and then one instruction at a time."""

from enum import Enum, auto

from tagbox.board import Button, Colour, Hole, engraved
from tagbox.engine.house import House
from tagbox.engine.menus import on_buttons
from tagbox.engine.scenes import Poster
from tagbox.games.tags.patterns import to_place
from tagbox.games.tags.rules import scoring
from tagbox.games.tags.rules.setup import Place, Ruling
from tagbox.games.tags.rules.state import IN_PLAY, Phase, State
from tagbox.games.tags.scene import Kit, pointer, to_tap, up_next
from tagbox.i18n import N_, _, ngettext
from tagbox.rules import verdict

_TAP = Poster(
    N_("Fill the board"),
    N_(
        "Roll each blue or black marble in the cup until it beeps, then put it in any hole. "
        "The white ones go straight in."
    ),
    "tags-fill",
)
_TURN = Poster(
    N_("Say a word, take a marble"),
    N_(
        "Each column has a topic and each row a letter. Shout something that fits both, and "
        "take the marble where they meet. Keep going until the sand runs out."
    ),
    "tags-turn",
)
_ANSWER = Poster(
    N_("What counts"),
    N_(
        "It must really belong to the topic. Several words are fine: the first one needs the "
        "letter, and “a”, “an” and “the” are skipped. A word may serve again for another "
        "topic. Other languages do not count."
    ),
    "tags-answer",
)
_OBJECT = Poster(
    N_("Object at once"),
    N_(
        "A wrong answer? Say so, and the marble goes back in its hole. The sand keeps running. "
        "If you vote and it is a tie, the answer is wrong."
    ),
    "tags-object",
)
_PASS = Poster(
    N_("Stuck? Pass"),
    N_(
        "Hold the RIGHT button to end your turn early. It costs nothing, and you keep the "
        "marbles that you took."
    ),
    "hand",
)
_TURN_THE_BOX = Poster(
    N_("Stop, and turn the box"),
    N_(
        "When the sand runs out, you may still take the marble for a word that you had said. "
        "Then turn the box to face the next player, clockwise."
    ),
    "turn",
)
_NEXT_PLAYER = Poster(
    N_("Stop, and on to the next"),
    N_(
        "When the sand runs out, you may still take the marble for a word that you had said. "
        "Then the screen says who is next, clockwise."
    ),
    "time",
)
_ROUND_ENDS = Poster(
    N_("How a round ends"),
    N_(
        "When the board is empty, or everyone has had a turn without taking a marble. Against "
        "the box, it ends when your turns run out. Wait for the scores before you refill."
    ),
    "bank",
)
_SCORE = Poster(
    N_("The box keeps score"),
    N_(
        "White is 1 point, blue 2 and black 3. The last marble in a column wins its topic’s "
        "stars too. After the last round, most points wins."
    ),
    "tags-score",
)
_HOUSE_RULES = Poster(
    N_("Agree your house rules"),
    N_(
        "First names or surnames? Slang? Brand names? Settle it now, before the sand is "
        "running. A generous table makes an easier game."
    ),
    "players",
)
_POUR = Poster(
    N_("Fill the board"),
    N_(
        "Pour the marbles in, with as many hands as you like. The box can tell their colours, "
        "and asks if it is unsure of one."
    ),
    "tags-pour",
)
_TOUCH = Poster(
    N_("Touch the marbles"),
    N_(
        "The board fills itself. Click or touch a marble to take it, and its empty hole to put "
        "it back. The buttons are along the bottom of the screen."
    ),
    "hand",
)
_COPY = Poster(
    N_("Fill the board"),
    N_(
        "Your pieces are the game’s marbles. The screen shows where the black ones go, and "
        "then the blue. The white ones fill the rest."
    ),
    "tags-copy",
)
_SAME_HOLE = Poster(
    N_("The hole matters"),
    N_(
        "A marble must go back in the very hole that it came from. The box sees which hole "
        "fills, but not which marble is in it, so the wrong hole takes off the wrong points."
    ),
    "warning",
)


def lesson(house: House) -> tuple[Poster, ...]:
    stop = _TURN_THE_BOX if house.config.box.turntable else _NEXT_PLAYER
    rest = _PASS, stop, _ROUND_ENDS, _SCORE, _HOUSE_RULES
    if house.screen_only:
        return _TOUCH, _TURN, _ANSWER, _OBJECT, *rest
    if house.graded:
        return _POUR, _TURN, _ANSWER, _OBJECT, *rest
    fill = _COPY if house.colour_blind else _TAP
    return fill, _TURN, _ANSWER, _OBJECT, _SAME_HOLE, *rest


# A colour agrees with its noun in other languages, so each has its own sentence.
_WHITE, _BLUE, _BLACK = (Colour.WHITE,), (Colour.BLUE,), (Colour.BLACK,)
_OTHERS: tuple[Colour, ...] = ()  # two colours of a set that is not mostly white
_PUT = {
    Colour.WHITE: N_("Put that white marble in any hole."),
    Colour.BLUE: N_("Put that blue marble in any hole."),
    Colour.BLACK: N_("Put that black marble in any hole."),
}
_PLACE = {
    Colour.WHITE: N_("Put a white marble in each hole that is lit."),
    Colour.BLUE: N_("Put a blue marble in each hole that is lit."),
    Colour.BLACK: N_("Put a black marble in each hole that is lit."),
}
_PLACE_THE_REST = {
    Colour.WHITE: N_("Fill every empty hole with a white marble."),
    Colour.BLUE: N_("Fill every empty hole with a blue marble."),
    Colour.BLACK: N_("Fill every empty hole with a black marble."),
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
_ALL_THE_REST = {
    Colour.WHITE: N_("If every “?” is white, press GO. If not, roll the others in the cup."),
    Colour.BLUE: N_("If every “?” is blue, press GO. If not, roll the others in the cup."),
    Colour.BLACK: N_("If every “?” is black, press GO. If not, roll the others in the cup."),
}
_IS_IT = {
    Colour.WHITE: N_("Is the marble in {hole} white? If so, press GO. If not, take it out."),
    Colour.BLUE: N_("Is the marble in {hole} blue? If so, press GO. If not, take it out."),
    Colour.BLACK: N_("Is the marble in {hole} black? If so, press GO. If not, take it out."),
}
_GUIDES = {
    Place.STARTS: N_("Try “{topic}”, starting with {letters}. Say one, and take that marble."),
    Place.INCLUDES: N_("Try “{topic}”, including {letters}. Say one, and take that marble."),
    Place.ENDS: N_("Try “{topic}”, ending in {letters}. Say one, and take that marble."),
}


class Act(Enum):
    """What a button does."""

    MENU = auto()
    PAUSE = auto()
    LEAVE_OUT = auto()
    SWAP_TOPIC = auto()
    FIX_COLOUR = auto()
    SET_COLOUR = auto()
    CORRECT = auto()
    START = auto()
    NEXT_TURN = auto()
    KEEP = auto()
    CARRY_ON = auto()
    TAKE_OFF = auto()
    GIVE = auto()
    PASS = auto()
    HOME = auto()
    REMATCH = auto()
    ANSWERS = auto()
    SCORES = auto()


ACT_LABELS = {
    Act.MENU: N_("Menu"),
    Act.PAUSE: N_("Pause"),
    Act.LEAVE_OUT: N_("Leave a hole out"),
    Act.SWAP_TOPIC: N_("Example or swap"),
    Act.FIX_COLOUR: N_("Fix a colour"),
    Act.SET_COLOUR: N_("Set a colour"),
    Act.CORRECT: N_("Correct a score"),
    Act.START: N_("Start"),
    Act.NEXT_TURN: N_("Ready"),
    Act.KEEP: N_("Keep it there"),
    Act.CARRY_ON: N_("Carry on"),
    # Translators: a button: the side loses this marble's points.
    Act.TAKE_OFF: N_("Take it off"),
    # Translators: a button: the side gets this marble's points.
    Act.GIVE: N_("Give it"),
    Act.PASS: N_("Hold to pass"),
    Act.HOME: N_("Home"),
    Act.REMATCH: N_("Rematch"),
    Act.ANSWERS: N_("Answers"),
    Act.SCORES: N_("Scores"),
}

Advice = tuple[str, dict[Button, Act]]


def advise(state: State, settling: bool, grid_fault: str | None, kit: Kit) -> Advice:
    """`settling` holds for a moment after the Stop, a tapped marble going in, and the win."""
    if state.stage is Phase.FINISHED:
        acts = {} if settling else on_buttons(back=Act.HOME, left=Act.CORRECT, go=Act.REMATCH)
        return result(state, rematch=not settling), acts
    if grid_fault:
        prompt, acts = _alert(state) if state.round.alerts else (grid_fault, {})
        acts[Button.RIGHT] = Act.LEAVE_OUT
    elif state.stage in IN_PLAY:
        prompt, acts = _alert(state) if state.round.alerts else _in_play(state, settling, kit)
    elif state.stage is Phase.TOPICS:
        name = state.setup.sides[state.side_in(0)].name
        prompt = (
            _("Read the topics, turn the box to {name}, then press GO.", name=name)
            if kit.turntable
            else _("Read the topics, then press GO. {name} starts.", name=name)
        )
        acts = on_buttons(left=Act.SWAP_TOPIC, right=Act.FIX_COLOUR, go=Act.START)
        if kit.screen_only:
            del acts[Button.RIGHT]  # a picture of a marble is never the wrong colour
    elif kit.graded and not state.round.untouched and (state.unknown or not state.full):
        prompt, acts = _pouring(state, kit.can_tap)
    elif state.unknown and not (kit.graded or kit.can_tap):
        prompt = _("First take out every marble shown as “?”.")
        acts = on_buttons(left=Act.LEAVE_OUT, right=Act.SET_COLOUR)
    else:
        prompt, acts = _filling(state, settling)
    return prompt, on_buttons(back=Act.PAUSE if state.phase in IN_PLAY else Act.MENU) | acts


def result(state: State, rematch: bool = False) -> str:
    if not state.setup.together:
        return verdict([side.name for side in scoring.standings(state) or () if side.won], rematch)
    if rematch:
        return _("Press GO to take the box on again.")
    margin = scoring.margin(state)
    if margin > 0:
        return ngettext(
            "You beat the box by {count} point!", "You beat the box by {count} points!", margin
        )
    if margin < 0:
        return ngettext(
            "The box wins by {count} point.", "The box wins by {count} points.", -margin
        )
    return _("A draw! One more point would have beaten the box.")


def guidance(state: State, hole: Hole) -> str:
    """It gives no answer, which would be a free marble for whoever starts."""
    assert state.round.deal
    topic, letter = state.round.deal.topics[hole.column], state.round.deal.letters[hole.row]
    return _(_GUIDES[letter.place], topic=topic.text, letters=letter.text)


def _pouring(state: State, can_tap: bool) -> Advice:
    if hole := pointer(state):
        prompt = (
            _(
                "Which colour is {hole}? Lift it, roll it in the cup and put it back.",
                hole=engraved(hole),
            )
            if can_tap
            else _("Which colour is {hole}? Set it with the buttons.", hole=engraved(hole))
        )
        return prompt, {Button.RIGHT: Act.SET_COLOUR}
    if wanted := to_place(state):
        return _copying(wanted), {}
    if state.layout.tapped:
        return _(_PUT[state.layout.tapped.colour]), {}
    return _("Pour the marbles in, one to each hole."), {}


def _copying(wanted: dict[Colour, int]) -> str:
    colour, *later = wanted
    return _(_PLACE[colour] if later else _PLACE_THE_REST[colour])


def _filling(state: State, settling: bool) -> Advice:
    layout, colours = state.layout, tuple(to_tap(state))

    def naming_colours(sentences: dict[tuple[Colour, ...], str]) -> str:
        return _(sentences.get(colours, sentences[_OTHERS]))

    if state.round.untouched:
        if layout.pattern:
            return _("Make the board match the picture, then press GO."), {Button.GO: Act.CARRY_ON}
        return _("Mix the marbles if you like, then press GO."), {Button.GO: Act.CARRY_ON}
    if state.rest_may_be_spares:
        return _(_ALL_THE_REST[layout.commonest]), on_buttons(right=Act.SET_COLOUR, go=Act.CARRY_ON)
    if state.full and state.unknown:
        prompt = (
            _(
                "Which colour is {hole}? Lift it, roll it in the cup and put it back.",
                hole=engraved(hole),
            )
            if (hole := pointer(state))
            else naming_colours(_FIND)
        )
        return prompt, {Button.RIGHT: Act.SET_COLOUR}
    if state.full:
        return _("There is nothing left to deal. End the game from the menu."), {}
    if wanted := to_place(state):
        return _copying(wanted), {}
    if layout.tapped:
        return _(_PUT[layout.tapped.colour]), {}
    if colours:
        return naming_colours(_ROLL_NEXT if settling else _ROLL_EACH), {}
    return _("Good. One moment…") if settling else _("Drop the rest in anywhere."), {}


def _alert(state: State) -> Advice:
    hole = state.round.alerts[0]
    if hole in state.round.strays:
        return _stray(state, hole)
    claim = state.claim_on(hole)
    name = state.setup.sides[claim.side if claim else state.active].name
    if claim:
        prompt = N_("Take the marble out of {hole}, or press GO to take it off {name}.")
        return _(prompt, hole=engraved(hole), name=name), {Button.GO: Act.TAKE_OFF}
    prompt = N_("Put the marble back in {hole}, or press GO to give it to {name}.")
    return _(prompt, hole=engraved(hole), name=name), {Button.GO: Act.GIVE}


def _stray(state: State, hole: Hole) -> Advice:
    claim, home = state.claim_on(hole), state.home_of(hole)
    acts = {Button.GO: Act.TAKE_OFF if claim else Act.KEEP}
    if not state.seen.get(hole):
        return _(_IS_IT[state.layout.known[hole].colour], hole=engraved(hole)), acts
    if home:
        return _(
            "The marble in {hole} belongs in {home}. Move it there.",
            hole=engraved(hole),
            home=engraved(home),
        ), acts
    if not claim:
        return _(
            "{hole} has another colour in it. Change the marble, or press GO.", hole=engraved(hole)
        ), acts
    prompt = _(
        "Wrong colour in {hole}. Take it out, or press GO to take {hole} off {name}.",
        hole=engraved(hole),
        name=state.setup.sides[claim.side].name,
    )
    return prompt, acts


def _in_play(state: State, stopping: bool, kit: Kit) -> Advice:
    if state.paused:
        return _("Paused. Press GO to carry on."), {Button.GO: Act.CARRY_ON}
    if state.stage is Phase.TURN:
        acts = {Button.RIGHT: Act.PASS}
        if state.last_chance and state.setup.together:
            return _("Last chance! The box scores whatever you leave."), acts
        if state.last_chance:
            return _("Last chance! Take a marble, or the round is over."), acts
        if name := state.taker(state.active):
            return _("Say a word, and {name} takes its marble.", name=name), acts
        return _("Say a word, and take its marble."), acts
    if state.stage is Phase.TALLY:
        return _("Any objections? Don’t refill yet."), {}
    waits, seat = state.setup.times.wait_for_go, up_next(state)
    acts = {Button.GO: Act.CARRY_ON} if waits else {}
    if stopping:
        return _("Stop!"), acts
    if not waits and state.setup.follows(Ruling.GO_ENDS_HANDOVER):
        acts = {Button.GO: Act.CARRY_ON if seat is None else Act.NEXT_TURN}
    if seat is None and state.setup.together and waits:
        return _("That was the last turn. Press GO."), acts
    if seat is None and state.setup.together:
        return _("That was the last turn. The box scores the rest."), acts
    if seat is None and waits:
        return _("Nobody can answer, so the round is over. Press GO."), acts
    if seat is None:
        return _("Nobody can answer, so the round is over."), acts
    name = state.setup.sides[seat].name
    if waits and not kit.turntable:
        return _("{name} is next. Press GO.", name=name), acts
    if not kit.turntable:
        return _("{name} is next. Get ready!", name=name), acts
    if waits:
        return _("Turn the box to {name}. Press GO.", name=name), acts
    return _("Turn the box to {name}.", name=name), acts
