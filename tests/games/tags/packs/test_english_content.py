"""What the English pack promises, checked without the code that reads packs."""

import csv
import re
import unicodedata
from collections import Counter
from itertools import combinations

import pytest

from tests.games.tags.packs.made import ENGLISH_FILE as PACK

CATEGORIES = (
    "Nature & Science",
    "Everyday Life",
    "Language",
    "Letters",
    "Sports",
    "Characteristics",
    "Famous Brands",
    "Places & Locations",
    "Crimes & Offenses",
    "Food & Drinks",
    "Arts & Pop Culture",
)
INITIALS = set("abcdefghijklmnoprstuvwyz")
VOWELS = set("aeiou")
FILLER = {"a", "an", "and", "are", "at", "for", "in", "of", "that", "the", "things", "with"}
NAMES = re.compile(
    r"Africa|Americas?|Asia|Egypt|Es|Europe|French|Greek|Harry Potter|Italy|Japan|Minecraft"
    r"|North America|Star Wars|Wild West|World Cup"
)

with PACK.open(encoding="utf-8", newline="") as file:
    ROWS = list(csv.DictReader(file))
ANSWERS = {row["topic"]: row["answers"].split("; ") for row in ROWS}


def plain(text):
    """The text as it is matched: no leading article, capitals or accents."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return re.sub(r"^(a|an|the) ", "", "".join(c for c in letters if not unicodedata.combining(c)))


def gist(text):
    return re.sub(r"\W", "", plain(text)).removesuffix("s")


def keywords(topic):
    return {word.removesuffix("s") for word in set(re.findall(r"\w+", plain(topic))) - FILLER}


def overlap(first, second):
    return len(first & second) / len(first | second)


def vowels(word):
    return [letter for letter in word if letter in VOWELS]


def has(pattern):
    return lambda word: re.search(pattern, word) is not None


# Each rule comes with a near miss, which shows that it can fail. Y is a vowel to some tables and
# a consonant to others, so rules that count either accept only what both would.
SPELLING = {
    "Words with three letters": (has(r"^\w{3}$"), "four"),
    "Four-letter first names": (has(r"^\w{4}$"), "james"),
    "Five-letter words": (has(r"^\w{5}$"), "four"),
    "Words with seven letters": (has(r"^\w{7}$"), "eleven"),
    "Words of ten letters or more": (has(r"^\w{10,}$"), "crocodile"),
    "Six letters, all different": (lambda w: len(w) == len(set(w)) == 6, "doctor"),
    "Words with a double letter": (has(r"(\w)\1"), "banana"),
    "The same letter three times": (lambda w: 3 in Counter(w).values(), "letter"),
    "Same first and last letter": (lambda w: w[0] == w[-1], "tents"),
    "Spelt the same backwards": (lambda w: w == w[::-1], "tent"),
    "Words ending in ING": (has(r"ing$"), "finger"),
    "Words ending in LE": (has(r"le$"), "camel"),
    "Words ending in N": (has(r"n$"), "nine"),
    "Words ending in O": (has(r"o$"), "toe"),
    "Words ending in TION": (has(r"tion$"), "mansion"),
    "Words whose third letter is R": (has(r"^..r"), "tree"),
    "Words with TH in them": (has(r"th"), "night"),
    "Words with GH in them": (has(r"gh"), "hog"),
    "Words with a Y inside": (has(r".y."), "yummy"),
    "Words with an X inside": (has(r".x."), "box"),
    "Words with a hyphen": (has(r"\w-\w"), "ice cream"),
    "Words with both S and T": (lambda w: {"s", "t"} <= set(w), "sauce"),
    "Words with two Es": (lambda w: w.count("e") == 2, "eleven"),
    "Words that hide a number": (has(r"one|two|six|eight|nine|ten"), "won"),
    "Words with just one vowel": (lambda w: len(vowels(w)) == 1 and "y" not in w, "happy"),
    "Two vowels side by side": (has(r"[aeiou]{2}"), "banana"),
    "Three different vowels": (lambda w: len(set(vowels(w))) == 3 and "y" not in w, "banana"),
    "More vowels than consonants": (lambda w: 2 * len(vowels(w)) > len(w), "banana"),
    "Vowel and consonant take turns": (has(r"^(?!.*(y|[aeiou]{2}|[^aeiou]{2}))"), "house"),
    "Three consonants in a row": (has(r"[^aeiouy]{3}"), "rhyme"),
}
# Spelling only bounds these: it cannot prove a rhyme or a plural.
LANGUAGE = {
    "Plurals with no S at the end": (has(r"[^s]$"), "mouses"),
    "Past tenses with no -ed": (has(r"(?<!ed)$"), "walked"),
    "Two words joined into one": (has(r"^\w{6,}$"), "ice cream"),
    "One-word shouts": (has(r"^\w+$"), "look out"),
    "Rhymes with “day”": (has(r"(ay|ey|eigh|fe)$"), "die"),
    "Rhymes with “bee”": (has(r"(ee|ea|ey|i|^(b|h|m|sh|w)e)$"), "bed"),
    "Rhymes with “blue”": (has(r"(oo|ew|ewe|ue|oe|o|u)$"), "blow"),
}
RULES = SPELLING | LANGUAGE


def test_the_file_is_plain_utf8_with_the_four_columns():
    data = PACK.read_bytes()
    assert data.startswith(b"topic,category,stars,answers\n")
    assert b"\r" not in data
    assert unicodedata.is_normalized("NFC", data.decode())
    assert all(len(row) == 4 and all(row.values()) for row in ROWS)


def test_every_category_has_thirty_topics():
    assert Counter(row["category"] for row in ROWS) == dict.fromkeys(CATEGORIES, 30)


@pytest.mark.parametrize("category", CATEGORIES)
def test_every_category_runs_from_two_to_five_stars(category):
    assert {row["stars"] for row in ROWS if row["category"] == category} == set("2345")


def test_a_first_game_has_two_hundred_topics_to_draw_on():
    easy = [row for row in ROWS if int(row["stars"]) <= 3]
    assert sum(row["category"] != "Crimes & Offenses" for row in easy) >= 200


def test_topics_fit_a_column():
    assert [topic for topic in ANSWERS if len(topic) > 32] == []
    assert [word for topic in ANSWERS for word in topic.split() if len(word) > 11] == []
    assert sum(len(topic) < 24 for topic in ANSWERS) > len(ANSWERS) / 2


def test_topics_are_in_sentence_case():
    assert [topic for topic in ANSWERS if not topic[0].isupper()] == []
    assert [topic for topic in ANSWERS if re.search(r" [A-Z][a-z]", NAMES.sub("", topic))] == []


def test_no_topic_is_another_reworded():
    topics = [(row["topic"], keywords(row["topic"])) for row in ROWS]
    assert [(a, b) for (a, x), (b, y) in combinations(topics, 2) if overlap(x, y) >= 0.75] == []


def test_no_two_topics_have_much_the_same_answers():
    topics = [(topic, set(map(gist, answers))) for topic, answers in ANSWERS.items()]
    assert [(a, b) for (a, x), (b, y) in combinations(topics, 2) if overlap(x, y) > 1 / 3] == []


def test_every_topic_has_twenty_five_answers():
    assert [topic for topic, answers in ANSWERS.items() if len(answers) < 25] == []


def test_every_topic_has_answers_for_fourteen_letter_tags():
    initials = {topic: {plain(a)[0] for a in answers} for topic, answers in ANSWERS.items()}
    assert [topic for topic, found in initials.items() if len(found & INITIALS) < 14] == []


def test_no_topic_repeats_an_answer_even_as_a_plural():
    counts = Counter((topic, gist(a)) for topic, answers in ANSWERS.items() for a in answers)
    assert [answer for answer, count in counts.items() if count > 1] == []


def test_answers_are_tidy_and_start_with_a_capital():
    tidy = re.compile(r"[^\s;]+( [^\s;]+)*")
    answers = [answer for answers in ANSWERS.values() for answer in answers]
    assert [a for a in answers if not (a[0].isupper() and tidy.fullmatch(a))] == []


def test_every_letters_topic_has_a_rule():
    assert {row["topic"] for row in ROWS if row["category"] == "Letters"} == set(SPELLING)


@pytest.mark.parametrize("topic", RULES)
def test_every_answer_keeps_its_topics_rule(topic):
    rule, near_miss = RULES[topic]
    assert not rule(near_miss)
    assert [answer for answer in ANSWERS[topic] if not rule(plain(answer))] == []
