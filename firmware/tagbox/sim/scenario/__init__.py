"""Plays the simulated box from a text file: docs/scenarios.md."""
