"""What the box knows of its Wi-Fi, and wants of it. None of this is stored."""

import hmac
from collections.abc import Callable
from enum import StrEnum, auto
from functools import lru_cache

from msgspec import Struct

from tagbox.drivers.wifi import Network
from tagbox.engine.page import new_request
from tagbox.engine.phones import Keys
from tagbox.engine.voice import Voice
from tagbox.i18n import N_, _
from tagbox.parts import NEVER, Message

LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
NOTICE_S, FAILURE_S = 20.0, 300.0


class Phase(StrEnum):
    ABSENT = auto()  # no radio, no NetworkManager, or not the box's to manage
    LOOKING = auto()  # for a network that the box knows
    HOME = auto()  # on one, by Wi-Fi or by cable
    RAISING = auto()
    HOTSPOT = auto()
    JOINING = auto()  # the network that the host's phone named


class Outcome(StrEnum):
    JOINED = N_("The box is on your Wi-Fi. Scan its code again.")
    REFUSED = N_("That Wi-Fi did not let the box in. The password is probably wrong.")
    UNSEEN = N_("The box could not join that Wi-Fi. Check its name and its password.")


class Move(Struct, frozen=True):
    """The host wants the box on this network."""

    number: int
    network: Network


class WifiOrders(Struct, frozen=True):
    hotspot: Network
    move: Move | None = None
    racing: bool = False  # the sand is running
    playing: bool = False  # a game is under way
    inviting: bool = False  # the codes are on the screen


class WifiNews(Message, frozen=True):
    """Sent on a change only."""

    phase: Phase = Phase.ABSENT
    nearby: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"WifiNews({self.phase})"


class Moved(Message, frozen=True):
    """How the move that was ordered has ended."""

    outcome: Outcome


@lru_cache(maxsize=1)
def hotspot_of(keys: Keys) -> Network:
    """As random as the seal and as lasting, so phones rejoin until new codes shut them out.

    The name changes with the password, or phones would keep offering the old one.
    """
    number = int.from_bytes(hmac.digest(keys.seal.encode(), b"hotspot", "sha256"))
    text = "".join(LETTERS[number // len(LETTERS) ** n % len(LETTERS)] for n in range(16))
    return Network(f"tagbox-{text[:4]}", text[4:])


class Wifi:
    def __init__(self, voice: Voice, clock: Callable[[], float]) -> None:
        self._voice, self._clock = voice, clock
        self.news = WifiNews()
        self.move: Move | None = None  # kept only until it has been tried
        self._outcome, self._ended = Outcome.JOINED, -NEVER

    @property
    def managed(self) -> bool:
        return self.news.phase is not Phase.ABSENT

    @property
    def failure(self) -> str:
        """Why the last move failed, if it did so lately."""
        lately = self._clock() < self._ended + FAILURE_S
        return _(self._outcome.value) if lately and self._outcome is not Outcome.JOINED else ""

    def move_to(self, network: Network) -> None:
        self.move, self._ended = Move(new_request(), network), -NEVER

    def follow(self, message: Message) -> None:
        match message:
            case WifiNews(phase):
                self.news = message
                if phase is Phase.ABSENT:
                    self.move = None
            case Moved(outcome):
                self.move, self._outcome, self._ended = None, outcome, self._clock()
                self._voice.say(_(outcome.value), NOTICE_S)
