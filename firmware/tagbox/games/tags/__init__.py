"""TAGS: name something that fits the topic and the letter, and take the marble.

Start at game.py. The rules are pure functions in rules/, host.py feeds them marbles and buttons,
scene.py says what may be seen, and screens/ and phone/ show it. Topics come from packs/.
"""
