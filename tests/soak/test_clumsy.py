import pytest

from tagbox.board import POINTS, Colour
from tagbox.games.tags.rules import scoring
from tests.soak.clumsy import IN_PLAY, NEW, PLAYED, Findings, figures, soak


def missed(found, graded):
    return [figure for figure in figures(found, graded) if figure[-1] is False]


def test_graded_boxes_pour_and_keep_the_score():
    found = sum((soak(seed, True, pours=5, rounds=3) for seed in range(2)), Findings())
    assert found.tally["rounds"] == 6
    # So few boards cannot tell 97% from 90%, so the shares are pooled and held to the lower.
    assert sum(found.tally[when, "no tap"] for when in (NEW, IN_PLAY, PLAYED)) >= 0.9 * 26
    assert [each for each in missed(found, graded=True) if "no tap" not in each[0]] == []


def test_a_uniform_box_errs_only_where_no_sensor_could_tell():
    found = soak(0, False, pours=0, rounds=4)
    assert found.tally["rounds"] == 4
    assert missed(found, graded=False) == []


@pytest.mark.parametrize("graded", [True, False])
def test_the_family_catches_a_box_that_miscounts(monkeypatch, graded):
    monkeypatch.setattr(scoring, "POINTS", POINTS | {Colour.BLACK: 4})
    found = soak(0, graded, pours=0, rounds=1)
    assert "Rounds scored wrong with no alert" in [name for name, *_ in missed(found, graded)]


def test_noise_does_not_settle_a_doubt_that_the_box_has_asked_about():
    found = soak(84, True, pours=5, rounds=0)
    assert 0 < len(found.waits) < 10
    assert max(found.waits) <= 1
