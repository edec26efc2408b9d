"""What the games hand to the screen: covers, posters' pictures and icons."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path

from pygame import FRect

from tagbox import hangs
from tagbox.engine.game import GameKind
from tagbox.plugins import resolve
from tagbox.ui.canvas import Canvas, Point
from tagbox.ui.palette import RGB, css

Picture = Callable[[Canvas, FRect], None]


class BadCover(Exception):
    """Its argument is the game's name."""


class GamesCanvas(Canvas):
    """A canvas that knows the games. A picture or an icon called "NAME-…" is that game's."""

    def __init__(self, size: tuple[int, int], now: float, games: Mapping[str, GameKind]) -> None:
        super().__init__(size, now)
        self.games = games
        self.plain_covers: set[str] = set()  # of the games whose own has a bug

    def _blank(self) -> Canvas:
        return GamesCanvas(self.size, 0.0, self.games)

    def cover(self, name: str, box: FRect) -> bool:
        """Paint a game's cover, if it has one."""
        if name in self.plain_covers or not (name in self.games and self.games[name].cover):
            return False
        try:
            with hangs.watching(name, hangs.Stage.LOADING):
                resolve(self.games[name].cover)(self, box)
        except Exception as bug:
            raise BadCover(name) from bug
        return True

    def _owner(self, name: str) -> tuple[GameKind | None, str]:
        """The game with the longest name that fits, and the rest. Either may hold a "-"."""
        owner = max((it for it in self.games if name.startswith(f"{it}-")), key=len, default="")
        return self.games.get(owner), name.removeprefix(f"{owner}-")

    def picture(self, name: str) -> Picture | None:
        game, _stem = self._owner(name)
        return resolve(game.pictures).get(name) if game and game.pictures else None

    def icon(self, name: str, centre: Point, width: float, colour: RGB) -> None:
        game, stem = self._owner(name)
        if shapes := game and game.icons and _shapes_in(game.icons, stem):
            self.shapes(f'<g fill="{css(colour)}">{shapes}</g>', (24, 24), centre, width)
        else:
            super().icon(name, centre, width, colour)


@lru_cache(maxsize=128)
def _shapes_in(folder: Path, stem: str) -> str:
    """What an SVG file holds, or "" if the folder has no such file."""
    file = folder / f"{stem}.svg"
    if file.parent != folder or not file.is_file():
        return ""
    svg = file.read_text(encoding="utf-8")
    return svg[svg.index(">", svg.index("<svg")) + 1 : svg.rindex("</svg>")]
