"""Letting phones in and shutting them out."""

from functools import partial

from msgspec.structs import replace

from tagbox.board import Button
from tagbox.drivers.wifi import HOTSPOT_ADDRESS, Network
from tagbox.engine.game import current_host
from tagbox.engine.house import House
from tagbox.engine.page import STEPS, Page, Requests
from tagbox.engine.phones import Keys, Seating, must_be_shared
from tagbox.engine.scenes import Poster
from tagbox.engine.state import BoxState, box_of
from tagbox.engine.view import Beat, Scene, View
from tagbox.engine.wifi import Phase, hotspot_of
from tagbox.i18n import N_, _
from tagbox.menus.options import Option, action, confirm, legend, submenu, switch
from tagbox.parts import PartName

SCAN = N_("Scan it with a phone that is on the same network as the box.")
LOCAL_ONLY = N_('Only this computer can open it. To let phones in, set phones.host to "0.0.0.0".')
NOT_SHARED = N_("Only this computer can open it. Go back, and switch on “Let phones join”.")
STAY = N_("If the phone finds no internet, stay connected, or switch mobile data off.")
NO_NETWORK = N_(
    "Connect the box to the Wi-Fi or the router that the phones use. Play goes on without."
)
LOOKING = N_("Looking for a network…")
OR_ITS_OWN = N_("If the box finds none that it knows, it makes a Wi-Fi of its own.")
_BETWEEN = {
    Phase.LOOKING: (LOOKING, OR_ITS_OWN),
    Phase.RAISING: (LOOKING, OR_ITS_OWN),
    Phase.JOINING: (N_("Joining your network…"), N_("This can take a minute.")),
}


class Join(Scene, frozen=True):
    """A QR code, and the same in figures."""

    title: str
    text: str
    address: str
    code: str
    hotspot: Network | None = None  # the box's own Wi-Fi, which a phone must join first

    @property
    def link(self) -> str:
        """The code comes after the #, so that only the page itself ever sends it."""
        return f"http://{self.address}/#{self.code}"


def phones_option(house: House) -> Option:
    """Return the option that opens the menu for letting phones join."""
    box = box_of(house)
    state = _("On") if box.memory.phone_keys.get() else _("Off")
    hint = _("Type names, add your own topics and make secret moves.")
    return submenu(box.house, _("Phones"), partial(_options, box), "phone", hint, state)


def _options(box: BoxState) -> list[Option]:
    def show(for_host: bool = False) -> None:
        box.pages.open(JoinPage(box, for_host))

    def turn(on: bool) -> None:
        box.memory.phone_keys.set(Keys.new(shared=bool(keys and keys.shared)) if on else None)
        box.memory.seating.set(Seating())
        if on:
            show()

    def share(on: bool) -> None:
        box.memory.phone_keys.set(replace(keys or Keys.new(), shared=on))
        if on:
            show()

    keys, sharing = box.memory.phone_keys.get(), []
    hint = _("Phones on your home network can then join.")
    if must_be_shared(box.config):
        sharing = [switch(_("Let phones join"), bool(keys and keys.shared), share, hint, "wifi")]
        hint = _("A browser on this computer can then open it.")
    if keys is None:
        return [*sharing, switch(_("Phone page"), False, turn, hint, "phone")]
    question = _("Make new codes?"), _("Every phone is shut out until it joins again.")
    renew = partial(confirm, box.house, *question, _("Yes, make new ones"), partial(turn, True))
    table_hint, host_hint = _("For everyone who plays or watches."), _("For games and packs.")
    return [
        *sharing,
        action(_("Join the table"), show, "phone", table_hint, verb=_("Show")),
        action(_("Join as host"), partial(show, True), "crown", host_hint, verb=_("Show")),
        *_seat_options(box),
        action(_("New codes"), renew, "swap"),
        switch(_("Phone page"), True, turn, _("Switching it off shuts every phone out."), "phone"),
    ]


def _seat_options(box: BoxState) -> list[Option]:
    host, seating = current_host(box.house), box.memory.seating

    def free(name: str) -> None:
        seating.set(seating.get().without(name))

    names = seating.get().of(host.match.number) if host else {}
    hint = _("Another phone can then take it.")
    return [
        action(_("Free {name}'s seat", name=name), partial(free, name), "name", hint)
        for name in names
    ]


class JoinPage(Page):
    def __init__(self, box: BoxState, for_host: bool) -> None:
        self._box, self._for_host = box, for_host

    def press(self, button: Button) -> None:
        self._box.voice.cue(Beat.CLICK)
        if button in STEPS:
            self._for_host = not self._for_host
        else:
            self._box.pages.close()

    def hold(self, button: Button, repeat: int) -> None:
        pass

    def requests(self) -> Requests:
        return Requests(inviting=True)

    def view(self) -> View:
        keys, status, wifi = self._box.memory.phone_keys.get(), self._box.status, self._box.wifi
        assert keys  # only the menu underneath can switch the page off
        fault, address = status.faults.get(PartName.PHONES), status.address
        if fault or address is None or wifi.news.phase in _BETWEEN:
            title, text = _BETWEEN.get(wifi.news.phase, (LOOKING, NO_NETWORK))
            looking = Poster(_(title), wifi.failure or _(text), "wifi")
            poster = Poster(_("Phones cannot join"), fault, "warning") if fault else looking
            return View(poster, _("The box keeps trying."), legend(back=_("Back")))
        if self._for_host:
            text = _("Set up games, change topic packs and play.")
            scene, other = Join(_("Join as host"), text, address, keys.host), _("Table's code")
        else:
            text = _("Follow the game and make secret moves.")
            scene, other = Join(_("Join the table"), text, address, keys.table), _("Host's code")
        prompt = SCAN
        if wifi.news.phase is Phase.HOTSPOT:
            address = f"{HOTSPOT_ADDRESS}:{address.rpartition(':')[2]}"
            scene, prompt = replace(scene, address=address, hotspot=hotspot_of(keys)), STAY
        elif address.startswith(("127.", "[::1]")):
            prompt = NOT_SHARED if must_be_shared(self._box.config) else LOCAL_ONLY
        return View(
            scene, wifi.failure or _(prompt), legend(back=_("Back"), right=other, go=_("Done"))
        )
