"""Every screen, in every language and in one that is longer than any."""

import pytest

from docs.pictures.tour import every_shot
from tests.games.lethe.playing import NAMES
from tests.languages.every import every_language_and_a_longer
from tests.languages.proofreading import proofread

pytestmark = pytest.mark.usefixtures("with_pseudo")
TYPED = " ".join([*NAMES, "Hanna Jonas Owls Gran Mia Theo"])


@every_language_and_a_longer
def test_every_screen_fits_and_is_in_the_language(code):
    found = {}
    for name, view, now in every_shot(code):
        for mistake in proofread(view, now + 10, TYPED):
            found.setdefault(mistake, name)
    assert not found, "\n".join(f"{name}: {mistake}" for mistake, name in found.items())
