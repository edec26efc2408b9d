"""Text made safe on the way in, so that nothing further on has to doubt it."""

import json
import re
import unicodedata
from pathlib import Path

from tagbox.errors import BadInput
from tagbox.i18n import _

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "mac-roman")

# Controls, zero-width and direction marks, soft hyphens, and halves of surrogate pairs.
_UNSEEN_CATEGORIES = frozenset({"Cc", "Cf", "Cs"})
# As invisible, but filed elsewhere by Unicode: variation selectors, fillers, non-characters.
_UNSEEN = frozenset(map(chr, range(0xFE00, 0xFE10))) | set("\u034f\u3164\ufffc\ufffe\uffff")
# Letters that Unicode does not take apart.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "þ": "th"})


def clean(text: str) -> str:
    """Return the text as one line in NFC, with single spaces and nothing invisible.

    The result may be empty.
    """
    text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text
    unseen = {
        ord(character): None
        for character in set(text)
        if character in _UNSEEN or unicodedata.category(character) in _UNSEEN_CATEGORIES
    }
    if unseen:
        text = " ".join(text.translate(unseen).split())
    return unicodedata.normalize("NFC", text)


def unaccented(text: str) -> str:
    """Return the text in small letters, without its accents."""
    parts = unicodedata.normalize("NFD", text.casefold()).translate(_PLAIN)
    return "".join(each for each in parts if not unicodedata.combining(each))


def counted(number: int, thing: str) -> str:
    """Return "1 topic" or "2,000 topics". This is for the command line, which stays English."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def read_small(path: Path, kind: str, most_kb: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_kb * 1024 + 1)
    except OSError as error:
        raise BadInput(f"{path}: cannot read it: {error.strerror}.") from None
    if len(data) > most_kb * 1024:
        raise BadInput(f"{path}: a {kind} is {most_kb} kB at most. Is this one?")
    return data


def read_typed(path: Path, kind: str, most_kb: int) -> str:
    """Read a small file, such as a config, in which only comments can hold accents.

    Its code page therefore does not matter. Every start reads the config, and chardet would take
    0.2 s and 32 MB even for plain ASCII.
    """
    data = read_small(path, kind, most_kb)
    return re.sub(r"\r\n?", "\n", data.decode(json.detect_encoding(data), "replace"))


def decode(data: bytes) -> tuple[str, str]:
    """Return the text, with \\n for line ends, and the encoding that it was found to be in."""
    import chardet

    known = UNICODE + _CODE_PAGES
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=known, compat_names=False
    )
    encoding = found["encoding"] or "utf-8"  # it takes a list that starts "BMW" for a bitmap
    try:
        return re.sub(r"\r\n?", "\n", data.decode(encoding)), encoding
    except UnicodeDecodeError as error:
        line = len(f"{data[: error.start].decode(encoding, 'replace')}.".splitlines())
        cause = _("line {line}: a character is damaged, or this is not text", line=line)
        raise BadInput(cause) from None
