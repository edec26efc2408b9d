import random
from collections import Counter

import pytest

from tagbox.errors import Illegal
from tagbox.games.tags.packs import Collection, Dealer
from tagbox.games.tags.packs.dealer import MOST_REMEMBERED
from tagbox.games.tags.rules.setup import CATEGORIES, CRIMES, Difficulty, Place
from tests.games.tags.packs.made import english, greek_pack, plain_pack, read_text
from tests.games.tags.packs.measure import (
    EVERYTHING,
    FIRST_GAME,
    Survey,
    eligible,
    play,
    soonest_repeat,
)

ENGLISH = Collection([english()])


def dealer(*packs, difficulty=FIRST_GAME, seed=0, seen=()):
    return Dealer(Collection(packs) if packs else ENGLISH, difficulty, random.Random(seed), seen)


def topics_of(rounds):
    return [topic for first, swapped_in, _ in rounds for topic in (*first.topics, *swapped_in)]


@pytest.fixture(scope="module")
def survey():
    return Survey(300)


def test_every_hole_has_a_known_answer_swaps_included(survey):
    assert survey.fair_share >= 0.99


def test_every_eligible_topic_and_letter_comes_up_and_no_other(survey):
    assert set(+survey.topics) == set(eligible(english(), FIRST_GAME))
    assert {letter.text for letter in +survey.letters} == set("ABCDEFGHIJKLMNOPRSTW")


def test_a_round_mixes_categories(survey):
    assert min(survey.categories) >= 4


def test_no_topic_repeats_until_four_fifths_have_been_seen(survey):
    assert 0.8 <= survey.soonest_repeat <= 1


def test_the_fair_deal_can_be_turned_off():
    assert Survey(30, Difficulty(fair=False)).fair_share < 0.5


def test_no_topic_or_letter_appears_twice_in_a_game():
    collection, seen = Collection([plain_pack(28)]), ()
    for seed in range(30):
        rounds, seen = play(collection, EVERYTHING, seed, seen, sides=4, swaps=[2])
        assert len(set(topics_of(rounds))) == 28
        assert len({letter for *_, deal in rounds for letter in deal.letters}) == 16


def test_a_difficulty_drops_stars_categories_and_difficult_letters():
    hard = Difficulty(easy_topics=False, hard_topics=True, dropped=frozenset({"Sports"}))
    for seed in range(20):
        rounds, _ = play(ENGLISH, hard, seed, (), sides=4)
        assert all(topic.stars >= 4 and topic.category != "Sports" for topic in topics_of(rounds))
        assert all(tag.place is Place.STARTS for *_, deal in rounds for tag in deal.letters)


@pytest.mark.parametrize("answers", ["", "Apple; Pear"])
def test_topics_with_few_answers_or_none_are_dealt_like_any_other(answers):
    rows = (f"Ours {n},{CATEGORIES[n % 8]},{answers}\n" for n in range(56))
    ours = read_text("topic,category,answers\n" + "".join(rows), "Ours").pack
    collection = Collection([english(), ours])
    dealt, seen = Counter(), ()
    for seed in range(200):
        rounds, seen = play(collection, FIRST_GAME, seed, seen, sides=2)
        dealt.update(topic.text.startswith("Ours") for topic in topics_of(rounds))
    share = 56 / (56 + len(eligible(english(), FIRST_GAME)))
    assert dealt[True] / dealt.total() == pytest.approx(share, abs=0.04)


@pytest.mark.parametrize("answers", ["", "; ".join("ABCDEFGHIJKLMNOP")])
@pytest.mark.parametrize("seed", range(5))
def test_every_round_has_a_new_topic_of_the_familys_while_any_is_left(seed, answers):
    rows = "".join(f"Ours {n},{answers}\n" for n in range(10))
    ours = read_text(f"topic,answers\n{rows}", "Ours").pack
    seen = play(ENGLISH, FIRST_GAME, seed, (), sides=4)[1]
    collection, unseen = Collection([english(), ours]), set(ours.topics)
    for game in range(5):
        rounds, seen = play(collection, FIRST_GAME, seed + game, seen, sides=2, swaps=[0])
        for *_, deal in rounds:
            assert not unseen or unseen & set(deal.topics)
            if answers and len(new := unseen & set(deal.topics)) == 1:
                assert all(collection.answer(*new, letter) for letter in deal.letters)
            unseen -= set(deal.topics)
    assert not unseen


def test_a_new_pack_in_another_alphabet_is_dealt_next():
    for seed in range(10):
        deal = dealer(english(), greek_pack(30), seed=seed).deal([], [], 1)
        assert set(deal.topics) <= set(greek_pack(30).topics)


@pytest.mark.parametrize(
    ("tenth", "difficulty", "choice"),
    [
        ("Ours,5", FIRST_GAME, "Hard topics"),
        (f"{CRIMES},3", FIRST_GAME, CRIMES),
        ("Pets,3", Difficulty(dropped=frozenset({"Pets"})), "Pets"),
    ],
)
def test_a_shortage_names_the_choice_that_caused_it(tenth, difficulty, choice):
    rows = "".join(f"Topic {n},Ours,3\n" for n in range(9))
    pack = read_text(f"topic,category,stars\n{rows}Tenth,{tenth}\n", "Ours").pack
    shortage = dealer(pack, difficulty=difficulty).shortage(2)
    assert shortage.endswith(f"leaves 9. Switching off “{choice}” removed 1.")


def test_the_memory_outlasts_other_difficulties_and_packs():
    ours, shown, seen = plain_pack(40), [], ()
    for seed in range(40):
        packs = [english(), ours] if seed % 2 else [ours]
        rounds, seen = play(Collection([greek_pack(30)]), EVERYTHING, seed, seen, sides=2)
        difficulty = Difficulty(dropped=frozenset(CATEGORIES), hard_topics=bool(seed % 3))
        rounds, seen = play(Collection(packs), difficulty, seed, seen, sides=2)
        for first, swapped_in, _ in rounds:
            shown += [first.topics, *([topic] for topic in swapped_in)]
    assert 32 <= soonest_repeat(shown) <= 40


def test_the_memory_is_bounded_and_forgets_the_oldest():
    old = [f"old {number}" for number in range(MOST_REMEMBERED)]
    dealing = dealer(seen=old)
    dealing.deal([], [], 0)
    assert len(dealing.seen) == MOST_REMEMBERED
    assert dealing.seen[:-5] == tuple(old[5:])


def test_a_new_dealer_carries_on_a_game_even_with_the_memory_lost():
    pack, dealt, swapped_out = plain_pack(21), [], []
    swapped_out.append(pack.topics[0])
    for rounds_left in 3, 2, 1, 0:
        dealt.append(dealer(pack).deal(dealt, swapped_out, rounds_left))
    assert {topic for deal in dealt for topic in deal.topics} == set(pack.topics[1:])
    with pytest.raises(Illegal, match="Too few topics"):
        dealer(pack).deal(dealt, swapped_out, 0)


def test_a_swap_is_refused_when_later_rounds_need_the_topics():
    dealing = dealer(plain_pack(11))
    deal = dealing.deal([], [], 1)
    spare = dealing.swap(deal, 0, [], [], 1)
    seen = dealing.seen
    with pytest.raises(Illegal, match="later rounds need the 5 topics"):
        dealing.swap(deal, 1, [], [spare], 1)
    assert dealing.seen == seen


def test_a_swap_never_brings_another_alphabet_when_the_rounds_pack_has_gone():
    deal = dealer(greek_pack(20)).deal([], [], 0)
    with pytest.raises(Illegal, match="no longer there"):
        dealer().swap(deal, 0, [], [], 0)


def test_a_shortage_gives_the_numbers():
    assert dealer(plain_pack(20)).shortage(4) is None
    assert "needs 20 topics, and this choice leaves 19" in dealer(plain_pack(19)).shortage(4)
    few = read_text("letters: A B C D E F G -ER\n" + "\n".join("abcdefghij"), "P").pack
    assert "needs 8 letter tags, and this choice leaves 7" in dealer(few).shortage(2)
    assert dealer(few, difficulty=EVERYTHING).shortage(2) is None
    assert "leaves 10 in one language" in dealer(plain_pack(10), greek_pack(10)).shortage(4)
    assert "switched off" in Dealer(Collection([]), FIRST_GAME, random.Random(), ()).shortage(2)


@pytest.mark.parametrize("seed", range(3))
def test_a_longer_game_shuffles_the_letters_back_only_when_too_few_are_left(seed):
    dealt = []
    for rounds_left in reversed(range(12)):
        dealing = Dealer(ENGLISH, FIRST_GAME, random.Random(seed), (), lap=4)
        assert dealing.shortage(12) is None
        dealt.append(dealing.deal(dealt, [], rounds_left))
    letters = [letter for deal in dealt for letter in deal.letters]
    assert len(set(letters[:20])) == 20
    assert all(len({*letters[n : n + 8]}) == 8 for n in range(0, 44, 4))
    assert len({topic for deal in dealt for topic in deal.topics}) == 60


def test_a_longer_game_needs_all_its_topics_but_only_a_laps_letters():
    def shortage(letters, rounds):
        pack = read_text(f"letters: {letters}\n" + "\n".join("abcdefghijklmnopqrst"), "P").pack
        return Dealer(Collection([pack]), FIRST_GAME, random.Random(), (), lap=2).shortage(rounds)

    assert shortage("A B C D E F G H", 4) is None
    assert "needs 30 topics" in shortage("A B C D E F G H", 6)
    assert "needs 8 letter tags" in shortage("A B C D E F G", 4)


@pytest.mark.parametrize("stars", [[2] * 5, [3] * 5, [4] * 5, [5] * 5, [2, 3, 4, 5, 2]])
@pytest.mark.parametrize("packs", [(), (plain_pack(20),)], ids=["English", "three stars only"])
def test_a_scenario_forces_any_stars_for_four_rounds(stars, packs):
    dealing, dealt = dealer(*packs), []
    for rounds_left in 3, 2, 1, 0:
        dealt.append(dealing.deal(dealt, [], rounds_left, stars))
        assert [topic.stars for topic in dealt[-1].topics] == stars
    topics = [topic for deal in dealt for topic in deal.topics]
    assert len({topic.text for topic in topics}) == 20
    assert all(topic.category != CRIMES for topic in topics)


def test_a_seed_gives_the_same_game_again():
    assert play(ENGLISH, FIRST_GAME, 7, (), 4) == play(
        Collection([english()]), FIRST_GAME, 7, (), 4
    )
