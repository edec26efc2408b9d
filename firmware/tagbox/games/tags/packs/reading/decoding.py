"""Bytes become text. Excel still saves CSV in its country's old code page, and does not say which.

General detectors need more text than a short list has, so each code page is tried against the
letters of the languages that use it.
"""

import codecs
import re
from itertools import islice

from tagbox.errors import BadInput
from tagbox.games.tags.packs.reading.rows import Notes, Row, quoted

SAVE_AGAIN = "save it as .xlsx or as “CSV UTF-8”"

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file, or has a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"\x00\x05\x16\x07": "the hidden “._” companion that a Mac makes, not the pack itself",
    b"<?xml": "XML",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}
_MARKS = {  # UTF-32's first, as one of them begins like UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_WESTERN = ("àâçéèêëîïôœùûü", "äöüßé", "áéíñóúü", "àáâãçéêíóôõú", "àèéìòù", "åäæéöø")
_CODE_PAGES = {  # the likeliest first
    "cp1252": ("Western European", _WESTERN),
    "cp1250": ("Central European", ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áéíóöőúüű", "čćđšž", "ăâîşţ")),
    "cp1253": ("Greek", ("αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ",)),
    "cp1251": ("Cyrillic", ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґ",)),
    "cp1254": ("Turkish", ("çğıİöşüâ",)),
    "mac_roman": ("Mac Roman", _WESTERN),
}
_PUNCTUATION = "\xa0‘’“”„«»–—…•€£°©®™½"
_SAMPLE = 20_000  # bytes that a guess looks at
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_WORD = re.compile(r"[^\W\d_]+")
_MISPLACED = re.compile(r"\w[£©®«»“”„€…•–]\w|ς\w")


def decode(data: bytes, notes: Notes) -> str:
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise BadInput(f"this is {kind}: {SAVE_AGAIN}")
    declared = _declared(data)
    if not declared and _is_binary(data[:_SAMPLE]):
        raise BadInput(f"this is not text or a spreadsheet: {SAVE_AGAIN}")
    try:
        return data.decode(declared or "utf-8")
    except UnicodeDecodeError:
        text = data.decode(declared or "utf-8", errors="replace")
    if declared or _not_ascii(text) >= 2 * text.count("\ufffd"):  # so mostly good UTF-8
        damaged = _line_at(text, text.index("\ufffd"))
        raise damaged.refusal("a character is damaged, or in another encoding: type it again")
    return _guess(data, notes)


def _declared(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if abs(even - odd) > max(2, min(len(data), _SAMPLE) // 4):  # UTF-16 without its mark
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _is_binary(sample: bytes) -> bool:
    controls = len(re.findall(rb"[\x01-\x08\x0e-\x19\x1c-\x1f]", sample))
    return controls > max(1, len(sample) // 50)


def _guess(data: bytes, notes: Notes) -> str:
    words = (word for word in data.split() if not word.isascii())
    sample = b" ".join(islice(words, _SAMPLE))[:_SAMPLE]
    readings = {page: sample.decode(page, errors="replace") for page in _CODE_PAGES}
    oddness = {page: _oddness(readings[page], _CODE_PAGES[page][1]) for page in _CODE_PAGES}
    best = min(oddness, key=oddness.__getitem__)
    text = data.decode(best, errors="replace")
    first = _line_at(text, next(_NOT_ASCII.finditer(text)).start())
    if "\ufffd" in text or oddness[best] > max(5, _not_ascii(readings[best]) // 3):
        raise first.refusal(f"the box cannot tell how these letters are encoded: {SAVE_AGAIN}")
    rivals = {readings[page] for page in oddness if oddness[page] == oddness[best]}
    if best != "cp1252" or oddness[best] or len(rivals) > 1:
        example = readings[best].partition(" ")[0]
        guess = f"the file was read as {_CODE_PAGES[best][0]}, which gives {quoted(example)}"
        notes.warn(first, f"{guess}. If that is wrong, {SAVE_AGAIN}")
    return text


def _oddness(text: str, alphabets: tuple[str, ...]) -> int:
    """How many things in the text no writer of one of these alphabets would have typed."""
    letters = [each for each in _NOT_ASCII.findall(text) if each not in _PUNCTUATION]
    foreign = min(
        sum(each not in alphabet and each.lower() not in alphabet for each in letters)
        for alphabet in alphabets
    )
    latin = alphabets[0][0] < "α"
    words = [word for word in _WORD.findall(text) if not word.isascii()]
    return foreign + len(_MISPLACED.findall(text)) + sum(_odd_word(w, latin) for w in words)


def _odd_word(word: str, latin: bool) -> int:
    odd_case = not (word.isupper() or word[1:] == word[1:].lower())
    has_ascii = any(each.isascii() for each in word)
    odd_mix = (not has_ascii and len(word) > 2) if latin else has_ascii
    return odd_case + 2 * odd_mix


def _not_ascii(text: str) -> int:
    return len(text) - len(text.encode("ascii", errors="ignore"))


def _line_at(text: str, position: int) -> Row:
    return Row(len(re.findall(r"\r\n|\r|\n", text[:position])) + 1, ())
