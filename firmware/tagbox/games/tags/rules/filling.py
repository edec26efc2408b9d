"""Before play: the phases `filling` and `topics`."""

from msgspec.structs import replace

from tagbox.api.rules import Illegal
from tagbox.api.words import _

from . import events, turns
from .layout import KnownMarble
from .state import Filled, Phase, State
from .turns import in_round


def apply(state: State, event: events.Event) -> State:
    layout = state.layout
    match event:
        case events.Lift(hole):
            state = replace(state, present=state.present - {hole}, layout=layout.forget([hole]))
        case events.Put(hole, ago=ago):
            state = replace(state, present=state.present | {hole})
            if hole not in state.left_out:
                # The last marble in must be the tapped one, whatever the grid makes of it.
                seen = None if state.full and layout.tapped else state.seen.get(hole)
                layout = layout.fill(hole, state.clock, state.clock - ago, seen)
                state = replace(state, layout=layout)
            if state.stage is Phase.FILLING:
                state = turns.decide(state, Filled(hole))
        case events.Seen(colours):
            # A marble that the grid now plainly sees otherwise may have been swapped in the dark.
            changed = [h for h, c in colours.items() if c not in (None, layout.colour(h))]
            state = replace(state, layout=layout.forget(changed) if event.afresh else layout)
        case events.Survey(present):
            layout = replace(layout.forget(state.present ^ present), tapped=None, last_tapped=None)
            state = replace(state, present=present, layout=layout)
        case events.Tap(uid, colour):
            state = replace(state, layout=layout.tap(KnownMarble(colour, uid), state.clock))
        case events.Pattern(colours):
            state = replace(state, layout=replace(layout, pattern=colours, tapped=None))
            state = in_round(state, untouched=state.full)  # it has yet to be copied
        case events.Recolour(hole, colour) if hole in state.present - state.left_out:
            state = replace(state, layout=layout.recolour(hole, colour))
        case events.LeaveOut(holes):
            state = replace(state, left_out=holes, layout=layout.forget(holes))
        case events.Dealt(deal) if state.ready and not state.round.deal:
            state = in_round(state, deal=deal)
        case events.Swap() if state.stage is Phase.TOPICS:
            state = _swap(state, event)
        case events.ChooseTaker(side, member) if member in state.setup.sides[side].members:
            state = in_round(state, takers={**state.round.takers, side: member})
        case events.Go() if state.stage is Phase.TOPICS:
            return turns.begin_turn(replace(state, layout=replace(layout, tapped=None)), 0)
        case events.Go() if state.round.untouched:
            state = in_round(state, untouched=False)
        case events.Go() if state.rest_may_be_spares:
            state = replace(state, layout=layout.assume(state.unknown, layout.commonest))
        case events.Go():
            raise Illegal(_("Fill the board first."))
        case _:
            raise Illegal(_("That cannot be done before the round starts."))
    return _settle(state)


def _swap(state: State, swap: events.Swap) -> State:
    deal = state.round.deal
    assert deal
    topics = tuple(swap.topic if n == swap.column else old for n, old in enumerate(deal.topics))
    state = replace(state, swapped_out=(*state.swapped_out, deal.topics[swap.column]))
    return in_round(state, deal=replace(deal, topics=topics))


def _settle(state: State) -> State:
    """Work out what colours can be worked out, and move between `filling` and `topics`."""
    state = in_round(state, untouched=state.round.untouched and state.full)
    layout = state.layout.work_out(state.present - state.left_out, state.seen)
    if replace(state, layout=layout).rest_may_be_spares and layout.only_spares_to_tap:
        layout = layout.assume(state.unknown, layout.commonest)
    # Once the board is full, the tapped marble cannot be in somebody's other hand.
    state = replace(state, layout=replace(layout, last_tapped=None) if state.full else layout)
    stage = Phase.TOPICS if state.ready and state.round.deal else Phase.FILLING
    return state if stage is state.stage else turns.enter(state, stage)
