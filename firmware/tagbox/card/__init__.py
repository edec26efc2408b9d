"""Makes a card that Raspberry Pi Imager has written into a tagbox, from any computer.

A laptop sees only the card's boot partition. So this leaves an order there, and a hook that has
the Pi carry it out with the scripts in the project's `systemd/`.
"""

from tagbox.card.order import BOARDS, place_order, waiting_choices
from tagbox.card.partition import Partition, find_partitions

__all__ = ["BOARDS", "Partition", "find_partitions", "place_order", "waiting_choices"]
