"""The packs that are switched on, merged, and sorted into languages by their letter tags."""

import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from tagbox.api.words import ENGLISH

from ..rules.setup import CATEGORIES, Letter, Place, Topic
from . import built_in
from .pack import Front, Pack, PackEntry, front, identity, with_backs

MOST_LETTERS = 100

LATIN = "LATIN"

# Unicode does not take these apart into a letter and an accent.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"}
)
_NO_ACCENT = "йїўѓќ"  # these it does take apart, though they are letters of their own
_NEEDLES = {Place.STARTS: "\n{}", Place.INCLUDES: "{}", Place.ENDS: "{}\n"}
_ASIDE = re.compile(r" \([^()\n]*\)")  # as in "Mercury (the planet)"
_LEADING_MARKS = re.compile(r"\n[^\w\n]+")
_TRAILING_MARKS = re.compile(r"[^\w\n]{1,8}\n")


class Spelling:
    """One language's way of matching. An accented letter with a tag of its own stays itself."""

    def __init__(self, letters: Sequence[Letter], articles: Sequence[str]) -> None:
        self._table = _Folding("".join(letter.text for letter in letters))
        # A two-letter initial is a letter of its own: beside IJ, "IJsbeer" does not start with I.
        initials = (tag.text.translate(self._table) for tag in letters if tag.place is Place.STARTS)
        self._digraphs = [text for text in initials if len(text) == 2]
        self._needles = [self._needle(letter) for letter in letters]
        words = [article.translate(self._table).lstrip("'") for article in articles]
        # An elided article, such as l', has no space after it.
        either = "|".join(re.escape(word if word[-1] in "'-" else f"{word} ") for word in words)
        self._article = re.compile(rf"\n(?:{either})[^\w\n]*(?=\w)")

    def answered(self, answers: Sequence[str]) -> frozenset[int]:
        """The positions of the letter tags that at least one of the answers fits."""
        lines = self._lines(answers)
        return frozenset(index for index, needle in enumerate(self._needles) if needle in lines)

    def first(self, answers: Sequence[str], letter: Letter) -> str | None:
        lines = self._lines(answers)
        found = lines.find(self._needle(letter))
        return None if found < 0 else answers[lines.count("\n", 0, found + 1) - 1]

    def _needle(self, letter: Letter) -> str:
        return self._marked(_NEEDLES[letter.place].format(letter.text.translate(self._table)))

    def _marked(self, lines: str) -> str:
        """A line that starts with a digraph is indented, out of its first letter's reach."""
        for digraph in self._digraphs:
            lines = lines.replace(f"\n{digraph}", f"\n\t{digraph}")
        return lines

    def _lines(self, answers: Sequence[str]) -> str:
        """Each answer folded, between newlines, so that one search tries them all."""
        lines = _ASIDE.sub("", "\n".join(["", *answers, ""]).translate(self._table))
        lines = _TRAILING_MARKS.sub("\n", _LEADING_MARKS.sub("\n", lines))
        return self._marked(self._article.sub("\n", lines))


class _Folding(dict[int, str]):
    """A table for `str.translate` that works each character out when it is first met."""

    def __init__(self, on_tags: str) -> None:
        self._kept = frozenset(on_tags.lower() + _NO_ACCENT) - {"ς"}  # ς is only a shape of σ
        if "İ" in on_tags:  # Turkish has two letters where others have one
            self.update(str.maketrans({"İ": "i", "I": "ı", "ı": "ı"}))

    def __missing__(self, code: int) -> str:
        folded = chr(code).lower()
        if folded not in self._kept:
            parts = unicodedata.normalize("NFKD", folded.casefold())
            folded = "".join(part for part in parts if not unicodedata.combining(part))
            folded = unicodedata.normalize("NFC", folded).lower().translate(_PLAIN)
        self[code] = folded
        return folded


class TopicCard:
    """A topic ready to deal. Its answers are matched only once it comes near a deal."""

    def __init__(
        self, topic: Topic, answers: tuple[str, ...], spelling: Spelling, own: bool
    ) -> None:
        self.topic = topic
        self.own = own  # the family added it
        # Its short name in the memory of what has been seen, which is stored.
        self.key = f"{zlib.crc32(identity(topic.text).encode()):08x}"
        self.answers = answers
        self._spelling = spelling

    @cached_property
    def answered(self) -> frozenset[int]:
        """The positions, among its language's letters, of those that it has an answer for."""
        return self._spelling.answered(self.answers)

    def answer(self, letter: Letter) -> str | None:
        return self._spelling.first(self.answers, letter)

    def avoiding(self, positions: frozenset[int]) -> str | None:
        """An answer that fits none of these letters, and has no word in it that does."""
        fits = self._spelling.answered
        return next((a for a in self.answers if not positions & fits([a, *a.split()])), None)


class Language:
    """Topics that share letter tags, and so may share a round."""

    def __init__(self, letters: tuple[Letter, ...], rare: frozenset[str]) -> None:
        self.letters = letters
        self.difficult = {
            tag for tag in letters if tag.place is not Place.STARTS or tag.text in rare
        }
        self.positions = {front(letter): index for index, letter in enumerate(letters)}
        self.cards: dict[str, TopicCard] = {}  # by the identity of the topic's text

    def add(self, entries: Iterable[PackEntry], articles: Sequence[str], own: bool) -> None:
        """Of two topics alike, the later has its way, and keeps the answers of both."""
        spelling = Spelling(self.letters, articles)
        for entry in entries:
            earlier = self.card(entry.topic)
            answers = entry.answers + (earlier.answers if earlier else ())
            self.cards[identity(entry.topic.text)] = TopicCard(entry.topic, answers, spelling, own)

    def card(self, topic: Topic) -> TopicCard | None:
        return self.cards.get(identity(topic.text))


class Collection:
    def __init__(self, packs: Sequence[Pack], language: str = ENGLISH) -> None:
        """Packs with no letter tags of their own get those of `language`."""
        self.languages = _languages(packs, built_in.tags(language))
        found = {card.topic.category for each in self.languages for card in each.cards.values()}
        own = sorted(found.difference(CATEGORIES), key=identity)
        self.categories = (*(name for name in CATEGORIES if name in found), *own)

    def answer(self, topic: Topic, letter: Letter) -> str | None:
        """Something that a player could have said, if a pack knows it."""
        # Two languages may spell a topic alike. The tag's back tells which was dealt.
        for language in sorted(self.languages, key=lambda each: letter not in each.letters):
            if card := language.card(topic):
                return card.answer(letter)
        return None

    def example(self, topic: Topic, dealt: Sequence[Letter]) -> str | None:
        """An answer that is no use this round.

        It avoids every letter on the tags' backs, which are in plain view. Avoiding only the
        fronts would tell the players which of those letters had not been dealt.
        """
        backs = {letter.back for letter in dealt}
        for language in self.languages:
            if set(dealt) <= set(language.letters) and (card := language.card(topic)):
                maybe = (n for n, letter in enumerate(language.letters) if letter.back in backs)
                return card.avoiding(frozenset(maybe))
        return None


def script_of(text: str) -> str:
    """Unicode's name for the alphabet that most of the text is in, such as GREEK."""
    if text.isascii():
        return LATIN
    scripts = Counter(unicodedata.name(each, LATIN).split()[0] for each in text if each.isalpha())
    return max(scripts, key=scripts.__getitem__, default=LATIN)


def _languages(packs: Sequence[Pack], usual: built_in.TagSet) -> tuple[Language, ...]:
    languages: dict[frozenset[Front], Language] = {}
    for pack in packs:
        for letters, entries in _by_letters(pack, usual.letters):
            tags = frozenset(map(front, letters))
            rare = usual.rare if tags == set(map(front, usual.letters)) else frozenset()
            language = languages.setdefault(tags, Language(letters, rare))
            language.add(entries, usual.articles_for(pack), own=not pack.built_in)
    return tuple(languages.values())


def _by_letters(
    pack: Pack, usual: tuple[Letter, ...]
) -> Iterator[tuple[tuple[Letter, ...], Sequence[PackEntry]]]:
    """A pack with no tags of its own gets the usual ones, but only for their alphabet."""
    if pack.letters:
        yield pack.letters, pack.entries
        return
    by_script: dict[str, list[PackEntry]] = {}
    for entry in pack.entries:
        by_script.setdefault(script_of(entry.topic.text), []).append(entry)
    alphabet = script_of(usual[0].text)
    for script, entries in by_script.items():
        yield usual if script == alphabet else _initials(entries, script), entries


def _initials(entries: Iterable[PackEntry], script: str) -> tuple[Letter, ...]:
    """Tags for the letters that these topics' words and answers begin with."""
    firsts = {word[0] for each in entries for word in (*each.topic.text.split(), *each.answers)}
    plain = {first.translate(_Folding("")).upper()[:1] for first in firsts}
    initials = sorted(text for text in plain if script_of(text) == script)
    return with_backs((text, Place.STARTS) for text in initials[:MOST_LETTERS])
