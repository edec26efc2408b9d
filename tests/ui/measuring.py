"""Rulers for a frame."""

from itertools import combinations

import pygame
from PIL import Image

from tagbox.ui.marks import RoundedRect, TextLine
from tagbox.ui.palette import FELT
from tagbox.ui.text import SMALLEST


def ink(line):
    """The rectangle that a line's letters really cover."""
    return line.image.get_bounding_rect(min_alpha=96).move(line.area[:2])


def touch(one, other):
    """Whether two lines' letters share a pixel."""
    if not pygame.Rect(one.area).colliderect(other.area):
        return False
    first, second = (pygame.mask.from_surface(line.image, 96) for line in (one, other))
    return bool(first.overlap(second, (other.area[0] - one.area[0], other.area[1] - one.area[1])))


def visible_lines(marks):
    """Each line that no later panel hides, with the panels below it and those above."""
    panels = [(at, pygame.Rect(m.area)) for at, m in enumerate(marks) if isinstance(m, RoundedRect)]
    for index, mark in enumerate(marks):
        if isinstance(mark, TextLine) and (box := ink(mark)):
            above = [area for at, area in panels if at > index]
            if not any(area.contains(box) for area in above):
                yield mark, [area for at, area in panels if at < index], above


def faults(canvas):
    """Text that is cut short, off its card, partly covered, or touching other text."""
    lines, found = list(visible_lines(canvas.marks)), []
    assert lines
    for line, below, above in lines:
        box = ink(line)
        cards = [
            pygame.Rect((0, 0), canvas.size),
            *(a for a in below if a.collidepoint(box.center)),
        ]
        cut_short = line.text.endswith("…") and line.size <= SMALLEST  # a sentence may end so too
        if cut_short or not cards[-1].contains(box) or box.collidelist(above) >= 0:
            found.append(line.text)
    pairs = combinations((line for line, *_ in lines), 2)
    return found + [(one.text, other.text) for one, other in pairs if touch(one, other)]


def luminance(colour):
    shares = [part / 255 for part in colour[:3]]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def worst_contrasts(canvas):
    """Each line against every colour that is really behind its letters."""
    surface = pygame.Surface(canvas.size)
    surface.fill(FELT)
    for mark in canvas.marks:
        if isinstance(mark, TextLine) and ink(mark):
            behind = pygame.Surface(mark.image.size, pygame.SRCALPHA)
            behind.blit(surface, (0, 0), mark.area)
            letters = pygame.mask.from_surface(mark.image, 96)
            under = letters.to_surface(setsurface=behind, unsetcolor=(0, 0, 0, 0))
            image = Image.frombytes("RGBA", under.size, pygame.image.tobytes(under, "RGBA"))
            colours = [colour for _, colour in image.getcolors(1 << 16) if colour[3]]
            yield mark.text, min(contrast(mark.ink, colour) for colour in colours)
        mark.paint(surface)


def lines_in(canvas, box):
    area = pygame.Rect(canvas.pixels(box))
    return [
        mark
        for mark in canvas.marks
        if isinstance(mark, TextLine)
        and mark.text
        and area.collidepoint(pygame.Rect(mark.area).center)
    ]
