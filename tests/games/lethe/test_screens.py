from itertools import combinations

import pygame
import pytest

from tagbox.games.lethe.rules.events import Block, Grab, Tag
from tagbox.games.lethe.screens.pieces import seats
from tagbox.games.lethe.screens.table import HOP_S
from tagbox.parts import NEVER
from tagbox.ui.marks import TextLine
from tagbox.ui.screen import compose
from tests.games.lethe.playing import ANN, BOB, CY, DEE
from tests.games.lethe.views import LONG_NAMES, game_views
from tests.ui.measuring import ink, touch, visible_lines, worst_contrasts
from tests.ui.views import SIZES

MOVING = {"travelling", "carried"}  # pieces fly over the text


@pytest.mark.parametrize("players", [3, 8])
def test_every_screen_is_legible_with_long_names_and_huge_hands(game, players):
    for name, view, now in game_views(game, players, LONG_NAMES):
        for size in () if name in MOVING else SIZES:
            lines = list(visible_lines(compose(view, size, now).marks))
            for line, below, _ in lines:
                box = ink(line)
                cards = [
                    pygame.Rect((0, 0), size),
                    *(a for a in below if a.collidepoint(box.center)),
                ]
                assert cards[-1].contains(box), (name, size, line.text)
                assert not line.text.endswith("…")
            pairs = combinations((line for line, *_ in lines), 2)
            assert not [(name, one.text, other.text) for one, other in pairs if touch(one, other)]
        ratios = worst_contrasts(compose(view, SIZES[0], now))
        assert name in MOVING or not [(name, *each) for each in ratios if each[1] < 4.5]


def test_the_token_travels_the_chase_and_bounces_off_the_block(game):
    game.start(4).submit(Tag(ANN, BOB), Tag(BOB, DEE), Grab(CY), Block(DEE))

    def frame(hops):
        return compose(game.view, (1024, 600), game.rig.now + hops * HOP_S)

    def nearest_seat(hops):
        (token,) = (m for m in frame(hops).marks if isinstance(m, TextLine) and m.text == "IT")
        return min(range(4), key=lambda seat: abs(seats(4)[seat].centerx - ink(token).centerx))

    assert [nearest_seat(hops) for hops in range(5)] == [ANN, BOB, DEE, BOB, BOB]
    assert frame(1).due < NEVER == frame(10).due
