"""What this game is called. To make a game of your own, copy the folder and change `NAME`.

Its stored games and settings, its scenarios, phone routes, pictures and icons all follow the name.
"""

NAME = "lethe"  # lower-case letters, and the same as the game's entry point
