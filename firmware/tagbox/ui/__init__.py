"""A view becomes a screen, ring pixels and sounds."""
