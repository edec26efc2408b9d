"""The box's own catalogue, in the forms that the phone page needs."""

import gettext
import html
import re
from functools import lru_cache

import msgspec

from tagbox import i18n, languages
from tagbox.i18n import _
from tagbox.paths import ASSETS

NOSCRIPT = re.compile(r"(?<=<noscript>).*(?=</noscript>)")  # the one sentence that no script shows
COUNTS = range(200)  # enough to meet each plural form of any language


def front_page() -> bytes:
    page = (ASSETS / "web" / "index.html").read_text(encoding="utf-8")
    page = page.replace('lang="en"', f'lang="{i18n.language()}"')
    return NOSCRIPT.sub(lambda sentence: html.escape(_(sentence[0])), page).encode()


def catalogue() -> msgspec.Raw:
    return _encoded(i18n.language())


@lru_cache(maxsize=1)
def _encoded(code: str) -> msgspec.Raw:
    """`forms` has the plural form for each count, by which a phone matches Intl's to gettext's."""
    sentences, rule = dict[str, list[str]](), "n != 1"
    if code != i18n.ENGLISH:
        import polib

        file = polib.pofile(languages.catalogue_file(code), encoding="utf-8")
        rule = file.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; ")
        for entry in file.translated_entries():
            forms = [form for _place, form in sorted(entry.msgstr_plural.items())]
            sentences[entry.msgid_with_context] = forms or [entry.msgstr]
    counts = list(map(gettext.c2py(rule), COUNTS))
    whole = {"language": code, "sentences": sentences, "forms": counts}
    return msgspec.Raw(msgspec.json.encode(whole))
