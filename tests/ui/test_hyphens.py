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


def test_a_line_never_breaks_at_a_no_break_space():
    width = font(Face.PLAIN, 20).size("Alors, on joue ")[0]
    _size, lines = fit("Alors, on joue\u00a0? Oui, et vite", Face.PLAIN, 20, 20, (width, 200))
    assert lines[:1] == ("Alors, on",) and lines[1].startswith("joue\u00a0?")
