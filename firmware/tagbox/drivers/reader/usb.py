"""A USB reader that types each tag's number, as a keyboard would."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from tagbox.config.sections import Mistake, Needs, ReaderConfig, Text
from tagbox.drivers.reader.protocol import Reader
from tagbox.drivers.reader.unasked import UnaskedReader
from tagbox.drivers.wires import Keyboard, KeyEvent, LazyDevice, ReaderWires

BY_ID = "/dev/input/by-id/"

# From linux/input-event-codes.h. A code is a key's place, so the system's layout plays no part.
EV_SYN, EV_KEY, SYN_DROPPED, DOWN = 0, 1, 3, 1
ENDS = (28, 96, 15)  # Enter, the keypad's Enter, and Tab
DIGITS = {
    **dict(zip(range(2, 12), "1234567890", strict=True)),
    **dict(zip((82, 79, 80, 81, 75, 76, 77, 71, 72, 73), "0123456789", strict=True)),
    **dict(zip((30, 48, 46, 32, 18, 33), "ABCDEF", strict=True)),
    16: "A",  # Q's key, from a reader that is set to AZERTY, which moves no other digit
}
LENGTHS = range(6, 33)
PAUSE_S = 0.15  # ends a number, for the models that type no Enter


class UsbConfig(ReaderConfig, frozen=True):
    port: Text | None = None  # nothing tells a reader from a keyboard, so the maker must

    def needs(self) -> Needs:
        return Needs(groups=("input",))

    def check(self) -> None:
        if self.port and not self.port.startswith(BY_ID):
            harm = f"must be in {BY_ID}: any other name can pass to a real keyboard"
            raise Mistake("reader.port", f"{harm}. Remove it, and `tagbox doctor` lists them.")

    def connect(self, wires: ReaderWires) -> Reader:
        return UsbReader(lambda: wires.keyboard(self._named()))

    def _named(self) -> str:
        if self.port is None:
            found = " or ".join(f'"{path}"' for path in sorted(Path(BY_ID).glob("*-event-kbd")))
            hint = f"It may be {found}" if found else "Nothing that types is plugged in"
            raise OSError(f"the reader, since reader.port does not name it. {hint}")
        return self.port


class UsbReader(UnaskedReader):
    look_s = 0.015  # Linux keeps 64 events, and a quick model types 66 in 22 ms

    def __init__(self, grab: Callable[[], Keyboard]) -> None:
        super().__init__()
        self._keyboard = LazyDevice(grab)
        self._typed: str | None = None  # None: the start of this number was missed
        self._typed_at: float | None = None

    def open(self) -> None:
        self._keyboard.get()

    def hear(self, now: float, stale: bool) -> list[str]:
        numbers = []
        if self._typed_at is None:
            self._typed_at = now
        for event in self._events():
            self._typed_at = now
            if (event.type, event.code) == (EV_SYN, SYN_DROPPED):
                self._typed = None
            elif (event.type, event.value) != (EV_KEY, DOWN):
                continue
            elif event.code in ENDS:
                numbers += self._finish()
            elif self._typed is not None:
                self._typed += DIGITS.get(event.code, "")
        if stale and self._typed:
            self._typed = None
        if now - self._typed_at >= PAUSE_S:
            numbers += self._finish()
        return numbers

    def release(self) -> None:
        self._typed = self._typed_at = None
        self._keyboard.close()

    def _events(self) -> Iterator[KeyEvent]:
        keyboard = self._keyboard.get()
        with suppress(BlockingIOError):
            while True:
                yield from keyboard.read()

    def _finish(self) -> list[str]:
        typed, self._typed = self._typed or "", ""
        return [typed] if len(typed) in LENGTHS and typed.strip("0") else []
