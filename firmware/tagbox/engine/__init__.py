"""The loop and what it knows: messages in, orders out."""
