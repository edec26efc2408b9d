"""Pearls: lift a marble to find a pearl, or to learn how many lie around it."""
