import pytest

from tests.soak.monkey import romp


@pytest.mark.parametrize("seed", range(5))  # each starts in another language
def test_a_monkey_finds_no_crash_no_trap_and_no_unexplained_score(seed):
    assert romp(seed, moves=600)["audits"] > 0
