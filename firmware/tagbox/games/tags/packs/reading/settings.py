"""The rows that give a pack its own language: `letters: A Ä B …EN` and `articles: der die das`."""

import re

from tagbox.games.tags.packs.pack import MOST_LETTERS, Front, with_backs
from tagbox.games.tags.packs.reading import cells
from tagbox.games.tags.packs.reading.rows import Row, quoted
from tagbox.games.tags.rules.setup import Letter, Place
from tagbox.text import clean

_SETTING = re.compile(r"(letters|letter tags|articles) ?:(.*)", re.IGNORECASE)
_TAG = re.compile(r"(…?)([^\W\d_]{1,3})(…?)")
_ARTICLE = re.compile(r"[^\W\d_]{1,5}'?")
_MOST_ARTICLES = 100
_IN_WORDS = {  # other ways to write "…ER" and "…CH…"
    re.compile(r"\.{2,}|[-*_]"): "…",
    re.compile(r"\bends (?:with|in) …?", re.IGNORECASE): "…",
    re.compile(r"\b(?:includes|contains) …?(\w+)…?", re.IGNORECASE): r"…\1…",
    re.compile("’"): "'",
}


class Settings:
    def __init__(self) -> None:
        self.row: Row | None = None  # the first that was a setting
        self.articles: tuple[str, ...] = ()
        self._fronts: dict[Front, None] = {}

    @property
    def letters(self) -> tuple[Letter, ...]:
        return with_backs(self._fronts)

    def take(self, row: Row) -> bool:
        """Note the row if it is a setting. "Letters: words with double L" is only a topic."""
        first = next((cell for cell in row.cells if cell.strip()), "")
        setting = ":" in first and _SETTING.fullmatch(" ".join(row.filled))
        if not setting or any(map(cells.is_stars, row.cells)):
            return False
        listed = setting[2]
        for pattern, short in _IN_WORDS.items():
            listed = pattern.sub(short, listed)
        words = re.findall(r"[^\s,;]+", listed)
        if setting[1].lower() == "articles":
            return self._take_articles(words, row)
        return self._take_letters(words, row)

    def _take_articles(self, words: list[str], row: Row) -> bool:
        if not words or not all(map(_ARTICLE.fullmatch, words)):
            return False
        self.row = self.row or row
        self.articles = tuple(dict.fromkeys([*self.articles, *words]))
        if len(self.articles) > _MOST_ARTICLES:
            raise row.refusal(f"a pack may have {_MOST_ARTICLES} articles at most")
        return True

    def _take_letters(self, words: list[str], row: Row) -> bool:
        if words in (["A…Z"], ["a…z"]) or (len(words) == 1 and len(words[0]) > 15):
            raise row.refusal("write out every letter tag, with spaces between: A B C")
        # A few initials may be long, like the Welsh LL, but more than that is a sentence.
        if sum(len(word) > 1 and "…" not in word for word in words) * 3 >= len(words):
            return False
        self.row = self.row or row
        self._fronts.update(dict.fromkeys(_front(word, row) for word in words))
        if len(self._fronts) > MOST_LETTERS:
            raise row.refusal(f"a pack may have {MOST_LETTERS} letter tags at most")
        return True


def _front(word: str, row: Row) -> Front:
    tag = _TAG.fullmatch(word)
    if not tag:
        raise row.refusal(f"{quoted(word)} is not a letter tag: write them like K, …ER or …CH…")
    before, letters, after = tag.groups()
    # ß has no capital of its own length, and stays as it is.
    text = clean("".join(each.upper() if len(each.upper()) == 1 else each for each in letters))
    if not before:
        return text, Place.STARTS
    return text, Place.INCLUDES if after else Place.ENDS
