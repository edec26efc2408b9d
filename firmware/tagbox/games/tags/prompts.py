"""What TAGS tells its players: the lesson, and then one instruction at a time."""

from tagbox.board import Button
from tagbox.engine.menus import legend
from tagbox.engine.scenes import Poster
from tagbox.games.tags.rules import scoring
from tagbox.games.tags.rules.state import IN_PLAY, Phase, State
from tagbox.games.tags.scene import pointer, to_tap, up_next
from tagbox.rules import verdict

LESSON = (
    Poster(
        "Fill the board",
        "Roll each blue or black marble in the cup until it beeps, then put it in any hole. "
        "The white ones go straight in.",
        "tags-fill",
    ),
    Poster(
        "Say a word, take a marble",
        "Each column has a topic and each row a letter. Shout something that fits both, and take "
        "the marble where they meet. Keep going until the sand runs out.",
        "tags-turn",
    ),
    Poster(
        "What counts",
        "It must really belong to the topic. Several words are fine: the first one needs the "
        "letter, and “a”, “an” and “the” are skipped. A word may serve again for another topic. "
        "Other languages do not count.",
        "tags-answer",
    ),
    Poster(
        "Object at once",
        "A wrong answer? Say so, and the marble goes back in its hole. The sand keeps running. "
        "If you vote and it is a tie, the answer is wrong.",
        "tags-object",
    ),
    Poster(
        "The box keeps score",
        "White is 1 point, blue 2 and black 3. The last marble in a column wins its topic’s stars "
        "too. Everyone starts one round, and most points wins.",
        "tags-score",
    ),
    Poster(
        "Agree your house rules",
        "First names or surnames? Slang? Brand names? Settle it now, before the sand is running. "
        "A generous table makes an easier game.",
        "players",
    ),
)


Advice = tuple[str, dict[Button, str]]


def advise(state: State, settling: bool, grid_fault: str | None) -> Advice:
    """`settling` holds for a moment after the Stop, a tapped marble going in, and the win."""
    if state.stage is Phase.FINISHED:
        return _finished(state, settling)
    if grid_fault:
        prompt, buttons = _alert(state) if state.round.alerts else (grid_fault, {})
        return prompt, buttons | legend(back="Menu", right="Leave a hole out")
    if state.stage in IN_PLAY:
        return _alert(state) if state.round.alerts else _in_play(state, settling)
    if state.stage is Phase.TOPICS:
        first = state.setup.sides[state.side_in(0)].name
        prompt = f"Read the topics, turn the box to {first}, then press GO."
        return prompt, legend("Menu", "Swap a topic", "Fix a colour", "Start")
    return _filling(state, settling)


def _filling(state: State, settling: bool) -> Advice:
    layout, menu = state.layout, legend(back="Menu")
    colours = " or ".join(to_tap(state))
    if state.round.untouched:
        wish = (
            "Make the board match the picture" if layout.pattern else "Mix the marbles if you like"
        )
        return f"{wish}, then press GO.", legend(back="Menu", go="Carry on")
    if state.full and state.unknown:
        prompt = (
            f"Which colour is {hole}? Lift it, roll it in the cup and put it back."
            if (hole := pointer(state))
            else f"Find each {colours} marble shown as “?”. Roll it in the cup and put it back."
        )
        return prompt, legend(back="Menu", right="Set a colour")
    if state.full:
        return "There is nothing left to deal. End the game from the menu.", menu
    if layout.pattern:
        return "Copy the picture onto the board.", menu
    if layout.tapped:
        return f"Put that {layout.tapped.colour} marble in any hole.", menu
    if colours and settling:
        return f"Roll the next {colours} marble in the cup.", menu
    if colours:
        return (
            f"Roll each {colours} marble in the cup before it goes in. The rest go straight in.",
            menu,
        )
    return "Good. One moment…" if settling else "Drop the rest in anywhere.", menu


def _alert(state: State) -> Advice:
    hole, sides = state.round.alerts[0], state.setup.sides
    if claim := state.claim_on(hole):
        name = sides[claim.side].name
        prompt, go = (
            f"Take the marble out of {hole}, or press GO to take it off {name}.",
            "Take it off",
        )
    else:
        name = sides[state.active].name
        prompt, go = f"Put the marble back in {hole}, or press GO to give it to {name}.", "Give it"
    return prompt, legend(back="Menu" if state.paused else "Pause", go=go)


def _in_play(state: State, stopping: bool) -> Advice:
    sides = state.setup.sides
    if state.paused:
        return "Paused. Press GO to carry on.", legend(back="Menu", go="Carry on")
    if state.stage is Phase.TURN:
        taker = state.taker(state.active)
        prompt = (
            f"Say a word, and {taker} takes its marble."
            if taker
            else "Say a word, and take its marble."
        )
        return prompt, legend(back="Pause", right="Hold to pass")
    if state.stage is Phase.TALLY:
        return "Any objections? Don’t refill yet.", legend(back="Pause")
    waits = state.setup.times.wait_for_go
    buttons = legend(back="Pause", go="Carry on" if waits else "")
    if stopping:
        return "Stop!", buttons
    seat = up_next(state)
    prompt = (
        "Nobody can answer, so the round is over"
        if seat is None
        else f"Turn the box to {sides[seat].name}"
    )
    return f"{prompt}. Press GO." if waits else f"{prompt}.", buttons


def _finished(state: State, cheering: bool) -> Advice:
    winners = [side.name for side in scoring.standings(state) or () if side.won]
    if cheering:
        return verdict(winners), {}
    return f"{verdict(winners)} Press GO for a rematch.", legend(back="Home", go="Rematch")
