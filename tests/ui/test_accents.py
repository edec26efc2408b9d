"""Accents stay with their line, however many there are."""

import pytest
from pygame import FRect

from tagbox.ui.canvas import Canvas
from tagbox.ui.palette import CREAM, INK
from tagbox.ui.text import Face
from tests.ui.measuring import faults, ink

ABOVE, BELOW = "\u0301\u0302\u0308", "\u0323\u0324\u0325"


def drawn(words, face=Face.BOLD, box=(100, 100, 200, 48)):
    canvas = Canvas((1024, 600))
    canvas.panel(FRect(box).inflate(8, 12), CREAM)
    canvas.text(words, FRect(box), 40, INK, face)
    return canvas


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize("marks", [ABOVE, BELOW, ABOVE + BELOW, "\u20dd\u0489"], ids=ascii)
@pytest.mark.parametrize("letter", "XEÉg ")
def test_a_stack_of_marks_stays_on_its_card(letter, marks, face):
    assert faults(drawn(f"A{letter}{marks * 5}n", face)) == []


@pytest.mark.parametrize("letter", ["Ấ", "Ễ"])
def test_a_tall_letter_does_not_push_its_line_down(letter):
    tall, plain = (drawn(words, box=(100, 100, 200, 60)).marks[-1] for words in (letter, "H"))
    assert ink(tall).bottom == ink(plain).bottom


@pytest.mark.parametrize("face", Face)
def test_an_accented_capital_clears_the_line_above(face):
    assert faults(drawn("gygygy\nÄÉÖÜÂ", face, (100, 100, 200, 100))) == []
