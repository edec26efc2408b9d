"""Every screen can be read from across a table."""

import csv

import pygame
import pytest
from msgspec.structs import replace

from tagbox import reference
from tagbox.board import HOLES, Button
from tagbox.engine.view import Frame
from tagbox.games.tags.screens import pieces
from tagbox.ui import text
from tagbox.ui.canvas import Canvas
from tagbox.ui.marks import TextLine
from tagbox.ui.palette import CREAM, GOLD
from tagbox.ui.screen import compose
from tests.games.tags.packs.made import ENGLISH_FILE
from tests.ui.measuring import faults, ink, lines_in, worst_contrasts
from tests.ui.views import LONG_NAMES, LONG_TOPICS, NOW, SIZES, TURN, VIEWS, columns

SETTLED = NOW + 0.45  # flights and entrances are over
every_view = pytest.mark.parametrize("name", VIEWS)
every_size = pytest.mark.parametrize("size", SIZES, ids=str)


def still(name, size):
    return compose(replace(VIEWS[name], cues=()), size, SETTLED)


def topic_lines(topics, size):
    canvas = compose(Frame(replace(TURN, columns=columns(*topics))), size, NOW)
    return [lines_in(canvas, box) for box in pieces.TOPICS[: len(topics)]]


def built_in_topics():
    with ENGLISH_FILE.open(encoding="utf-8") as file:
        return [row["topic"] for row in csv.DictReader(file)]


@every_view
def test_all_text_has_a_contrast_of_at_least_four_and_a_half(name):
    for size in SIZES[:2]:
        ratios = worst_contrasts(compose(VIEWS[name], size, NOW))
        assert [(words, ratio) for words, ratio in ratios if ratio < 4.5] == []


@every_size
@every_view
def test_text_is_whole_and_on_its_card_and_nothing_runs_into_it(name, size):
    assert faults(still(name, size)) == []


def test_the_rulers_notice_a_bad_frame():
    canvas, box = Canvas(SIZES[1]), pygame.FRect(0, 0, 300, 40)
    canvas.panel(box.inflate(-250, 0), CREAM)
    canvas.text("Spilling over", box, 30, GOLD)
    canvas.text("Colliding", box, 30, GOLD)
    assert len(faults(canvas)) == 3
    assert max(ratio for _, ratio in worst_contrasts(canvas)) < 2


@pytest.mark.parametrize("size", [*SIZES, (1280, 800)], ids=str)
def test_built_in_topics_reach_an_x_height_of_3_3_mm_in_whole_words(size):
    worst = ["Woodworking and wood gnome homes", "Worms among common wombat homes"]
    topics = built_in_topics() + worst
    mm_a_pixel = (135.6 if size == (1280, 800) else reference.SCREEN_MM[1]) / size[1]
    for first in range(0, len(topics), 5):
        five = topics[first : first + 5]
        for topic, lines in zip(five, topic_lines(five, size), strict=True):
            assert " ".join(line.text for line in lines).replace("- ", "-") == topic
            x = text.font(text.Face.NARROW, lines[0].size).render("x", True, "white")
            assert x.get_bounding_rect(min_alpha=128).height * mm_a_pixel >= 3.3, topic


@every_size
def test_a_topic_of_sixty_characters_is_shown_whole(size):
    for topic, lines in zip(LONG_TOPICS, topic_lines(LONG_TOPICS, size), strict=True):
        shown = "".join(line.text for line in lines)
        assert shown.translate({32: None, 45: None}) == topic.translate({32: None, 45: None})


@every_size
def test_four_names_of_sixteen_characters_are_shown_whole(size):
    canvas = still("crowded-turn", size)
    for name, box in zip(LONG_NAMES, pieces.chip_boxes(4), strict=True):
        shown = "".join(line.text for line in lines_in(canvas, box))
        assert len(name) == 16
        assert name.replace(" ", "") in shown.replace(" ", "").replace("-", "")


@every_size
def test_each_topic_is_nearest_its_own_column_of_real_marbles(size):
    holes_mm = [(column - 2) * reference.PITCH_MM for column in range(5)]
    for column, lines in enumerate(topic_lines(("Birds", "Jobs", "Tools", "Hats", "Dogs"), size)):
        for edge in (ink(lines[0]).left, ink(lines[0]).right):
            across_mm = (edge / size[0] - 0.5) * reference.SCREEN_MM[0]
            assert min(holes_mm, key=lambda hole: abs(hole - across_mm)) == holes_mm[column]


def test_each_marble_is_drawn_under_its_topic_and_level_with_its_letter():
    canvas = still("turn", reference.SCREEN_PIXELS)
    for hole in HOLES:
        spot, topic = canvas.holes[hole], pieces.TOPICS[hole.column]
        assert topic.left < spot.left < spot.right < topic.right
        letters = [line.text for line in lines_in(canvas, pieces.row_box(hole.row))]
        assert letters.count(TURN.letters[hole.row].text) == 2
        assert pieces.row_box(hole.row).collidepoint(spot.center)


def test_with_no_rings_the_sand_is_large_clear_of_overscan_and_hides_nothing():
    plain, glasses = (still(name, SIZES[2]) for name in ("turn", "glasses"))
    added = [pygame.Rect(mark.area) for mark in set(glasses.marks) - set(plain.marks)]
    screen = pygame.Rect((0, 0), SIZES[2])
    assert max(area.h for area in added) > screen.h / 3
    assert all(screen.scale_by(0.9).contains(area) for area in added)
    words = [ink(mark) for mark in plain.marks if isinstance(mark, TextLine)]
    holes = [pygame.Rect(plain.pixels(box)) for box in plain.holes.values()]
    assert all(area.collidelist(words + holes) < 0 for area in added)
    assert glasses.due == plain.due


def test_the_legend_follows_the_order_of_the_buttons_on_the_box():
    legend = {button: f"does {button}" for button in reversed(Button)}
    marks = compose(Frame(TURN, legend=legend), reference.SCREEN_PIXELS, NOW).marks
    shown = sorted(
        (m.area[0], m.text) for m in marks if isinstance(m, TextLine) and "does" in m.text
    )
    assert [words for _, words in shown] == [legend[button] for button in Button]


def test_the_fonts_cover_polish_greek_and_cyrillic():
    for face in text.Face:
        font = text.font(face, 30)
        missing = font.metrics("\u0378")
        assert all(font.metrics(letter) != missing for letter in "ąćęłńóśźżŁßőΩάςЖёїґ’−×·")
