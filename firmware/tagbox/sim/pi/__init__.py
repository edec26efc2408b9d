"""A pretend Pi: the emulated chips behind Linux's own device files, for another process to use.

That process is the unmodified `tagbox` command on the real device libraries. It needs Linux.
"""
