"""The real daemon as systemd's service, with one game and little patience.

It prints the title of each screen, presses the next of the buttons in its arguments, and shuts
down when none is left.
"""

import os
import sys
from pathlib import Path

from tagbox import hangs, plugins
from tagbox.board import Button
from tagbox.config import Config, Mode
from tagbox.launch import daemon_for
from tagbox.sensing import Pressed

folder, *buttons = sys.argv[1:]
if os.environ["HOW"] != "slow":
    os.environ |= {"SYSTEMD_EXEC_PID": str(os.getpid()), "NOTIFY_SOCKET": f"{folder}/nobody"}
if patience := float(os.environ["PATIENCE"]):
    import tagbox.api.game, tagbox.api.menus, tagbox.ui.home  # noqa: E401, F401, I001 (not timed)

    hangs.START_S = hangs.PLAY_S = patience
plugins.names = lambda group, names=plugins.names: (
    ["hanging"] if group == plugins.GAMES else names(group)
)
config = Config()
for part in config.modes:
    config = config.with_mode(Mode.ABSENT, part)
daemon, seen = daemon_for(config, Path(folder), sim=True), []
draw = daemon._front.step


def step(now, frame):
    due = draw(now, frame)
    if [frame.scene] != seen[-1:]:
        seen.append(frame.scene)
        print(getattr(frame.scene, "title", "Home"), flush=True)
        if buttons:
            daemon.post(Pressed(Button[buttons.pop(0)]))
        else:
            daemon.stop()
    return due


daemon._front.step = step
sys.exit(daemon.run())
