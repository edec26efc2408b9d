"""Puts the emulated PN532 on a pseudo-terminal, where any serial program can reach it."""

import os
import select
import time
from contextlib import contextmanager
from random import Random
from threading import Event, Thread

import pytest

from tagbox.sim.chips.nfc import NfcChip


@contextmanager
def reader_on_a_pty():
    tty = pytest.importorskip("tty")
    chip, done = NfcChip(time.monotonic, Random(0)), Event()
    ours, theirs = os.openpty()
    tty.setraw(theirs)

    def relay():
        while not done.is_set():
            if select.select([ours], [], [], 0.002)[0]:
                chip.write(os.read(ours, 512))
            os.write(ours, chip.read(512))

    thread = Thread(target=relay)
    thread.start()
    try:
        yield chip, os.ttyname(theirs)
    finally:
        done.set()
        thread.join()
        os.close(ours)
        os.close(theirs)
