"""Plays the simulated box from a text file: docs/developers/scenarios.md."""
