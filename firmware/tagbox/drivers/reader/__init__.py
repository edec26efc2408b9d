"""The readers of marbles' tags."""
