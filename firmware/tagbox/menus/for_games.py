"""The ways from a game's own menus into the box's pages."""

from tagbox.engine.house import House
from tagbox.engine.state import box_of
from tagbox.menus.phones import phones_option
from tagbox.menus.service.grid import LeaveOutPage
from tagbox.menus.service.verdict import shortfalls
from tagbox.menus.settings import game_options

__all__ = ["game_options", "leave_out_holes", "marble_trouble", "phones_option"]


def leave_out_holes(house: House) -> None:
    """Open the page on which a faulty hole is taken out of play, or put back."""
    house.pages.open(LeaveOutPage(box_of(house)))


def marble_trouble(house: House) -> str:
    """Return what to mend if graded marbles could be misread, or "" if nothing is wrong."""
    margins = box_of(house).margins
    return shortfalls(margins)[0] if margins and not margins.hold else ""
