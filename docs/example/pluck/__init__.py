"""Pluck: the screen points at a hole, and you take its marble. A wrong one costs a point."""

from pathlib import Path

from msgspec import Struct

from tagbox import api

TURNS = 5
RIGHT, WRONG = "C6:60 G6:120", "D4:200"


class Lift(Struct, frozen=True, tag=True):
    hole: api.Hole


class State(Struct, frozen=True):
    wanted: tuple[api.Hole, ...]  # the next one first
    score: int = 0


def apply(state, lift, at):
    if not state.wanted:
        raise api.Illegal("The game is over.")
    if lift.hole is state.wanted[0]:
        return State(state.wanted[1:], state.score + 1)
    return State(state.wanted, state.score - 1)


def standings(state):
    return None if state.wanted else (api.Standing("You", state.score, state.score > 0),)


class Board(api.Scene, frozen=True):
    wanted: api.Hole
    present: frozenset[api.Hole]
    score: int


class PluckHost(api.Host):
    def pace(self):
        return api.Pace.WATCH

    def follow(self, message):
        if isinstance(message, api.Lifted) and not self.match.over:
            self.play(Lift(message.hole))

    def announce(self, before, event):
        tune = RIGHT if self.state.score > before.score else WRONG
        self.house.voice.cue(api.Beat.TAKE, tune=tune)

    def press(self, button):
        if button is api.Button.BACK:
            self.match.abandon()
            self.house.pages.home()

    def view(self):
        wanted, score = self.state.wanted, self.state.score
        if not wanted:
            poster = api.Poster("All plucked", f"You scored {score}.", "pluck-marble")
            return api.View(poster, "Press BACK.", api.legend(back="Leave"))
        board = Board(wanted[0], self.house.status.present or frozenset(), score)
        return api.View(board, f"Take the marble in {wanted[0]}.", api.legend(back="Give up"))


class Pluck(api.Game):
    title, blurb = "Pluck", "Take the marble that glows"
    rules = api.Rules(
        name="pluck",
        version=1,
        setup_type=tuple[api.Hole, ...],
        event_type=Lift,
        begin=State,
        apply=apply,
        deadline=lambda state: None,
        standings=standings,
    )
    painters = {Board: "pluck.screens:paint_board"}
    cover = "pluck.screens:paint_cover"
    pictures = "pluck.screens:PICTURES"
    icons = Path(__file__).with_name("icons")
    script = "pluck.script:PluckScript"
    export = "pluck.script:export"
    phone = "pluck.phone"

    def lobby(self):
        start = api.action("Start", self.deal, "pluck-target", "Fill the board, then press GO.")
        return api.MenuPage(self.house, self.title, lambda: [start])

    def deal(self):
        self.start(tuple(self.house.rng.sample(self.house.holes, TURNS)))

    def host(self, match):
        return PluckHost(self.house, match)
