"""What TAGS reads aloud."""

from collections.abc import Iterator

from tagbox.api.words import N_, _

from .prompts import result
from .rules.setup import Place
from .rules.state import Opened, Phase, State

_LETTERS = {
    # Translators: read aloud: the letters that a word must start with, include or end in.
    Place.STARTS: N_("Letter {letters}."),
    Place.INCLUDES: N_("Including {letters}."),
    Place.ENDS: N_("Ending in {letters}."),
}


def narrate(before: State, state: State) -> Iterator[str]:
    """The lines for one event. The sand is running during a turn's, so they are short."""
    deal = state.round.deal
    if deal and state.stage is Phase.TOPICS:
        read = before.round.deal.topics if before.round.deal else ()
        yield from (topic.text for topic in deal.topics if topic not in read)
    if deal and Opened(Phase.TURN) in state.decided:
        yield _("Your turn, {name}.", name=state.setup.sides[state.active].name)
        if state.last_chance:
            yield _("Last chance!")
        for letter in deal.letters if before.stage is Phase.TOPICS else ():
            # Spaced, so that CH is spelt and not pronounced.
            yield _(_LETTERS[letter.place], letters=" ".join(letter.text))
    if state.stage is Phase.FINISHED and (
        before.stage is not Phase.FINISHED or result(before) != result(state)
    ):
        yield result(state)
