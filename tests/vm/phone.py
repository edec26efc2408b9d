"""What the Wi-Fi stage's phone does, inside the virtual machine: phone.py ACTION [ARGUMENT]...

Its secrets come through the environment, so that the process list shows only the box's leaks.
"""

import json
import os
import sys
from pathlib import Path
from urllib.request import HTTPCookieProcessor, Request, build_opener


def codes():
    """Print what the box's screen shows: its own network, that one's password, the host's code."""
    from tagbox.engine.phones import Keys
    from tagbox.engine.wifi import hotspot_of
    from tagbox.store import read_setting

    keys = read_setting(Path("/var/lib/tagbox"), "phones.keys", Keys | None, None)
    if keys is None:
        sys.exit("Phones are off.")
    print(hotspot_of(keys).name, hotspot_of(keys).password, keys.host)


def _as_host(address):
    browser, site = build_opener(HTTPCookieProcessor()), f"http://{address}:8080"

    def call(path, body=None):
        request = Request(site + path, body and json.dumps(body).encode(), {"Origin": site})
        return browser.open(request, timeout=60).read().decode()

    assert "app.js" in call("/")
    call("/api/join", {"code": os.environ["CODE"]})
    return call


def get(address, path):
    print(_as_host(address)(path))


def move(address):
    call, name = _as_host(address), os.environ["NAME"]
    nearby = json.loads(call("/api/host/wifi"))["nearby"]
    assert name in nearby, nearby
    print(call("/api/host/wifi", {"name": name, "password": os.environ["PASSWORD"]}))


{"codes": codes, "get": get, "move": move}[sys.argv[1]](*sys.argv[2:])
