"""The measurements of `tagbox bench`. They read /proc, so they need Linux."""
