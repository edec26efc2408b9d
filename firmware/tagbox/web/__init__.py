"""The phone page, and the server behind it."""

from tagbox.web.part import BoxAccess, PhonePage, ServerLink

__all__ = ["BoxAccess", "PhonePage", "ServerLink"]
