"""The reference page says what the source says."""

from pkgutil import iter_modules

from tagbox import api
from tests.api import reference


def test_the_page_is_current():
    current = reference.PAGE.read_text("utf-8") == reference.page()
    assert current, "run `make reference`"


def test_it_leaves_out_no_module():
    assert set(reference.MODULES) == {module.name for module in iter_modules(api.__path__)}
