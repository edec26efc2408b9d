"""A game that stops wherever $HANG says. The tests install it for a child process."""

import os
import re
import time

from msgspec import Struct

from tagbox import api


def reach(place):
    if place != os.environ["HANG"]:
        return
    print("reached", flush=True)
    how = os.environ["HOW"]
    if how == "regex":  # which lets no other thread of Python's run
        re.match("(a+)+b", "a" * 99)
    time.sleep(1.5 if how == "slow" else 999)


reach("import")


class Move(Struct, frozen=True, tag=True):
    pass


class Board(api.Scene, frozen=True):
    title: str


class Host(api.Host):
    def pause(self):
        reach("resume")

    def press(self, button):
        reach("press")
        self.play(Move())

    def view(self):
        return api.View(Board(f"{self.state} moves"))


class Hanging(api.Game):
    title, blurb = "Hanging", ""
    rules = api.Rules(
        "hanging", 1, int, Move, int, lambda n, move, at: n + 1, lambda n: None, lambda n: None
    )
    painters = {Board: lambda canvas, scene, view: reach("painter")}
    cover = staticmethod(lambda canvas, box: reach("cover"))

    def __init__(self, house):
        reach("constructor")
        super().__init__(house)

    def lobby(self):
        reach("lobby")
        return api.MenuPage(self.house, "Lobby", lambda: [api.action("Go", lambda: self.start(0))])

    def host(self, match):
        return Host(self.house, match)
