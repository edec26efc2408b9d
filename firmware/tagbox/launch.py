"""From a config to a daemon on the box's own screen. The simulator loads only if it is needed."""

import math
import os
from functools import partial
from pathlib import Path
from random import Random
from time import monotonic
from typing import Any

from tagbox.config import Config, Mode
from tagbox.daemon import Daemon
from tagbox.daemon.assembly import Assembly
from tagbox.daemon.keys import Keys
from tagbox.daemon.panel import BoxScreen
from tagbox.daemon.systemd import is_the_service, power_off
from tagbox.daemon.touch import Finger
from tagbox.daemon.wiring import wire
from tagbox.drivers.wifi import NetworkManager, system_bus
from tagbox.ui.screen import Screen


def daemon_for(
    config: Config, folder: Path, *, sim: bool = False, autoplay: bool = False, **options: Any
) -> Daemon:
    """A `sim` needs no screen, and never powers the computer off. `options` are `Assembly`'s."""
    switch_off = power_off if is_the_service() and not sim else None
    remote = None

    def log(move: str) -> None:
        try:
            print(move, flush=True)
        except OSError:  # nobody is reading any more
            daemon.stop()

    if Mode.SIMULATED not in config.modes.values():
        assembly = Assembly(config, folder, wire(config, None), monotonic(), **options)
    else:
        from tagbox.sim.players import players_of
        from tagbox.sim.remote import Remote
        from tagbox.sim.rig import LiveRig, has_graded_marbles

        rig = LiveRig(config, folder, has_graded_marbles(folder), **options)
        if autoplay:
            rig.seat(players_of(None)(rig.hands, Random(), log=log, games=math.inf))
        assembly, remote = rig.assembly, Remote(rig.hands, rig.assembly.games)
    if switch_off and os.environ.get("USER") == "tagbox":  # and so not a unit of somebody's own
        assembly.tasks.append(assembly.wifi(NetworkManager(system_bus)))
    front = BoxScreen(config.screen.rotation, sim, remote)
    daemon = Daemon(assembly, front, switch_off)
    front.make_screen = partial(Screen, games=assembly.games, report=daemon.post)
    front.finger = Finger(daemon.post)
    if config.buttons.mode is not Mode.SIMULATED:  # those have the remote's keys
        front.keys = Keys(daemon.post)
    front.on_opening = assembly.sound.screen_opened.set
    if remote:
        remote.post = daemon.post
    return daemon
