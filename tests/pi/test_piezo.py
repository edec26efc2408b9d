from tagbox.ui.tunes import TUNES
from tests.pi.pretend.pi import PretendPi

# Plays the tunes that it is given, each from silence, which is when lgpio starts late.
PLAYER = """
import sys, time
from tagbox.config import Config
from tagbox.daemon.wiring import connect
from tagbox.ui.tunes import TUNES
import lgpio

piezo = connect(Config(), None).piezo
for name in sys.argv[1:]:
    piezo.play(TUNES[name])
    while lgpio.tx_busy(piezo._line.get().pin_factory._handle, Config().piezo.pin, lgpio.TX_PWM):
        time.sleep(0.007)
"""


def test_the_real_lgpio_sends_every_cycle_of_clicks_rests_and_the_longest_tune():
    names = ["click"] * 10 + ["tap-3", "win"]
    wanted = sum(round(hz * seconds) for name in names for hz, seconds in TUNES[name] if hz)
    with PretendPi("5") as pi, pi.start("-c", PLAYER, *names) as player:
        assert player.communicate(timeout=60) == ("", None)
        levels = [level for _, level in pi.header.edges[pi.config.piezo.pin]]
    assert (sum(levels), levels[-1]) == (wanted, 0)
