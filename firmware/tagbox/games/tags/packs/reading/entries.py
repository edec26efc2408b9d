"""Sheets become a pack: its own letter tags, its topics, and warnings about how they will play."""

import re
from collections.abc import Iterator

from tagbox import font
from tagbox.errors import BadInput
from tagbox.games.tags.packs import built_in
from tagbox.games.tags.packs.collection import MOST_LETTERS, Collection, script_of
from tagbox.games.tags.packs.pack import STARS, Front, Pack, PackEntry, identity, with_backs
from tagbox.games.tags.packs.reading import rows, table
from tagbox.games.tags.packs.reading.rows import Notes, Row, quoted
from tagbox.games.tags.packs.reading.table import Record
from tagbox.games.tags.rules.setup import Place, Topic
from tagbox.i18n import ENGLISH, N_, _, all_of
from tagbox.reference import COLUMNS, ROWS
from tagbox.text import clean

DEFAULT_CATEGORY = "My Topics"
DEFAULT_STARS = 3
_MOST_IN_TEXT = 1_000  # characters in a topic or a category
_MOST_IN_ANSWERS = 10_000  # in all of one topic's answers, which a deal has to search
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|(?:NAME|REF|VALUE|NUM|NULL|DIV/0|ERROR|SPILL)[?!])")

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

LONGEST_SHOWN = 60  # characters that the screen always has room for
_LONGEST_GAME = 4  # rounds

_SEVERAL_CELLS = re.compile(r"\D([,;]) ?[2-5](?:\1|$)")
_MARKUP = re.compile(r"</?[a-z]+\d? ?/?>|&#?\w{2,6};|\*\*\w|\]\(http")
# UTF-8 that was once read as Windows text, and letters that a program could not save.
_GARBLED = re.compile(r"Ã[\xa1-\xbf]|â€|\ufffd|\?{3}[^?]{0,3}\?{2}|\w\?+[^\W\d_]")


def pack_of(sheets: list[list[Row]], name: str, notes: Notes) -> Pack:
    own = _Settings()
    sheets = [[row for row in sheet if not own.take(row)] for sheet in sheets]
    records = table.records(sheets, notes)
    if len(records) > rows.MOST_TOPICS:
        raise rows.too_many_topics()
    found = _entries(records, notes)
    if not found:
        if beside := next((record.row for record in records if record.row.filled), None):
            raise beside.refusal(_("the “topic” column is empty, here and all the way down"))
        raise BadInput(_("there are no topics in it: write one on each line"))
    letters = with_backs(own.fronts)
    pack = Pack(clean(name), tuple(entry for _row, entry in found), letters, own.articles)
    for row, entry in found:
        for cause in _entry_warnings(entry):
            notes.warn(row, cause)
    for cause in _letter_warnings(pack):
        notes.warn(own.row, cause)
    return pack


def _entries(records: list[Record], notes: Notes) -> list[tuple[Row, PackEntry]]:
    found: dict[str, tuple[Row, PackEntry]] = {}
    categories: dict[str, str] = {}  # each keeps the spelling that it first had
    for record in records:
        row, text = record.row, _text(record.topic, record.row)
        if not text:
            if row.filled:
                stray = quoted(row.filled[0])
                notes.warn(row, _("{text} has no topic beside it, and is left out", text=stray))
            continue
        typed = _text(record.category, row) or DEFAULT_CATEGORY
        category = categories.setdefault(identity(typed), rows.known_category(typed) or typed)
        topic = Topic(text, category, _stars(record))
        answers = [answer for cell in record.answers for answer in rows.answers_in(cell)]
        if identity(text) in found:
            row, first = found[identity(text)]
            cause = N_("{text} is a duplicate of {place}, and joins it")
            notes.warn(record.row, _(cause, text=quoted(text), place=row.place))
            topic, answers = first.topic, list(dict.fromkeys([*first.answers, *answers]))
        if sum(map(len, answers)) > _MOST_IN_ANSWERS:
            cause = _("answers may total {most:,} characters at most", most=_MOST_IN_ANSWERS)
            raise record.row.refusal(cause)
        found[identity(text)] = row, PackEntry(topic, tuple(answers))
    return list(found.values())


def _text(cell: str, row: Row) -> str:
    if len(cell) > _MOST_IN_TEXT:
        cause = N_("{text} is over {most:,} characters: one topic a line")
        raise row.refusal(_(cause, text=quoted(cell), most=_MOST_IN_TEXT))
    text = rows.text_in(cell)
    if _SPREADSHEET_ERROR.fullmatch(text):
        cause = _("{text} is a spreadsheet error: type the text again, after a ' mark", text=text)
        raise row.refusal(cause)
    return text


def _stars(record: Record) -> int:
    if not rows.text_in(record.stars):
        return DEFAULT_STARS
    stars = rows.stars_in(record.stars)
    if stars is None or stars not in STARS:
        raise record.row.refusal(_("stars must be 2 to 5, not {text}", text=quoted(record.stars)))
    return int(stars)


class _Settings:
    """The rows that give a pack its language: `letters: A Ä B …EN`, `articles: der die das`."""

    def __init__(self) -> None:
        self.row: Row | None = None  # the first that was a setting
        self.articles: tuple[str, ...] = ()
        self.fronts: dict[Front, None] = {}

    def take(self, row: Row) -> bool:
        """Note the row if it is a setting. "Letters: words with double L" is only a topic."""
        first = next((cell for cell in row.cells if cell.strip()), "")
        setting = ":" in first and _SETTING.fullmatch(" ".join(row.filled))
        if not setting or any(map(rows.is_stars, row.cells)):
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
            raise row.refusal(_("a pack may have {most} articles at most", most=_MOST_ARTICLES))
        return True

    def _take_letters(self, words: list[str], row: Row) -> bool:
        if words in (["A…Z"], ["a…z"]) or (len(words) == 1 and len(words[0]) > 15):
            raise row.refusal(_("write out every letter tag, with spaces between: A B C"))
        # A few initials may be long, like the Welsh LL, but more than that is a sentence.
        if sum(len(word) > 1 and "…" not in word for word in words) * 3 >= len(words):
            return False
        self.row = self.row or row
        self.fronts.update(dict.fromkeys(_front(word, row) for word in words))
        if len(self.fronts) > MOST_LETTERS:
            raise row.refusal(_("a pack may have {most} letter tags at most", most=MOST_LETTERS))
        return True


def _front(word: str, row: Row) -> Front:
    tag = _TAG.fullmatch(word)
    if not tag:
        cause = _("{text} is not a letter tag: write them like K, …ER or …CH…", text=quoted(word))
        raise row.refusal(cause)
    before, letters, after = tag.groups()
    # ß has no capital of its own length, and stays as it is.
    text = clean("".join(each.upper() if len(each.upper()) == 1 else each for each in letters))
    if not before:
        return text, Place.STARTS
    return text, Place.INCLUDES if after else Place.ENDS


def _entry_warnings(entry: PackEntry) -> Iterator[str]:
    topic = entry.topic.text
    texts = (topic, entry.topic.category, *entry.answers)
    if len(longest := max(texts, key=len)) > LONGEST_SHOWN:
        cause = N_(
            "{text} is too long to show: {length} characters, and the screen is sure of only {most}"
        )
        yield _(cause, text=quoted(longest), length=len(longest), most=LONGEST_SHOWN)
    if _SEVERAL_CELLS.search(topic):
        yield _("{text} is read as one topic: check its separators", text=quoted(topic))
    whole = " ".join(texts)
    yield from _font_warnings(whole)
    if markup := _MARKUP.search(whole):
        yield _("{text} looks like formatting, and will be shown as typed", text=quoted(markup[0]))
    if garbled := _GARBLED.search(whole):
        yield _("{text} looks like letters garbled in an earlier save", text=quoted(garbled[0]))


def _letter_warnings(pack: Pack) -> Iterator[str]:
    if pack.articles and not pack.letters:
        words = quoted(" ".join(pack.articles))
        yield _("{words} are read as articles to ignore, with the English letter tags", words=words)
    yield from _font_warnings("".join(letter.text for letter in pack.letters))
    scripts = sorted({script_of(letter.text).title() for letter in pack.letters})
    if len(scripts) > 1:
        cause = N_("the letter tags mix {scripts} letters, which may look alike")
        yield _(cause, scripts=all_of(scripts))
    for language in Collection([pack]).languages:
        if language.letters == built_in.tags(ENGLISH).letters:
            continue
        example = quoted(next(iter(language.cards.values())).topic.text)
        if not pack.letters:
            yield _(
                "topics in the alphabet of {example} get letter tags from their own words: "
                "add a line that starts “letters:” to choose them",
                example=example,
            )
        topics = len(language.cards)
        initials = sum(letter.place is Place.STARTS for letter in language.letters)
        if min(topics // COLUMNS, initials // ROWS) < _LONGEST_GAME:
            cause = N_(
                "topics like {example} play apart from English ones (topics: {topics}, "
                "initials: {initials}; four sides need 20 and 16)"
            )
            yield _(cause, example=example, topics=topics, initials=initials)


def _font_warnings(text: str) -> Iterator[str]:
    lacking = font.lacks(text)
    named = ", ".join(f"{each} (U+{ord(each):04X})" for each in lacking[:3])
    if (more := len(lacking) - 3) > 0:
        yield _("the screen's font lacks {named} and {more} more", named=named, more=more)
    elif lacking:
        yield _("the screen's font lacks {named}", named=named)
