"""The box in real time: a thread for the loop, one for each part, and the screen on the main."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic, sleep

from tagbox.daemon.machine import Machine, Task
from tagbox.daemon.panel import Front
from tagbox.daemon.systemd import Notifier
from tagbox.engine.menus.settings import Ending, Halted
from tagbox.engine.view import View
from tagbox.parts import NEVER, Health, Message


class Wakeup:
    """Wakes one sleeping thread. Safe to ring from anywhere, a signal handler included."""

    def __init__(self) -> None:
        self._rings: SimpleQueue[None] = SimpleQueue()

    def ring(self) -> None:
        self._rings.put(None)

    def wait(self, until: float) -> None:
        with suppress(Empty):
            self._rings.get(timeout=seconds_until(until))
            while not self._rings.empty():
                self._rings.get()


def seconds_until(moment: float) -> float | None:
    return None if moment == NEVER else max(0.0, moment - monotonic())


class Worker(Thread):
    """A part that raises has a bug. Its thread ends, and the daemon exits to be started afresh."""

    def __init__(self, task: Task, view: View, post: Callable[[Message], None]) -> None:
        super().__init__(name=task.name, daemon=True)
        self.task = task
        self.bell = Wakeup()
        self.busy_since = NEVER
        self._orders = task.orders(view)
        self._post = post
        self._stopping = False

    def follow(self, view: View) -> None:
        orders = self.task.orders(view)
        if orders != self._orders:
            self._orders = orders
            self.bell.ring()

    def stop(self) -> None:
        self._stopping = True
        self.bell.ring()

    def run(self) -> None:
        while not self._stopping:
            self.busy_since = now = monotonic()
            news, due = self.task.part.step(now, self._orders)
            self.busy_since = NEVER
            for message in news:
                self._post(message)
            if due > monotonic():
                self.bell.wait(due)
        self.task.part.close()


STUCK_S = 10.0
FAREWELL_S = 1.5  # SIGTERM must end the process within 2 s
HEALTH_CHECK_S = 1.0
SWITCH_INTERVAL_S = 0.0005  # the longest that one busy thread may keep Python from another
HEAD_START_S = 0.0006  # about what a part takes to act on a new view
_THRESHOLDS = gc.get_threshold()


class Daemon:
    def __init__(
        self, machine: Machine, front: Front, power_off: Callable[[], bool] | None = None
    ) -> None:
        """Without `power_off`, shutting down only ends the program."""
        self.machine = machine
        self.view = machine.box.view()
        self._front = front
        self._power_off = power_off
        self._inbox: SimpleQueue[tuple[float, Message] | None] = SimpleQueue()
        self._bell = Wakeup()
        self._stopping = False
        self._loop = Thread(target=self._run_loop, name="loop", daemon=True)
        self._looped = monotonic()
        tasks = [*machine.tasks, machine.phones(self.post)]
        self._workers = [Worker(task, self.view, self.post) for task in tasks]
        self._disk = next(worker for worker in self._workers if worker.task is machine.disk)

    def post(self, message: Message) -> None:
        """Hand a message to the loop, from any thread."""
        self._inbox.put((monotonic(), message))

    def stop(self) -> None:
        self._stopping = True
        self._bell.ring()

    def run(self) -> int:
        """Run until stopped, and return the exit status. It must have the main thread."""
        sys.setswitchinterval(SWITCH_INTERVAL_S)
        notifier, threads = Notifier(), [self._loop, *self._workers]
        with stopping_on_signals(self.stop):
            # The first frame goes up before the parts compete for the processor.
            self._front.step(monotonic(), self.view)
            notifier.beat(monotonic(), self._front.shown)
            for thread in threads:
                thread.start()
            try:
                while not (self._stopping or self._front.closed):
                    if not all(thread.is_alive() for thread in threads):
                        return 1
                    now = monotonic()
                    due = self._front.step(now, self.view)
                    beat = notifier.beat(now, self._front.shown, self._well(now))
                    if self.machine.house.halted:
                        self._halt()
                    self._bell.wait(min(due, beat, now + HEALTH_CHECK_S))
                return 0
            finally:
                notifier.send("STOPPING=1")
                self._wind_up()

    def _halt(self) -> None:
        """On the main thread, so that the system's SIGTERM cannot overtake its answer."""
        if self._power_off and not self._power_off():
            self.machine.house.halted = False
            self.post(Halted(Ending.REFUSED))
        else:
            self.post(Halted(Ending.POWERING_OFF if self._power_off else Ending.PROGRAM_ONLY))
            self.stop()

    def _well(self, now: float) -> bool:
        """A slow disk is no reason to restart; any other thread that hangs is."""
        busy = (worker.busy_since for worker in self._workers if worker is not self._disk)
        return now - min(self._looped, *busy) < STUCK_S

    def _wind_up(self) -> None:
        ends = monotonic() + FAREWELL_S
        self._inbox.put(None)
        self._loop.join(FAREWELL_S / 3)
        for worker in self._workers:
            worker.stop()
        self._front.step(monotonic(), self.view)
        for worker in self._workers:
            worker.join(max(0.0, ends - monotonic()))
        if self.machine.house.halted:
            sleep(max(0.0, ends - monotonic()))  # for the last page to be read
        self._front.close()

    def _run_loop(self) -> None:
        box = self.machine.box
        while True:
            self._looped = monotonic()
            # Waiting messages go first: a lift made in time beats a deadline noticed late.
            with suppress(Empty):
                due = min(box.due(), self._looped + STUCK_S / 2)
                letter = self._inbox.get(timeout=seconds_until(due))
                while letter:
                    self._deliver(*letter)
                    letter = self._inbox.get_nowait()
                self._publish()
                return
            box.advance(monotonic())
            self._publish()

    def _deliver(self, at: float, message: Message) -> None:
        if isinstance(message, Health):
            print(
                f"{message.part}: {message.fault or 'working again'}", file=sys.stderr, flush=True
            )
        self.machine.box.receive(message, at)

    def _publish(self) -> None:
        """Threads woken together fight over Python, so: the rings, the other parts, the screen."""
        view = self.machine.box.view()
        if changed := view != self.view:
            self._tell_parts(view)
        if self.machine.store.pending:
            self._disk.bell.ring()
        if changed:
            sleep(HEAD_START_S)
            self.view = view
            self._bell.ring()

    def _tell_parts(self, view: View) -> None:
        if view.racing != self.view.racing:
            _hold_full_collections(view.racing)
        first, *others = self._workers
        first.follow(view)
        sleep(HEAD_START_S)
        for worker in others:
            worker.follow(view)


def _hold_full_collections(held: bool) -> None:
    """One stops every thread for tens of milliseconds, which is fine between turns."""
    gc.set_threshold(*_THRESHOLDS[:2], 1_000_000 if held else _THRESHOLDS[2])


@contextmanager
def stopping_on_signals(stop: Callable[[], None]) -> Iterator[None]:
    """SDL leaves a signal alone if it already has a handler, so enter this before opening it."""
    signals = (signal.SIGTERM, signal.SIGINT)
    before = [signal.signal(number, lambda *_: stop()) for number in signals]
    try:
        yield
    finally:
        for number, handler in zip(signals, before, strict=True):
            signal.signal(number, handler)
