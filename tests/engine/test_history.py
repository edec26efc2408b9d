import pytest

from tagbox.menus.history import past_game
from tagbox.rules import Standing
from tagbox.store import Result


@pytest.mark.parametrize(
    ("standings", "won_by", "others"),
    [
        ([("Ann", 9, False), ("Bob", 2, True)], "Bob 2", "Ann 9"),
        ([("Ann", 4, True), ("Bob", 4, True), ("Cy", 7, False)], "Ann & Bob 4", "Cy 7"),
        ([("Ann", 3, True), ("Bob", 5, True)], "Bob 5 & Ann 3", ""),
        ([("Ann", 1, False), ("Bob", 2, False)], "Nobody", "Bob 2, Ann 1"),
        ([], "Nobody", ""),
    ],
)
def test_a_past_game_shows_each_winner_with_their_own_score(standings, won_by, others):
    result = Result(1, "golf", tuple(Standing(*each) for each in standings), "2026-03-05")
    assert past_game(result, {"golf": "Golf"}) == ("5 Mar 2026", "Golf", won_by, others)
