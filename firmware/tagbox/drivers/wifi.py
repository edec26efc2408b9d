"""The little that the box asks of NetworkManager.

It speaks D-Bus, where a name or a password is a value: nothing is quoted or parsed on the way,
and no other process sees it.
"""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from string import hexdigits
from typing import Any

from msgspec import Struct

from tagbox.errors import BadInput
from tagbox.i18n import _

NM, ROOT = "org.freedesktop.NetworkManager", "/org/freedesktop/NetworkManager"
WIRELESS, SECURITY, CABLE = "802-11-wireless", "802-11-wireless-security", "802-3-ethernet"
HOTSPOT_ID, HOME_ID = "tagbox hotspot", "tagbox home"
HOTSPOT_ADDRESS = "10.42.0.1"
PATIENCE_S = 25.0
WIFI_DEVICE, UNAVAILABLE, DISCONNECTED = 2, 20, 30  # an NMDeviceType, and two NMDeviceStates
ACTIVATING, ACTIVATED = 1, 2  # NMActiveConnectionState

Settings = dict[str, dict[str, tuple[str, Any]]]  # each value comes after its D-Bus type


class Network(Struct, frozen=True):
    name: str
    password: str = ""  # empty for an open network

    def __repr__(self) -> str:
        return "Network(…)"  # so that no log can hold either

    def check_name(self) -> None:
        if not 1 <= len(self.name.encode()) <= 32:
            raise BadInput(_("A network's name has 1 to 32 characters, or fewer with accents."))

    def check_password(self) -> None:
        length = len(self.password.encode())
        raw_key = length == 64 and set(self.password) <= set(hexdigits)
        if "\0" in self.password or not (length == 0 or 8 <= length <= 63 or raw_key):
            raise BadInput(_("A Wi-Fi password has 8 to 63 characters."))


class Progress(Enum):
    DOWN = auto()
    RISING = auto()
    UP = auto()


class Links(Struct, frozen=True):
    own: Progress  # of the hotspot that was raised, or the network that is being tried
    other: Progress  # of the best other connection, by Wi-Fi or by cable


class Refused(OSError):
    """NetworkManager's refusal, by name alone: its sentence may quote a network."""


def system_bus() -> Any:
    from jeepney import AuthenticationError, DBusErrorResponse
    from jeepney.io.blocking import open_dbus_connection

    try:
        return open_dbus_connection("SYSTEM", auth_timeout=PATIENCE_S)
    except (AuthenticationError, DBusErrorResponse) as error:
        raise OSError(f"the system bus: {error}") from error


class NetworkManager:
    """No method waits for the radio, and any may raise `OSError`. Begin with `links`."""

    def __init__(self, connect: Callable[[], Any]) -> None:
        self._connect = connect
        self._bus: Any = None
        self._radio = ""
        self._own: tuple[str, str] | None = None  # the paths of its profile and its activation
        self._spelt: dict[str, bytes] = {}  # the names seen, which need not be UTF-8

    def links(self) -> Links | None:
        """None if there is no radio that NetworkManager looks after."""
        self._bus = self._bus or self._connect()
        manager = self._properties(ROOT)
        devices = {path: self._properties(path, ".Device") for path in manager["Devices"]}
        radios = [
            path
            for path, device in devices.items()
            if device.get("DeviceType") == WIFI_DEVICE and device["State"] >= UNAVAILABLE
        ]
        if not radios:
            return None
        self._radio = radios[0]
        own = other = Progress.DOWN
        for path in manager["ActiveConnections"]:
            active = self._properties(path, ".Connection.Active")
            states = {ACTIVATING: Progress.RISING, ACTIVATED: Progress.UP}
            progress = states.get(active.get("State", 0), Progress.DOWN)
            if self._own and path == self._own[1]:
                own = progress
            elif active.get("Type") in (WIRELESS, CABLE) and progress.value > other.value:
                other = progress
        return Links(own, other)

    def scan(self) -> None:
        """Switch the radio on, and look about. A hotspot cannot look."""
        if not self._properties(ROOT)["WirelessEnabled"]:
            on = NM, "WirelessEnabled", ("b", True)
            self._call(ROOT, "org.freedesktop.DBus.Properties.Set", "ssv", *on)
        with suppress(Refused):  # it is busy, or has only just woken and scans anyway
            self._call(self._radio, f"{NM}.Device.Wireless.RequestScan", "a{sv}", {})

    def last_scan(self) -> int:
        """A number that changes as each scan ends, and from -1 as the very first one begins."""
        return int(self._properties(self._radio, ".Device.Wireless").get("LastScan", -1))

    def nearby(self) -> tuple[str, ...]:
        """The names that the last scan found, the strongest first."""
        paths = self._properties(self._radio, ".Device.Wireless").get("AccessPoints", ())
        points = filter(None, (self._properties(path, ".AccessPoint") for path in paths))
        ssids = [point["Ssid"] for point in sorted(points, key=lambda point: -point["Strength"])]
        names = {ssid.decode(errors="replace"): ssid for ssid in ssids if ssid.strip(b"\0")}
        self._spelt |= names
        return tuple(names)

    def homes(self, in_sight: bool = False) -> list[str]:
        """The stored profiles of networks that may be joined unasked."""
        seen = self._properties(self._radio, ".Device").get("AvailableConnections", ())
        return [
            path
            for path, profile in self._profiles().items()
            if profile[WIRELESS].get("mode") != ("s", "ap")
            and profile["connection"].get("autoconnect") != ("b", False)
            and (path in seen or not in_sight)
        ]

    def go_to(self, home: str) -> None:
        """NetworkManager gives up on a network that has failed it, until it is told to try."""
        with suppress(Refused):  # it has gone out of sight again
            self._call(ROOT, f"{NM}.ActivateConnection", "ooo", home, self._radio, "/")

    def raise_hotspot(self, network: Network) -> None:
        """It is bound to this process, so not even a crash leaves it up."""
        settings = self._settings(HOTSPOT_ID, network)
        settings[WIRELESS] |= {"mode": ("s", "ap"), "band": ("s", "bg"), "channel": ("u", 6)}
        settings[SECURITY] |= {
            "proto": ("as", ["rsn"]),
            "pairwise": ("as", ["ccmp"]),
            "group": ("as", ["ccmp"]),
            "pmf": ("i", 1),  # off: protected management frames break the Pi's hotspots
            "wps-method": ("u", 1),  # off
        }
        address = {"address": ("s", HOTSPOT_ADDRESS), "prefix": ("u", 24)}
        settings["ipv4"] = {"method": ("s", "shared"), "address-data": ("aa{sv}", [address])}
        settings["ipv6"] = {"method": ("s", "disabled")}
        self._activate(settings, "dbus-client")

    def join(self, network: Network) -> None:
        """Try it in place of whatever the radio is doing. Nothing is stored until `keep`."""
        self._activate(self._settings(HOME_ID, network), "none")

    def keep(self) -> None:
        """Store the network just joined, in place of any that the box stored by that name."""
        assert self._own
        path, self._own = self._own[0], None
        self._call(path, f"{NM}.Settings.Connection.Save")
        ssids = {
            each: profile[WIRELESS]["ssid"]
            for each, profile in self._profiles().items()
            if profile["connection"]["id"] == ("s", HOME_ID)
        }
        for older in ssids.keys() - {path}:
            if ssids[older] == ssids.get(path):
                self._call(older, f"{NM}.Settings.Connection.Delete")

    def drop(self) -> None:
        """Lower the hotspot, or give up the network that is being tried."""
        own, self._own = self._own, None
        if own:
            with suppress(Refused):  # it has gone already
                self._call(ROOT, f"{NM}.DeactivateConnection", "o", own[1])

    def close(self) -> None:
        with suppress(OSError):
            self.drop()
        if self._bus:
            self._bus.close()
        self._bus = None

    def _settings(self, label: str, network: Network) -> Settings:
        ssid = self._spelt.get(network.name, network.name.encode())
        settings: Settings = {
            "connection": {"id": ("s", label), "type": ("s", WIRELESS)},
            WIRELESS: {"ssid": ("ay", ssid)},
        }
        if network.password:
            settings[SECURITY] = {"key-mgmt": ("s", "wpa-psk"), "psk": ("s", network.password)}
        return settings

    def _activate(self, settings: Settings, bound_to: str) -> None:
        """A volatile profile is never written, and goes when its connection does."""
        self.drop()
        options = {"persist": ("s", "volatile"), "bind-activation": ("s", bound_to)}
        method, signature = f"{NM}.AddAndActivateConnection2", "a{sa{sv}}ooa{sv}"
        self._own = self._call(ROOT, method, signature, settings, self._radio, "/", options)[:2]

    def _profiles(self) -> dict[str, Settings]:
        profiles = {}
        for path in self._properties(f"{ROOT}/Settings", ".Settings")["Connections"]:
            with suppress(Refused):  # it is another user's, or has just gone
                (profiles[path],) = self._call(path, f"{NM}.Settings.Connection.GetSettings")
        return {path: profile for path, profile in profiles.items() if WIRELESS in profile}

    def _properties(self, path: str, kind: str = "") -> dict[str, Any]:
        """Empty for something that has gone since it was listed."""
        try:
            (found,) = self._call(path, "org.freedesktop.DBus.Properties.GetAll", "s", NM + kind)
        except Refused:
            if path in (ROOT, f"{ROOT}/Settings"):
                raise
            return {}
        return {name: value for name, (_type, value) in found.items()}

    def _call(self, path: str, method: str, signature: str | None = None, *body: object) -> Any:
        from jeepney import DBusAddress, HeaderFields, MessageFlag, MessageType, new_method_call

        interface, _dot, name = method.rpartition(".")
        call = new_method_call(DBusAddress(path, NM, interface), name, signature, body)
        call.header.flags |= MessageFlag.no_auto_start  # a maker may have stopped it on purpose
        answer = self._bus.send_and_get_reply(call, timeout=PATIENCE_S)
        if answer.header.message_type is MessageType.error:
            raise Refused(f"{name}: {answer.header.fields[HeaderFields.error_name]}")
        return answer.body
