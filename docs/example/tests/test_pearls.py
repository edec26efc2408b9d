"""Install the game, then run `pytest`. The box here is simulated, on a virtual clock."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest
from pearls.game import Pearls
from pearls.host import PearlsHost, Seabed
from pearls.rules import Dive, Hide, State, apply, clue, scores

from tagbox import api
from tagbox.api.rules import HOLES, Hole


@pytest.fixture
def rig(tmp_path: Path) -> Iterator[api.Rig]:
    with closing(api.Rig(tmp_path, games=[Pearls])) as rig:
        yield rig
        assert not rig.bugs


def press(rig: api.Rig, *buttons: str) -> None:
    for button in buttons:
        rig.perform(rig.hands.press(api.Button(button)))


def fill(rig: api.Rig) -> State:
    for hole in HOLES:
        if hole not in (rig.house.status.present or ()):
            rig.hands.put(hole, rig.hands.loose()[0])
    rig.wait(1)
    assert isinstance(rig.host, PearlsHost)
    return rig.host.state


def lift(rig: api.Rig, *holes: Hole) -> None:
    for hole in holes:
        rig.hands.lift(hole)
        rig.wait(1)


def seabed(rig: api.Rig) -> Seabed:
    assert isinstance(rig.view.scene, Seabed)
    return rig.view.scene


def test_a_pearl_earns_another_dive_and_a_miss_gives_a_clue() -> None:
    hide = Hide(frozenset(HOLES), frozenset({Hole.A1, Hole.C3, Hole.E4}))
    state = apply(apply(State(Pearls.first_setup), hide, 0), Dive(Hole.A1), 0)
    assert (scores(state), state.turn) == ((1, 0), 0)
    state = apply(state, Dive(Hole.B2), 0)
    assert (clue(state, Hole.B2), state.turn) == (2, 1)
    with pytest.raises(api.Illegal):
        apply(state, Dive(Hole.B2), 0)


def test_the_most_pearls_wins_and_a_rematch_hides_them_afresh(rig: api.Rig) -> None:
    press(rig, "go", "go")
    state = fill(rig)
    lift(rig, min(state.covered - state.pearls), *sorted(state.pearls))
    assert rig.view.prompt == "Teal wins!"
    rig.wait(api.CHEER_S)
    press(rig, "go")
    assert len(seabed(rig).missing) == 6
    assert fill(rig).pearls not in (state.pearls, frozenset())


def test_the_setting_and_the_match_outlast_a_power_cut(rig: api.Rig) -> None:
    press(rig, "go", "right", "right", "go", "right", "go")  # two more pearls
    rig.power_off()
    rig.power_on()
    press(rig, "go", "go")
    pearls = fill(rig).pearls
    lift(rig, min(pearls))
    rig.power_off()
    rig.power_on()
    press(rig, "go")  # "Back to the game"
    assert (len(pearls), seabed(rig).scores) == (7, (1, 0))


def test_a_marble_lifted_during_a_pause_is_asked_for_and_gives_nothing_away(rig: api.Rig) -> None:
    press(rig, "go", "go")
    fill(rig)
    press(rig, "back")
    lift(rig, Hole.C2)
    press(rig, "go")
    assert seabed(rig).missing == {Hole.C2}
    assert not seabed(rig).clues and not seabed(rig).found


def test_it_speaks_german(tmp_path: Path) -> None:
    with closing(api.Rig(tmp_path, games=[Pearls], language="de")) as rig:
        press(rig, "go", "go")
        fill(rig)
        assert rig.view.prompt.startswith("Rot, nimm eine Murmel.")
