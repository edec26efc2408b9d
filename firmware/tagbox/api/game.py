"""A game on the box: its tile, its pages, what they show, and the news that they hear."""

from tagbox.engine.game import CHEER_S, Game, Host, Match, current_host, read
from tagbox.engine.house import House
from tagbox.engine.memory import LANGUAGE_KEY, Stored
from tagbox.engine.page import STEPS, Page
from tagbox.engine.phones import Seating
from tagbox.engine.scenes import Ledger, Poster
from tagbox.engine.view import SAND_FRAME_S, WARNING_S, Beat, Cue, Glow, Mood, Sand, Scene, View
from tagbox.parts import NEVER, Message, PartName
from tagbox.sensing import Held, Lifted, Pace, Placed, Pressed, Sorted, Surveyed, Tapped, Told
from tagbox.store import Journal, read_setting

__all__ = [
    "CHEER_S", "LANGUAGE_KEY", "NEVER", "SAND_FRAME_S", "STEPS", "WARNING_S", "Beat", "Cue", "Game",
    "Glow", "Held", "Host", "House", "Journal", "Ledger", "Lifted", "Match", "Message", "Mood",
    "Pace", "Page", "PartName", "Placed", "Poster", "Pressed", "Sand", "Scene", "Seating", "Sorted",
    "Stored", "Surveyed", "Tapped", "Told", "View", "current_host", "read", "read_setting",
]  # fmt: skip
