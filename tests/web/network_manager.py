"""NetworkManager and one radio, emulated at their D-Bus messages on a virtual clock.

The times are the real one's, with simulated radios. Like it, this takes up a stored network
only once, never leaves a hotspot by itself, and cannot scan while it is one.
"""

# ruff: noqa: N802 (methods have their D-Bus names)

import re
from itertools import count
from pathlib import Path
from types import SimpleNamespace

from jeepney import HeaderFields, Message, new_error, new_method_return

from tagbox.drivers.wifi import CABLE, NM, ROOT, SECURITY, WIRELESS

RADIO = f"{ROOT}/Devices/1"
SCAN_S, RISE_S, JOIN_S, WRONG_S, UNSEEN_S, LOSS_S = 4, 4, 5, 10, 25, 15
RULES = Path(__file__).parents[2] / "systemd/tagbox-wifi.rules"
GRANTED = re.findall(rf'"{NM}\.(.+)"', RULES.read_text())


class Denied(Exception):
    pass


class EmulatedManager:
    def __init__(self, clock, air=None):
        self.clock = clock
        self.air = air or {}  # each network in range: its name in bytes, and its password
        self.running, self.switched_on, self.cable, self.card_full = True, True, False, False
        self.granted = set(GRANTED)
        self.profiles, self.stored = {}, set()
        self.active = None
        self.changes = []  # when the box made the radio do something
        self._seen, self._scan_ends, self._spent = [], None, set()
        self.scan_s, self._scans = SCAN_S, -1
        self._numbers = count(1)

    def remember(self, ssid, password):
        path = f"{ROOT}/Settings/{next(self._numbers)}"
        self.profiles[path] = {
            "connection": {"id": ("s", "preconfigured")},
            WIRELESS: {"ssid": ("ay", ssid)},
            SECURITY: {"psk": ("s", password)},
        }
        self.stored.add(path)

    @property
    def on(self):
        """("ap" or "client", name, password), once the radio is up."""
        self._pass_time()
        return self._facts(self.active.profile) if self.active and self.active.up else None

    @property
    def remembered(self):
        return sorted(self._facts(path)[1:] for path in self.stored)

    def connect(self):
        return self

    def close(self):
        if self.active and self.active.bound:
            self._end()

    def send_and_get_reply(self, call, timeout):
        call = Message.from_buffer(call.serialise(serial=1))
        path, name = (call.header.fields[key] for key in (HeaderFields.path, HeaderFields.member))
        self._pass_time()
        try:
            self._need(self.running, "ServiceUnknown")
            answer = new_method_return(call, *getattr(self, name)(path, *call.body) or ())
        except Denied as error:  # the real one's sentences quote settings, too
            answer = new_error(call, f"{NM}.{error}", "s", (f"about {call.body}",))
        return Message.from_buffer(answer.serialise(serial=1))

    def GetAll(self, path, kind):
        link, points = self.active, {f"{ROOT}/AccessPoint/{n}": s for n, s in enumerate(self._seen)}
        actives = {"/cable": (CABLE, 2)} if self.cable else {}
        actives |= {"/lo": ("loopback", 2)} | ({link.path: (WIRELESS, 1 + link.up)} if link else {})
        objects = {
            (ROOT, ""): {
                "Devices": ("ao", [f"{ROOT}/Devices/gone", RADIO]),
                "ActiveConnections": ("ao", list(actives)),
                "WirelessEnabled": ("b", self.switched_on),
            },
            (f"{ROOT}/Settings", ".Settings"): {"Connections": ("ao", list(self.profiles))},
            (RADIO, ".Device"): {
                "DeviceType": ("u", 2),
                "State": ("u", 30 if self.switched_on else 20),
                "AvailableConnections": ("ao", self._available()),
            },
            (RADIO, ".Device.Wireless"): {
                "AccessPoints": ("ao", list(points)),
                "LastScan": ("x", self._scans),
            },
        }
        for at, ssid in points.items():
            objects[at, ".AccessPoint"] = {"Ssid": ("ay", ssid), "Strength": ("y", len(ssid))}
        for at, (medium, state) in actives.items():
            objects[at, ".Connection.Active"] = {"Type": ("s", medium), "State": ("u", state)}
        found = objects.get((path, kind.removeprefix(NM)))
        self._need(found, "UnknownMethod")
        return "a{sv}", (found,)

    def Set(self, path, kind, name, value):
        self._allow("enable-disable-wifi")
        self.switched_on = value[1]

    def RequestScan(self, path, options):
        self._allow("wifi.scan")
        self._need(self.switched_on and not self.active, "Device.NotAllowed")
        self._scan_ends = self._scan_ends or self.clock() + self.scan_s
        self._scans = max(self._scans, 0)

    def AddAndActivateConnection2(self, path, settings, radio, point, options):
        self._allow("settings.modify.system")
        if settings[WIRELESS].get("mode") == ("s", "ap"):
            self._allow("wifi.share.protected")
            self._need(settings[SECURITY].get("pmf") == ("i", 1), "BreaksThePisFirmware")
        self._need(1 <= len(settings[WIRELESS]["ssid"][1]) <= 32, "InvalidProperty")
        self._need(self.switched_on, "ConnectionNotAvailable")
        profile = f"{ROOT}/Settings/{next(self._numbers)}"
        self.profiles[profile] = settings
        if options["persist"] != ("s", "volatile"):
            self.stored.add(profile)
        self.ActivateConnection(path, profile, radio, point)
        self.active.bound = options["bind-activation"] == ("s", "dbus-client")
        return "ooa{sv}", (profile, self.active.path, {})

    def ActivateConnection(self, path, profile, radio, point):
        self._allow("network-control")
        self.changes.append(self.clock())
        self._begin(profile)

    def DeactivateConnection(self, path, active):
        self._allow("network-control")
        self._need(self.active and self.active.path == active, "ConnectionNotActive")
        self.changes.append(self.clock())
        self._end()

    def GetSettings(self, path):
        return "a{sa{sv}}", ({**self.profiles[path], SECURITY: {}},)

    def Save(self, path):
        self._need(not self.card_full, "Settings.Failed")
        self.stored.add(path)

    def Delete(self, path):
        self.stored.remove(path)
        del self.profiles[path]

    def _need(self, condition, error):
        if not condition:
            raise Denied(error)

    def _allow(self, action):
        self._need(action in self.granted, "PermissionDenied")

    def _facts(self, path):
        wireless, security = self.profiles[path][WIRELESS], self.profiles[path].get(SECURITY)
        role = "ap" if wireless.get("mode") == ("s", "ap") else "client"
        return role, wireless["ssid"][1], security["psk"][1] if security else ""

    def _available(self):
        return [path for path in self.profiles if self._facts(path)[1] in self._seen]

    def _begin(self, profile):
        self._end()
        path = f"{ROOT}/ActiveConnection/{next(self._numbers)}"
        self.active = SimpleNamespace(
            path=path, profile=profile, since=self.clock(), up=False, bound=False
        )
        self._spent.add(profile)
        if self._facts(profile)[0] == "ap":
            self._seen, self._scan_ends = [self._facts(profile)[1]], None  # it lists itself

    def _end(self):
        if self.active and self.active.profile not in self.stored:
            del self.profiles[self.active.profile]
        self.active = None

    def _pass_time(self):
        now, link = self.clock(), self.active
        if self._scan_ends and now >= self._scan_ends:
            self._seen, self._scan_ends, self._scans = list(self.air), None, self._scans + 1
        if link:
            role, ssid, password = self._facts(link.profile)
            if role == "ap" or self.air.get(ssid) == password:
                link.up = link.up or now >= link.since + (RISE_S if role == "ap" else JOIN_S)
                link.since = now if link.up else link.since
            elif now >= link.since + (
                LOSS_S if link.up else WRONG_S if ssid in self.air else UNSEEN_S
            ):
                self._end()
        elif fresh := [path for path in self._available() if path not in self._spent]:
            self._begin(fresh[0])
