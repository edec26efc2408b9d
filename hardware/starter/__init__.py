"""The starter board: Hall switches under foamboard, wired straight to the Pi."""
