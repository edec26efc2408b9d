"""The tabs that games add to the host's page."""

from contextlib import closing

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.api.test_any_game import Tug
from tests.web.served import ServedBox

PAGE = 'export const tabs = { rope: { label: () => "NAME", view: () => "The rope of NAME" } };'


@pytest.fixture
def box(tmp_path, monkeypatch):
    games = []
    for name in ("tug", "heave"):
        (package := tmp_path / f"{name}_phone").mkdir()
        (package / "__init__.py").touch()
        (package / "page.js").write_text(PAGE.replace("NAME", name))
        own = {"rules": replace(Tug.rules, name=name), "phone": package.name}
        games.append(type(name, (Tug,), own))
    monkeypatch.syspath_prepend(tmp_path)
    with closing(ServedBox(tmp_path / "data", games=games)) as served:
        yield served


def test_two_games_tabs_can_have_the_same_id(box, scan):
    page = scan(box.keys.host)
    for name in ("tug", "heave"):
        link = page.get_by_role("link", name=name)
        page.goto(f"http://{box.address}/{link.get_attribute('href')}")
        expect(page.get_by_text(f"The rope of {name}")).to_be_visible()
