"""Renders every screen at three sizes, and refreshes the pictures that the docs show.

From the top of the project: python -m docs.pictures.render [--language CODE] [FOLDER]
"""

import argparse
from pathlib import Path

import pygame

from docs.pictures.film import film
from docs.pictures.stills import PIXELS_A_MM, screenshot, to_pillow, true_scale
from docs.pictures.tour import HERE, every_shot
from tagbox import languages

SIZES = ((800, 480), (1024, 600), (1920, 1080))
IN_THE_DOCS = ("box-home", "box-lesson-2", "tags-turn", "tags-scores")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("build", "screens"))
    only = "render this language at the smallest size, and leave the docs alone"
    parser.add_argument("--language", choices=languages.available(), help=only)
    args = parser.parse_args()
    if args.language:
        _render_language(args.folder / args.language, args.language)
    else:
        _render_all(args.folder)


def _render_language(folder: Path, code: str) -> None:
    """Each screen, and sheets of six to leaf through."""
    folder.mkdir(parents=True, exist_ok=True)
    (width, height), pictures = SIZES[0], []
    for name, view, now in every_shot(code):
        pictures.append(screenshot(view, now, SIZES[0]))
        pygame.image.save(pictures[-1], folder / f"{name}.png")
    for number, first in enumerate(range(0, len(pictures), 6), 1):
        sheet = pygame.Surface((2 * width, 3 * height))
        for place, picture in enumerate(pictures[first : first + 6]):
            sheet.blit(picture, (place % 2 * width, place // 2 * height))
        pygame.image.save(sheet, folder / f"sheet-{number:02}.png")
    print(f"{len(pictures)} screens are in {folder}.")


def _render_all(folder: Path) -> None:
    shots = {name: (view, now) for name, view, now in every_shot()}
    for size in SIZES:
        shelf = folder / "{}x{}".format(*size)
        shelf.mkdir(parents=True, exist_ok=True)
        for name, shot in shots.items():
            pygame.image.save(screenshot(*shot, size), shelf / f"{name}.png")
    for name in IN_THE_DOCS:
        to_pillow(screenshot(*shots[name], SIZES[0])).save(HERE / f"{name}.png", optimize=True)
    dpi = (PIXELS_A_MM * 25.4,) * 2  # so that it prints at life size
    true_scale(*shots["tags-turn"]).save(HERE / "true-scale.png", dpi=dpi, optimize=True)
    film(HERE / "round.gif")
    print(f"{len(shots)} screens at {len(SIZES)} sizes are in {folder}.")


if __name__ == "__main__":
    main()
