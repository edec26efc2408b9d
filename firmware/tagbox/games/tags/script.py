"""The scenario commands of TAGS, and a stored game told in them."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import msgspec
from msgspec.structs import replace

from tagbox.board import HOLES, USUAL_MARBLES, Colour, Hole, Tint
from tagbox.engine.game import read
from tagbox.engine.house import House
from tagbox.engine.menus.names import checked_name
from tagbox.errors import BadInput
from tagbox.games.tags.game import Tags
from tagbox.games.tags.rules import RULES, events, scoring
from tagbox.games.tags.rules.setup import LAPS, MOST_SIDES, USUAL, Setup, Side, Times, Together
from tagbox.games.tags.rules.state import BEFORE_PLAY, IN_PLAY, Phase, State
from tagbox.parts import PartName
from tagbox.sensing import Lifted, Placed
from tagbox.sim.rig import Rig
from tagbox.sim.scenario.grammar import convert, quoted
from tagbox.sim.scenario.script import Script, check
from tagbox.store import Journal

MORE_TIME, LESS_POINTS = "more-time", "less-points"
WAIT_FOR_GO = "wait-for-go"
DOUBT = "?"
LOOK_S = 1.0  # players give the box this long before they help it with a poured board


def _stars(word: str) -> int:
    if word not in ("2", "3", "4", "5"):
        raise BadInput("stars must be 2 to 5")
    return int(word)


def _row(word: str) -> list[Colour]:
    if len(word) != 5:
        raise BadInput("a row is five of W, B and K")
    return [convert(Colour, initial) for initial in word]


def _hole_or_none(word: str) -> Hole | None:
    return None if word.lower() == "none" else convert(Hole, word)


def _colour_or_doubt(word: str) -> Colour | None:
    return None if word == DOUBT else convert(Colour, word)


def _only(known: tuple[str, ...], words: tuple[str, ...]) -> set[str]:
    if strays := [word for word in words if word.lower() not in known]:
        raise BadInput(f"“{strays[0]}” is not {' or '.join(known)}")
    return {word.lower() for word in words}


def _times(sand: float, grace: float, handover: float, tally: float, wait_for_go: bool) -> Times:
    if min(sand, handover, tally) < 1:
        raise BadInput("the sand, the handover and the tally each last a second at least")
    sand, grace, handover, tally = (round(s * 1000) for s in (sand, grace, handover, tally))
    return Times(sand=sand, grace=grace, handover=handover, tally=tally, wait_for_go=wait_for_go)


Stars = Annotated[int, _stars]
Row = Annotated[list[Colour], _row]
HoleOrNone = Annotated[Hole | None, _hole_or_none]


class TagsScript(Script):
    phases = tuple(Phase)

    def __init__(self, rig: Rig) -> None:
        super().__init__(rig)
        self._setup = Setup(())
        self._rounds: int | None = None
        self._stars_wanted: tuple[int, ...] | None = None  # only while the power is off

    @property
    def _game(self) -> Tags:
        game = self.rig.machine.box.games["tags"]
        assert isinstance(game, Tags)
        return game

    @property
    def _state(self) -> State:
        state: State = self.host.state
        return state

    def begin(self) -> None:
        setup = self._setup if self._rounds is None else self._lasting(self._rounds)
        self.rig.do(lambda house: self._game.start(setup))

    def _lasting(self, rounds: int) -> Setup:
        setup = self._setup
        if setup.together:
            return replace(setup, together=replace(setup.together, rounds=rounds))
        RULES.begin(setup)  # too few sides are the first thing to say
        lengths = {laps * len(setup.sides): laps for laps in LAPS}
        if rounds not in lengths:
            raise BadInput(f"these sides can play {' or '.join(map(str, lengths))} rounds")
        return replace(setup, laps=lengths[rounds])

    def score(self, seat: int) -> int:
        return scoring.scores(self._state)[seat]

    def set_player(self, name: str, *handicaps: str) -> None:
        self._seat(name, tuple(_only((MORE_TIME, LESS_POINTS), handicaps)))

    def set_team(self, name: str, member: str, *more: str) -> None:
        self._seat(name, (member, *more))

    def _seat(self, name: str, words: tuple[str, ...]) -> None:
        if len(self.names) == MOST_SIDES:
            raise BadInput("TAGS takes four sides at most; more people than that form teams")
        flags = {word.lower() for word in words} & {MORE_TIME, LESS_POINTS}
        members = tuple(checked_name(word) for word in words if word.lower() not in flags)
        name, tint = checked_name(name, self.names), list(Tint)[len(self.names)]
        side = Side(name, tint, members, MORE_TIME in flags, LESS_POINTS in flags)
        self._setup = replace(self._setup, sides=(*self._setup.sides, side))
        self.names.append(name)

    def set_times(self, sand: float, grace: float, handover: float, tally: float) -> None:
        times = _times(sand, grace, handover, tally, self._setup.times.wait_for_go)
        self._setup = replace(self._setup, times=times)

    def set_together(self, turns: int = USUAL) -> None:
        self._setup = replace(self._setup, together=Together(turns))

    def set_rounds(self, rounds: int) -> None:
        self._rounds = rounds

    def set_rules(self, version: int) -> None:
        if version not in (known := (*RULES.earlier, RULES.version)):
            raise BadInput(f"the rules have versions {min(known)} to {max(known)}")
        self._setup = replace(self._setup, version=version if version in RULES.earlier else None)

    def set_wait_for_go(self) -> None:
        self._setup = replace(self._setup, times=replace(self._setup.times, wait_for_go=True))

    def do_stars(self, a: Stars, b: Stars, c: Stars, d: Stars, e: Stars) -> None:
        self._stars_wanted = (a, b, c, d, e)
        if self.rig.on:
            self._game.topics.next_stars = self._stars_wanted

    def do_power_off(self) -> None:
        self._stars_wanted = self._game.topics.next_stars
        super().do_power_off()

    def do_power_on(self) -> None:
        self.rig.boot()
        self._game.topics.next_stars = self._stars_wanted  # the first look may lead to a deal
        self.rig.read_the_board()

    def do_fill(self, row1: Row, row2: Row, row3: Row, row4: Row) -> None:
        self._clear()
        for hole, colour in zip(HOLES, [*row1, *row2, *row3, *row4], strict=True):
            self.do_tap(colour)
            self.do_put(hole, colour)

    def do_pour(self, row1: Row, row2: Row, row3: Row, row4: Row) -> None:
        rig = self.rig
        self._clear()
        rig.perform(self.hands.pour(dict(zip(HOLES, [*row1, *row2, *row3, *row4], strict=True))))
        if not rig.on:
            return
        rig.until(lambda: self._state.stage is not Phase.FILLING, LOOK_S)
        for _ in HOLES:
            if not (self._state.unknown and rig.house.status.works(PartName.READER)):
                break
            hole = self._state.unknown[0]
            marble = rig.table.seated[hole]
            self.do_lift(hole)
            self.tap(marble)
            self.do_put(hole)

    def _clear(self) -> None:
        for hole in HOLES:
            if hole in self.rig.table.seated:
                self.do_lift(hole)

    def _play(self, event: events.Event) -> None:
        self.rig.do(lambda house: self.host.play(event))

    def do_now(self, move: str, hole: Hole | None = None, *details: str) -> None:
        """The box learns of a move in the instant that it is made, as an exported game needs."""
        match move.lower(), hole, details:
            case "lift", Hole() as hole, ():
                self.hands.lift(hole)
                self.rig.post(Lifted(hole))
            case "put", Hole() as hole, () | (_,):
                ago = convert(float, details[0]) if details else 0.0
                self.hands.put_back(hole)
                colour = self.rig.table.seated[hole].colour if self.rig.house.graded else None
                self.rig.post(Placed(hole, ago, colour))
            case "put", Hole() as hole, (seconds, seen):
                self._put_seen(hole, convert(float, seconds), _colour_or_doubt(seen))
            case "seen", Hole() as hole, (seen,):
                self._play(events.Seen({hole: _colour_or_doubt(seen)}))
            case "go", None, ():
                self._play(events.Go())
            case "pass", None, ():
                self._play(events.Pass())
            case "pause", None, ():
                self._play(events.Pause())
            case _:
                raise BadInput("write it as: now lift HOLE, put HOLE, go, pass or pause")

    def _put_seen(self, hole: Hole, ago: float, colour: Colour | None) -> None:
        """The game hears this colour whatever the marbles are, so a misreading can be retold."""

        def put(house: House) -> None:
            house.status.follow(Placed(hole, ago, colour))
            self.host.play(events.Put(hole, colour, round(ago * 1000)))

        self.hands.put_back(hole)
        self.rig.do(put)

    # What the game's menu does.

    def do_undo(self) -> None:
        self._play(events.Undo())

    def do_correct(self, name: str, points: int) -> None:
        self._play(events.Correct(self.seat(name), points))

    def do_recolour(self, hole: Hole, colour: Colour) -> None:
        self._play(events.Recolour(hole, colour))

    def do_change_times(
        self, sand: float, grace: float, handover: float, tally: float, *wait_for_go: str
    ) -> None:
        waits = bool(_only((WAIT_FOR_GO,), wait_for_go))
        self._play(events.SetTimes(_times(sand, grace, handover, tally, waits)))

    def do_change_handicaps(self, name: str, *handicaps: str) -> None:
        flags = _only((MORE_TIME, LESS_POINTS), handicaps)
        self._play(events.SetHandicaps(self.seat(name), MORE_TIME in flags, LESS_POINTS in flags))

    def do_bank(self) -> None:
        self._play(events.Bank())

    def do_end(self) -> None:
        self._play(events.End())

    def do_leave_out(self, hole: HoleOrNone, *holes: HoleOrNone) -> None:
        left_out = frozenset(filter(None, (hole, *holes)))
        if len(left_out) == len(HOLES):
            raise BadInput("at least one hole must stay in play")
        self.rig.do(lambda house: house.memory.left_out.set(left_out))

    def expect_round(self, number: int) -> None:
        check(self._state.round.number, number)

    def expect_box(self, points: int) -> None:
        if not self._state.setup.together:
            raise BadInput("the box scores only in a game that is played together")
        check(self._state.box, points)

    def expect_active(self, name: str) -> None:
        check(self.names[self._state.active], self.names[self.seat(name)])

    def expect_track(self, name: str, space: int, tokens: int) -> None:
        check(scoring.track(self._state.banked[self.seat(name)]), (space, tokens))

    def expect_alert(self, hole: HoleOrNone, *holes: HoleOrNone) -> None:
        check(set(self._state.round.alerts), set(filter(None, (hole, *holes))))


def export(journal: Journal) -> Iterator[str]:
    setup, timed_events = read(RULES, journal)
    yield from _setup(setup)
    state = RULES.begin(setup)
    for at, event in timed_events:
        before, state = state, RULES.apply(state, event, at)
        if before.stage in IN_PLAY:
            if state.clock > before.clock:
                yield f"wait {(state.clock - before.clock) / 1000}"
            yield from _move(before, event)
        elif state.stage is Phase.TURN:
            yield from _round(state)
        elif isinstance(event, events.Correct | events.End | events.SetTimes | events.SetHandicaps):
            yield from _move(before, event)
        if state.past is not before.past:
            yield from _scores(state)
    if state.stage in BEFORE_PLAY:
        yield "# The journal ends before the next round's first turn."
    else:
        yield f"expect phase {state.phase}"
    yield from _scores(state)


def _setup(setup: Setup) -> Iterator[str]:
    yield "game tags"
    if setup.version:
        yield f"rules {setup.version}"
    if setup.together:
        yield f"together {setup.together.turns}"
    if setup.together or setup.laps > 1:
        yield f"rounds {setup.rounds}"
    for side in setup.sides:
        names = map(quoted, (side.name, *side.members))
        yield " ".join(["team" if side.members else "player", *names, *_handicaps(side)])
    times = setup.times
    if times != Times():
        yield f"times {_lengths(times)}"
    if times.wait_for_go:
        yield WAIT_FOR_GO


def _handicaps(side: Side | events.SetHandicaps) -> list[str]:
    return [MORE_TIME] * side.more_time + [LESS_POINTS] * side.less_points


def _lengths(times: Times) -> str:
    lengths = (times.sand, times.grace, times.handover, times.tally)
    return " ".join(f"{length / 1000:g}" for length in lengths)


def _round(state: State) -> Iterator[str]:
    deal = state.round.deal
    assert deal
    yield f"\n# Round {state.round.number}: " + "; ".join(topic.text for topic in deal.topics)
    yield "# Letters: " + "; ".join(f"{letter.place} {letter.text}" for letter in deal.letters)
    if state.left_out or state.round.number > 1:
        yield _leave_out(state.left_out)
    yield "stars " + " ".join(str(topic.stars) for topic in deal.topics)
    colours = _with_usual_marbles(state)
    initials = "".join(colours[hole].initial for hole in HOLES)
    yield "fill " + " ".join(initials[n : n + 5] for n in range(0, len(HOLES), 5))
    yield "until topics"
    for hole in state.holes:
        if (colour := state.layout.known[hole].colour) is not colours[hole]:
            yield f"recolour {hole} {colour.initial}"
    yield "now go"


def _with_usual_marbles(state: State) -> dict[Hole, Colour]:
    """As near to the board as the simulator's set can come."""
    bag = list(Counter(USUAL_MARBLES).elements())
    matched = {}
    for hole in state.holes:
        if (colour := state.layout.known[hole].colour) in bag:
            matched[hole] = bag.pop(bag.index(colour))
    return {hole: matched.get(hole) or bag.pop() for hole in HOLES}


def _move(state: State, event: events.Event) -> Iterator[str]:
    word = type(event).__name__.lower()
    match event:
        case events.Lift(hole) | events.Put(hole, msgspec.UNSET, 0) if hole not in state.left_out:
            yield f"now {word} {hole}"
        case events.Put(hole, colour, ago) if hole not in state.left_out:
            seen = "" if colour is msgspec.UNSET else f" {_initial(colour)}"
            yield f"now put {hole} {ago / 1000}{seen}"
        case events.Seen(colours):
            yield from (f"now seen {hole} {_initial(seen)}" for hole, seen in colours.items())
        case events.Go() | events.Pass() | events.Pause():
            yield f"now {word}"
        case events.Undo() | events.Bank() | events.End():
            yield word
        case events.Survey(present):
            yield "now pause"
            yield "wait 0.4"  # until it is stored
            yield "power-off"
            changed = (hole for hole in state.holes if hole in present ^ state.present)
            yield from (f"{'put' if hole in present else 'lift'} {hole}" for hole in changed)
            yield "power-on"
        case events.Correct(side, points):
            yield f"correct {quoted(state.setup.sides[side].name)} {points:+}"
        case events.Recolour(hole, colour):
            yield f"recolour {hole} {colour.initial}"
        case events.SetTimes(times):
            yield " ".join(["change-times", _lengths(times), *[WAIT_FOR_GO] * times.wait_for_go])
        case events.SetHandicaps(side):
            name = quoted(state.setup.sides[side].name)
            yield " ".join(["change-handicaps", name, *_handicaps(event)])
        case events.LeaveOut(holes):
            # The grid then looks afresh, and would miss marbles that are still settling.
            rest = [f"wait {LOOK_S:g}"] * state.paused
            yield from (*rest, _leave_out(holes), *rest)


def _initial(colour: Colour | None) -> str:
    return colour.initial if colour else DOUBT


def _leave_out(holes: frozenset[Hole]) -> str:
    return "leave-out " + (" ".join(sorted(holes)) or "none")


def _scores(state: State) -> Iterator[str]:
    for side, score in zip(state.setup.sides, scoring.scores(state), strict=True):
        yield f"expect score {quoted(side.name)} {score}"
    if state.setup.together:
        yield f"expect box {state.box}"
