"""A box on the virtual clock with the real server on loopback, and phones to call it."""

import json
from http.client import HTTPConnection
from threading import RLock
from time import monotonic

from msgspec.structs import replace

from tagbox.board import Button
from tagbox.config import Config, Output
from tagbox.engine.phones import Keys
from tagbox.sensing import Pressed
from tagbox.sim.rig import Rig

PLAYERS = [
    {"name": "Ann", "tint": "red"},
    {"name": "Bob", "tint": "teal"},
    {"name": "Cat", "tint": "yellow"},
]


class ServedBox:
    """Whichever thread holds the lock is the loop."""

    def __init__(self, folder, port=0, on=True, games=None):
        config = Config().simulated()
        sound, phones = replace(config.sound, output=Output.NONE), replace(config.phones, port=port)
        self.rig = Rig(folder, replace(config, sound=sound, phones=phones), games=games)
        self._lock = RLock()
        self._attach()
        if on:
            self.new_codes()

    def _attach(self):
        self._task = self.rig.assembly.phones(self.post)
        self.rig.attach(self._task)

    def post(self, message):
        with self._lock:
            self.rig.post(message)
            self.rig.wait(0)

    def do(self, work):
        with self._lock:
            result = work(self.rig)
            self.rig.do(lambda house: None)
            self.rig.wait(0)
            return result

    def wait(self, seconds):
        self.do(lambda rig: rig.wait(seconds))

    def until(self, done):
        """For what the server's own thread brings about, in real time."""
        ends = monotonic() + 30
        while not done():
            assert monotonic() < ends
            self.wait(0.05)

    def press(self, *buttons):
        for button in buttons:
            self.post(Pressed(button))

    def choose(self, *labels):
        for label in labels:
            scene = self.rig.view.scene
            wanted = [entry.label for entry in scene.entries].index(label)
            self.press(*[Button.RIGHT] * ((wanted - scene.cursor) % len(scene.entries)), Button.GO)

    def new_codes(self, shared=False):
        self.do(lambda rig: rig.box.memory.phone_keys.set(Keys.new(shared)))

    def cut_the_power(self):
        self._task.part.close()
        self.rig.power_off()
        self.rig.power_on()
        self._attach()
        self.wait(0)

    def close(self):
        self._task.part.close()
        self.rig.close()

    @property
    def keys(self):
        return self.rig.orders.phones.keys

    @property
    def address(self):
        return self.rig.house.status.address

    @property
    def state(self):
        return self.rig.host.state

    def phone(self, role=None):
        phone = Phone(self)
        if role:
            assert phone.call("POST", "/api/join", {"code": getattr(self.keys, role)}).status == 200
        return phone


class Phone:
    """Sends what the page would, unless told otherwise."""

    def __init__(self, box):
        self._box = box
        self.cookie = ""

    @property
    def headers(self):
        return {"Origin": f"http://{self._box.address}", "Cookie": self.cookie}

    def call(self, method, path, body=None, **headers):
        if not isinstance(body, bytes | None):
            body = json.dumps(body).encode()
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers = {name: value for name, value in (self.headers | headers).items() if value}
        connection = HTTPConnection(self._box.address, timeout=60)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            response.body = response.read()
        finally:
            connection.close()
        self.cookie = response.headers.get("Set-Cookie", self.cookie).split(";")[0]
        is_json = response.headers.get_content_type() == "application/json" and response.body
        response.json = json.loads(response.body) if is_json else None
        return response
