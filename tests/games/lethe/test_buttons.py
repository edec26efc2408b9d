from random import Random
from statistics import mean

from msgspec.structs import replace

from tagbox.board import Button
from tagbox.engine.scenes import Home
from tagbox.engine.view import Beat, Mood
from tagbox.games.lethe.players import gestures
from tagbox.games.lethe.rules.cards import DECK
from tagbox.games.lethe.rules.events import Block, Grab, Relay, Tag
from tagbox.games.lethe.rules.state import Decided
from tagbox.games.lethe.scene import Step
from tagbox.sensing import Held
from tests.games.lethe.playing import ANN, BOB, CY, DEE, cards

TWO_GRAB = Tag(ANN, BOB), Grab(BOB), Grab(CY), Grab(DEE)


def test_the_count_sounds_three_beats_and_then_the_box_asks(game):
    game.start(4).press("go")
    began = game.rig.now
    assert (game.view.rings.mood, game.view.rings.since) == (Mood.COUNT, began)
    game.rig.wait(2.9)
    ticks = [
        (round(cue.at - began, 3), cue.value) for cue in game.view.cues if cue.beat is Beat.TICK
    ]
    assert ticks == [(0, 3), (1, 2), (2, 1)]
    assert game.scene.asking is None
    game.rig.wait(0.2)
    assert game.scene.asking.words == "Whom did Ann point at?"


def test_the_box_asks_only_what_affects_the_outcome(game):
    game.start(8, cards("AH 2S"), Relay.ONCE).count()
    asked = []
    for buttons in ("right go", "right", "go", "left", "go"):
        asked.append(game.scene.asking.words)
        game.press(buttons)
    assert asked == [
        "Whom did Ann point at?",
        "What did Cy do?",
        "Whom did Cy point at?",
        "What did Dee do?",
        "Did Bob grab?",  # he did, and the other card is the blocker's, so nobody else matters
    ]
    assert (game.scene.it, game.scene.picker) == (CY, BOB)


def test_a_typical_five_player_turn_takes_about_eight_presses(game):
    rng, counts = Random(5), []
    for _ in range(8):
        game.start(5)
        while game.scene.step is Step.READY:
            game.presses = 0
            game.record(*gestures(rng, 5, game.scene.it))
            counts.append(game.presses)
            while game.scene.step is Step.PICK:
                game.press("go")
    assert len(counts) == 8 * 13
    assert mean(counts) <= 8


def test_back_undoes_every_step_in_turn_even_across_a_turns_end_and_then_pauses(game):
    game.start(4)
    trail = []
    for buttons in ("go go", "go", "right", "left go", "go", "go", "go", "go", "go go"):
        trail.append((game.state, game.scene.asking and game.scene.asking.words))
        game.press(buttons)
    assert (game.scene.turn, game.scene.step) == (2, Step.ASK)
    trail.pop(3)  # undoing a whole answer goes back past its first half
    while trail:
        game.press("back")
        state, question = trail.pop()
        assert game.state == replace(state, decided=Decided())  # nothing is announced again
        assert (game.scene.asking and game.scene.asking.words) == question
    game.press("back")
    assert game.scene.phase == "paused"
    assert game.view.notice == "Nothing to undo here, so the game is paused."


def test_the_buttons_have_the_same_labels_on_the_first_turn_as_on_the_next(game):
    first = game.start(4).view.legend
    assert (first[Button.BACK], first[Button.LEFT]) == ("Undo", "Pause")
    game.record(Tag(ANN, BOB), Block(BOB), Grab(CY), Block(DEE))
    game.press("go go")
    assert (game.scene.turn, game.view.legend) == (2, first)


def test_each_turn_and_the_winner_are_read_aloud(game):
    def heard():
        words = game.rig.house.voice.speech.text
        game.rig.wait(1)
        return words

    game.start(4, cards("KH 2S"))
    assert heard().endswith("Ann is It.")
    game.count()
    assert heard() == "Whom did Ann point at?"
    game.press("go go go")
    heard()
    game.press("go")
    assert heard() == "Cy, pick a card."
    game.press("go go")
    assert heard() == "Cy wins!"


def test_a_player_who_goes_by_a_colour_is_nobody_to_the_records(game):
    game.start(4, cards("KH"), names=("Ann", "Teal", "Yellow", "Dee")).record(*TWO_GRAB)
    game.press("go")
    (result,) = game.rig.box.store.results()
    assert [side.name for side in result.standings if not side.unnamed] == ["Ann", "Dee"]


def test_a_shared_win_lights_the_rings_in_nobodys_colour(game):
    game.start(4, cards("KH KS")).record(*TWO_GRAB)
    game.press("go go")
    assert (game.view.rings.mood, game.view.rings.tint) == (Mood.CHEER, None)
    assert game.rig.house.voice.speech.text.endswith("Cy and Dee share the win!")


def test_back_takes_back_half_an_answer(game):
    game.start(4).press("go go go right")
    assert game.scene.asking.words == "Whom did Bob point at?"
    game.press("back")
    assert game.scene.asking.words == "What did Bob do?"


def test_the_very_last_pick_waits_for_go_and_can_be_undone(game):
    game.start(4, cards("KH 2S")).record(*TWO_GRAB)
    game.press("go")
    game.rig.wait(60)
    assert game.scene.step is Step.CONFIRM
    assert not game.rig.box.store.results()
    game.press("back right go go")
    (result,) = game.rig.box.store.results()
    assert [(side.name, side.score) for side in result.standings if side.won] == [("Dee", 4)]


def test_a_held_button_moves_a_cursor_but_never_answers(game):
    game.start(4).count()
    game.rig.post(Held(Button.RIGHT))
    assert game.scene.asking.target == CY
    game.press("go")
    before = game.state
    game.rig.post(Held(Button.LEFT))
    assert game.state is before


def test_a_power_cut_keeps_answers_and_the_way_back(game):
    game.start(4).press("go go go left")
    before = game.state
    game.cut_the_power()
    assert game.scene.phase == "paused"
    game.press("go")
    assert game.state == before
    game.press("back")
    assert game.scene.asking.words == "What did Bob do?"


def test_the_menu_is_within_reach_when_back_means_undo(game):
    game.start(4).record(Tag(ANN, BOB), Block(BOB), Block(CY), Block(DEE))
    game.press("go left back")
    game.choose("Abandon the game")
    game.choose("Yes, abandon it")
    assert isinstance(game.scene, Home)
    assert not game.rig.box.store.results()


def test_a_rematch_is_one_press_and_has_a_fresh_whole_deck(game):
    game.start(4, cards("KH"), Relay.ONCE).record(*TWO_GRAB)
    first = game.state.setup
    game.press("go go go")  # drumming does not skip the winner
    assert game.state.phase == "finished"
    game.rig.wait(3)
    game.press("go")
    again = game.state.setup
    assert (again.players, again.relay) == (first.players, Relay.ONCE)
    assert sorted(again.deck) == list(DECK) != list(again.deck)


def test_the_lobby_seats_three_to_eight_and_remembers(game):
    def labels():
        return [entry.label for entry in game.scene.entries]

    game.choose("The Lethe")
    game.choose("Passing It on")
    game.choose("Players")
    game.choose("Red")
    game.choose("Remove")
    game.choose("Teal")
    assert "Remove" not in labels()
    game.choose("Name")
    game.press("go left go back")
    for _ in range(5):
        game.choose("Add a player")
    assert "Add a player" not in labels()
    game.choose("First It")
    game.cut_the_power()
    game.rig.do(lambda house: house.pages.home())
    game.choose("The Lethe")
    game.choose("Start")
    setup = game.state.setup
    assert (setup.relay, setup.players[0].name, setup.players[-1].name) == ("once", "Yellow", "A")
    assert len({player.tint for player in setup.players}) == 8
