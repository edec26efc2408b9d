"""The loop and the menus: messages in, one immutable view out."""
