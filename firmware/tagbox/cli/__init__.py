"""The `tagbox` command: one module for each group of its commands."""

from tagbox.cli.program import main

__all__ = ["main"]
