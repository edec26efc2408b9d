"""The figures in docs/developers/performance.md: `python -m tests.games.tags.packs.measure`."""

import random
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from tagbox.errors import BadInput
from tagbox.games.tags.packs import Collection, Dealer, Pack, PackEntry, Shelf, built_in
from tagbox.games.tags.packs.reading import MOST_TOPICS, read_file
from tagbox.games.tags.packs.writing import as_csv, as_xlsx
from tagbox.games.tags.rules.setup import Deal, Difficulty, Place, Topic
from tests.games.tags.packs.made import english
from tests.games.tags.packs.plain_matching import fits

FIRST_GAME = Difficulty()
EVERYTHING = Difficulty(hard_topics=True, difficult_letters=True, dropped=frozenset())
SWAPS = (0, 0, 1, 1, 2, 3)  # in a round, one of these at random


def eligible(pack, difficulty):
    return [
        topic
        for topic in pack.topics
        if topic.category not in difficulty.dropped
        and (difficulty.easy_topics if topic.stars <= 3 else difficulty.hard_topics)
    ]


def play(collection, difficulty, seed, seen, sides, swaps=SWAPS):
    """A game's rounds as (first deal, topics swapped in, last deal), and the memory after it."""
    players = random.Random(f"players {seed}")
    dealer = Dealer(collection, difficulty, random.Random(seed), seen)
    rounds, dealt, swapped_out = [], [], []
    for rounds_left in reversed(range(sides)):
        first = deal = dealer.deal(dealt, swapped_out, rounds_left)
        swapped_in = []
        for _ in range(players.choice(swaps)):
            column, topics = players.randrange(5), list(deal.topics)
            topics[column] = dealer.swap(deal, column, dealt, swapped_out, rounds_left)
            swapped_out.append(deal.topics[column])
            swapped_in.append(topics[column])
            deal = Deal(tuple(topics), deal.letters)
        dealt.append(deal)
        rounds.append((first, swapped_in, deal))
    return rounds, dealer.seen


class Survey:
    """Games of 2, 3 and 4 sides in turn, judged without the dealer's own matching."""

    def __init__(self, games, difficulty=FIRST_GAME, remember=True, language="en"):
        pack, rare = built_in.pack(language), built_in.tags(language).rare
        collection, seen = Collection([pack], language), ()
        letters = collection.languages[0].letters
        known = {
            (entry.topic, letter)
            for entry in pack.entries
            for letter in letters
            if any(fits(answer, letter, language) for answer in entry.answers)
        }
        self.topics = Counter(dict.fromkeys(eligible(pack, difficulty), 0))
        easy = [tag for tag in letters if tag.place is Place.STARTS and tag.text not in rare]
        self.letters = Counter(dict.fromkeys(letters if difficulty.difficult_letters else easy, 0))
        self.fair = {2: [], 3: [], 4: []}  # by sides, whether each game was
        self.categories = Counter()  # rounds, by how many categories they were dealt
        self.shown = []  # each deal's topics and each swap's, in order
        for seed in range(games):
            sides = 2 + seed % 3
            rounds, seen = play(collection, difficulty, seed, seen if remember else (), sides)
            holes = set()
            for first, swapped_in, _ in rounds:
                topics = [*first.topics, *swapped_in]
                holes |= {(topic, letter) for topic in topics for letter in first.letters}
                self.topics.update(topics)
                self.letters.update(first.letters)
                self.categories[len({topic.category for topic in first.topics})] += 1
                self.shown += [first.topics, *([topic] for topic in swapped_in)]
            self.fair[sides].append(holes <= known)

    @property
    def fair_share(self):
        return statistics.mean(game for games in self.fair.values() for game in games)

    @property
    def soonest_repeat(self):
        return soonest_repeat(self.shown) / len(self.topics)


def soonest_repeat(shown):
    """The fewest different topics seen from one's showing up to its next."""
    last, soonest = {}, float("inf")
    for step, topics in enumerate(shown):
        for topic in last.keys() & topics:
            soonest = min(soonest, sum(when >= last[topic] for when in last.values()))
        last.update(dict.fromkeys(topics, step))
    return soonest


def big_pack(size):
    entries = english().entries
    copies = (divmod(number, len(entries)) for number in range(size))
    return Pack(
        "Big",
        tuple(
            PackEntry(
                Topic(f"{topic.text} {copy}", topic.category, topic.stars), entries[i].answers
            )
            for copy, i in copies
            for topic in [entries[i].topic]
        ),
    )


def _report(title, survey, remember=True):
    by_sides = ", ".join(f"{n} sides {statistics.mean(g):.2%}" for n, g in survey.fair.items())
    print(f"{title}: fair games {survey.fair_share:.2%} ({by_sides})")
    for name, counts in ("topics", survey.topics), ("letters", survey.letters):
        print(
            f"  {len(counts)} {name}, dealt {min(counts.values())} to {max(counts.values())} times"
        )
    total = survey.categories.total()
    print("  categories a round:", {n: f"{c / total:.2%}" for n, c in survey.categories.items()})
    if remember:
        print(f"  soonest repeat after {survey.soonest_repeat:.1%} of the topics")


def _time(title, job, runs=5):
    times = []
    for _ in range(runs):
        start = time.process_time()
        job()
        times.append(1000 * (time.process_time() - start))
    print(f"{title}: median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms")


def _refused(file):
    try:
        read_file(file)
    except BadInput:
        return
    raise AssertionError(f"{file} was not refused")


def _time_deals(pack):
    def first_deal():
        return Dealer(collections.pop(), FIRST_GAME, rng, ()).deal([], [], 3)

    rng, collections = random.Random(0), [Collection([pack]) for _ in range(50)]
    dealer = Dealer(collections[0], FIRST_GAME, rng, ())
    _time(f"{len(pack.entries)} topics, a new dealer's first deal", first_deal, 50)
    _time("  a later deal", lambda: dealer.deal([], [], 3), 1000)
    deal = dealer.deal([], [], 3)
    _time("  a swap", lambda: dealer.swap(deal, 0, [], [], 3), 1000)


def _time_files(folder):
    big = big_pack(3300)
    too_big = Pack("Big", tuple(PackEntry(each) for each in big_pack(MOST_TOPICS + 1).topics))
    for suffix, write in (".csv", lambda pack: as_csv(pack).encode()), (".xlsx", as_xlsx):
        file = folder / f"big{suffix}"
        file.write_bytes(write(big))
        _time(f"read and check 3,300 topics, {suffix}", lambda file=file: read_file(file))
        file.write_bytes(write(too_big))
        _time(f"refuse 20,001 topics, {suffix}", lambda file=file: _refused(file))
    _time("load the English pack", lambda: Collection([built_in.pack.__wrapped__("en")]))
    Shelf(folder).add(big)
    _time("load a shelf with 3,300 more", lambda: Shelf(folder).collection(frozenset()))


def main(games=3_000):
    for language in built_in.languages():
        _report(f"{language}: first game", Survey(games, language=language))
        _report(f"{language}: everything", Survey(games, EVERYTHING, language=language))
    _report("First game, no memory", Survey(games, remember=False), remember=False)
    _report("First game, fair deal off", Survey(games, Difficulty(fair=False)))
    _time_deals(english())
    _time_deals(big_pack(3300))
    with tempfile.TemporaryDirectory() as folder:
        _time_files(Path(folder))


if __name__ == "__main__":
    main()
