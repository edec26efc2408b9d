"""Checks the Pi's set-up and every part, and says how to mend each fault."""
