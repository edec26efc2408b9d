"""The TOML file that says how a box is built. Each section's class is in `sections`."""

from tagbox.config.sections import SYSTEM_FILE, Config, FieldGridConfig, Mode, Output, find, load

__all__ = ["SYSTEM_FILE", "Config", "FieldGridConfig", "Mode", "Output", "find", "load"]
