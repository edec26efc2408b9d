from contextlib import suppress
from functools import cache
from random import Random

import pytest

from tagbox.games.lethe.rules.cards import DECK, best_split
from tests.games.lethe.playing import cards

VALUES = dict(zip(range(1, 14), [1] * 5 + [2] * 5 + [4] * 3, strict=True))
SET_BONUS = {2: 2, 3: 3, 4: 5}


@cache
def brute_bonus(ranks):
    """Try the lowest card alone, in every set and at the foot of every run."""
    if not ranks:
        return 0
    low = ranks[0]
    uses = [([low], 0)]
    uses += [([low] * size, bonus) for size, bonus in SET_BONUS.items()]
    uses += [(range(low, top + 1), top + 1 - low) for top in range(low + 3, 14)]
    best = 0
    for use, bonus in uses:
        rest = list(ranks)
        with suppress(ValueError):  # the hand lacks one of those cards
            for rank in use:
                rest.remove(rank)
            best = max(best, bonus + brute_bonus(tuple(rest)))
    return best


def seeded_hands():
    rng = Random(7)
    for _ in range(2000):
        yield tuple(rng.sample(DECK, rng.randint(0, 20)))
    for _ in range(1000):  # a few ranks, so that runs and sets fight over every card
        low = 4 * rng.randint(0, 6)
        yield tuple(rng.sample(DECK[low : low + 28], rng.randint(8, 26)))
    for size in range(21, 53):
        yield tuple(rng.sample(DECK, size))


def test_scoring_agrees_with_brute_force_and_shows_a_split_that_earns_it():
    for hand in seeded_hands():
        ranks = tuple(sorted(card.rank for card in hand))
        split = best_split(hand)
        assert split.score == sum(VALUES[rank] for rank in ranks) + brute_bonus(ranks), hand
        melded = [card for meld in split.melds for card in meld.cards]
        assert sorted([*melded, *split.loose]) == sorted(hand)
        for meld in split.melds:
            steps = [card.rank - meld.cards[0].rank for card in meld.cards]
            assert not any(steps) or (len(steps) >= 4 and steps == list(range(len(steps))))


@pytest.mark.parametrize(
    ("hand", "score"),
    [
        ("", 0),
        ("AH 2S 3S", 3),  # three in a row are no run
        ("AH 2S 3S 4D", 8),
        ("JH QS KS AD", 13),  # aces are low
        ("AH 2S 3S 4D 4C 7H KH", 15),  # the run beats the pair
        ("9C 9D 9H 9S", 13),  # a four beats two pairs
        ("AH 2S 3S 4D 4C 5H 6H 7H", 18),  # two runs share a rank, and beat one long run
    ],
)
def test_a_hand_scores_as_the_rules_say(hand, score):
    assert best_split(cards(hand)).score == score


def test_the_whole_deck_scores_173():
    assert best_split(DECK).score == 173
