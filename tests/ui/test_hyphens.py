import pytest

from tagbox.ui.text import Face, fit, font


@pytest.mark.parametrize(
    ("word", "room_for", "lines"),
    [
        ("Grandmother", "Grandmo-", ("Grand-", "mother")),
        ("XXXXXXXXX", "XXXXX-", ("XXXXX-", "XXXX")),
    ],
)
def test_a_long_word_breaks_by_the_dictionary_or_else_where_it_must(word, room_for, lines):
    width = font(Face.PLAIN, 20).size(room_for)[0]
    assert fit(word, Face.PLAIN, 20, 20, (width, 200)) == (20, lines)
