"""The games that the box offers, in the order of its title screen."""

from tagbox.engine.game import GameKind
from tagbox.games.lethe.game import Lethe
from tagbox.games.tags.game import Tags

GAMES: tuple[GameKind, ...] = (Tags, Lethe)
