"""Sentences in the family's language. These are pure too, so the rules may use them."""

from tagbox.i18n import ENGLISH, N_, _, all_of, language, ngettext, pgettext

__all__ = [
    "ENGLISH", "N_", "_", "all_of", "language", "ngettext", "pgettext",
]  # fmt: skip
