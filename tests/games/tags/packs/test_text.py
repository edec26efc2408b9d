import pygame.freetype
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tagbox import font
from tagbox.text import clean


@pytest.mark.parametrize(
    ("typed", "cleaned"),
    [
        ("  Ann \t\r\n Lee\xa0", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("Zoe\u200b\u0308", "Zoë"),
        ("\ufeffGrand\xadma\0 \u200b \u202ex", "Grandma x"),
        ("\u200b\xad", ""),
        ("half \ud83d", "half"),
        ("Łódź ’ λόγος ½", "Łódź ’ λόγος ½"),
    ],
    ids=ascii,
)
def test_clean_leaves_only_what_can_be_seen(typed, cleaned):
    assert clean(typed) == cleaned


@settings(derandomize=True, database=None, deadline=None)
@given(st.text())
def test_cleaning_twice_changes_nothing_more(text):
    assert clean(clean(text)) == clean(text)


def test_the_font_check_agrees_with_freetype():
    pygame.freetype.init()
    characters = "".join(map(chr, [*range(0xA0, 0x3000), *range(0xF000, 0xFFFE)]))
    lacking = {
        character
        for file in font.FONTS.glob("*.ttf")
        for character, metrics in zip(
            characters, pygame.freetype.Font(file, 12).get_metrics(characters), strict=True
        )
        if metrics is None
    }
    assert set(font.lacks(characters)) == lacking
    assert not lacking & set("ÄßŁŚŻΩςЖ’…")
