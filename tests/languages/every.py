"""Marks that repeat a test for each language. `pytest -k lang_de` runs only the German ones."""

import pytest

from tagbox import languages
from tests.languages import pseudo


def _each(codes):
    return pytest.mark.parametrize("code", codes, ids="lang_{}".format)


every_language = _each(languages.available())
every_translation = _each(languages.available()[1:])
every_language_and_a_longer = _each([*languages.available(), pseudo.CODE])
