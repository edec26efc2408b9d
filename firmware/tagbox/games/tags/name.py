"""What this game is called. To make a game of your own, copy the folder and change `NAME`.

Its stored games and settings, its phone routes, pictures, icons and command all follow the name.
Topic packs are the family's, so every copy deals from the same ones.
"""

NAME = "tags"  # lower-case letters, and the same as the game's entry point
TITLE = NAME.upper()
# The original has `tagbox pack` and /api/host/packs, so a copy puts its name in front of those.
PACKS_PREFIX = "" if TITLE == "TAGS" else f"{NAME}-"
PACK_COMMAND = f"{PACKS_PREFIX}pack"
