"""The starter board: switches, four buttons and a TV."""

from tagbox.board import HOLES
from tagbox.config import Config, Mode, Output
from tagbox.config.sections import BoxConfig, SoundConfig
from tagbox.drivers.grid.gpio import GpioConfig


def starter_config():
    pins = [pin for pin in range(2, 28) if pin not in Config().buttons.pins.values()]
    grid = GpioConfig(driver="gpio", holes=dict(zip(HOLES, pins, strict=False)))
    config = Config(grid, sound=SoundConfig(Output.NONE), box=BoxConfig(turntable=False))
    return config.with_mode(Mode.ABSENT, "reader", "rings", "piezo").simulated()
