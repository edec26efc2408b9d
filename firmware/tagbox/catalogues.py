"""Reads a translator's .po file, and keeps a compiled copy that needs no Babel to read."""

import logging
import re
from collections.abc import Sequence
from contextlib import suppress
from gettext import c2py
from io import StringIO
from pathlib import Path
from zlib import crc32

import msgspec

from tagbox import __version__, i18n
from tagbox.i18n import Catalogue

COUNTS = range(200)  # enough to meet each plural form of any language
_BLANK_OR_BRACE = re.compile(r"\{[^{}]*\}|[{}]")

log = logging.getLogger(__name__)


class _Compiled(msgspec.Struct):
    """What the box needs of a .po file."""

    source: tuple[str, int]  # the release that compiled it, and the checksum of the .po file
    plural_rule: str
    sentences: dict[str, Sequence[str]] = {}
    mistakes: list[str] = []


def load(file: Path, package: str, data_dir: Path | None) -> list[Catalogue]:
    """Return a list of the file's one catalogue, or an empty one if the file is damaged."""
    try:
        compiled = _compiled(file, data_dir and data_dir / "cache" / f"{package}.{file.stem}.json")
        catalogue = Catalogue(compiled.sentences, c2py(compiled.plural_rule))
    except Exception as damage:  # Babel raises many kinds
        log.error("The catalogue %s is damaged, and is not used: %s", file, damage)
        return []
    for mistake in compiled.mistakes:
        log.error("In %s, %s", file, mistake)
    return [catalogue]


def _compiled(file: Path, copy: Path | None) -> _Compiled:
    """The copy is used only if it was made from these very bytes, so it is never out of date."""
    data = file.read_bytes()
    source = (__version__, crc32(data))
    with suppress(OSError, ValueError):  # there is no copy yet, or a power cut tore it
        kept = copy and msgspec.json.decode(copy.read_bytes(), type=_Compiled)
        if kept and kept.source == source:
            return kept
    compiled = _compile(data.decode("utf-8-sig"), source)
    if copy:
        with suppress(OSError):  # a full or read-only card only makes the next start slower
            copy.parent.mkdir(exist_ok=True)
            copy.write_bytes(msgspec.json.encode(compiled))
    return compiled


def _compile(text: str, source: tuple[str, int]) -> _Compiled:
    from babel.messages.pofile import read_po

    messages = read_po(StringIO(text), abort_invalid=True)
    if not set(map(c2py(messages.plural_expr), COUNTS)) <= set(range(messages.num_plurals)):
        raise ValueError("its Plural-Forms picks a form that it does not have")
    compiled = _Compiled(source, messages.plural_expr)
    for message in messages:
        english, translated = forms(message.id), forms(message.string)
        if not message.id or message.fuzzy or not all(translated):
            continue
        known = _BLANK_OR_BRACE.findall(" ".join(english) + "{count}" * message.pluralizable)
        if strange := set(_BLANK_OR_BRACE.findall(" ".join(translated))).difference(known):
            why = f"the English has no “{min(strange)}”"
            compiled.mistakes.append(f"the translation of “{english[0]}” is not used: {why}.")
        else:
            context = message.context + i18n.CONTEXT_MARK if message.context else ""
            compiled.sentences[context + english[0]] = translated
    return compiled


def forms(text: str | Sequence[str] | None) -> Sequence[str]:
    """Babel gives a plural's forms as a sequence, and any other sentence bare."""
    return [text] if isinstance(text, str) else text or [""]
