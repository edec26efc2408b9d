"""The drivers. Each is handed a way to open its bus, and raises `OSError` when a device fails."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, Protocol, TypeVar


class Closable(Protocol):
    def close(self) -> None: ...


_Device = TypeVar("_Device", bound=Closable)


class Handle(Generic[_Device]):
    def __init__(self, opener: Callable[[], _Device]) -> None:
        self._opener = opener
        self.opened: _Device | None = None

    def get(self) -> _Device:
        if self.opened is None:
            self.opened = self._opener()
        return self.opened

    def close(self) -> None:
        device, self.opened = self.opened, None
        if device is not None:
            with suppress(Exception):  # it may be broken already, in any library's way
                device.close()
