"""A game box that deals, times and scores TAGS and The Lethe.

`tagbox.api` is the supported Python interface. Every other module is private.
"""

import os

__version__ = "1.1.0"

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
