import os

import pytest

from tests.pi.pretend.pi import missing


@pytest.fixture(autouse=True)
def _a_computer_that_can_pretend():
    if reason := missing():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
