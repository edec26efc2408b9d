"""Marks that repeat a test for each language. `pytest -k lang_de` runs only the German ones."""

import pytest

from tagbox import i18n
from tests.languages import pseudo


def _each(codes):
    return pytest.mark.parametrize("code", codes, ids="lang_{}".format)


every_language = _each(i18n.available())
every_translation = _each(i18n.available()[1:])
every_language_and_a_longer = _each([*i18n.available(), pseudo.CODE])
