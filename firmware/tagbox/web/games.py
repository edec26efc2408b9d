"""What is particular to each game. Its pages are in assets/web, in a folder of its name."""

from tagbox.games.lethe import phone as lethe
from tagbox.games.tags import phone as tags
from tagbox.web.setup import Offer

GAMES = {"tags": Offer(tags.routes), "lethe": Offer(lethe.routes, lethe.present)}
