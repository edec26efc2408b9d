"""Hall and reed switches, and the MCP23017 expander that they can hang on."""

from collections.abc import Callable
from math import inf
from random import Random

from tagbox.sim.chips import Clock

SAMPLE_S = (0.027, 0.075)  # the least and most time between a DRV5032FA's samples
BOUNCE_S = 0.003
CHATTER_S = 0.0004

Output = Callable[[], int | None]  # the level that something drives, or None if it floats


class HoleSwitch:
    """A DRV5032, which samples the field and drives both ways, or a reed, which bounces."""

    def __init__(self, clock: Clock, random: Random, full: int) -> None:
        """`full` is the level that it gives under a magnet."""
        self._clock, self._full = clock, full
        self.sample_s = random.uniform(*SAMPLE_S)
        self._phase = random.uniform(0, self.sample_s)
        self._states = (False, False, -inf)  # before and after the last change, and when it shows
        self._rattles_until = -inf
        self.reed = False
        self.plugged = self.answering = True
        self.shorted = False

    def feel(self, magnet: bool) -> None:
        now = self._clock()
        if magnet != self._states[1]:
            wait = 0.0 if self.reed else (self._phase - now) % self.sample_s
            self._states = self._sensed(now), magnet, now + wait
            self.knock()

    def knock(self) -> None:
        """A reed's blades rattle when they move, and when the table is thumped."""
        self._rattles_until = self._clock() + BOUNCE_S

    @property
    def shows_at(self) -> float:
        """When the output follows the last change of field."""
        return self._states[2]

    def output(self) -> int | None:
        if not (self.plugged and self.answering):
            return None
        now = self._clock()
        closed = self._sensed(now)
        if self.reed and now < self._rattles_until:
            closed = int(now / CHATTER_S) % 2 == 0
        if closed or self.shorted:
            return self._full
        return None if self.reed else 1 - self._full

    def _sensed(self, now: float) -> bool:
        before, after, shows_at = self._states
        return after if now >= shows_at else before


# Port A's registers, as they lie after a reset. Port B's follow each.
IODIR, IPOL, IOCON, GPPU, INTF, GPIO, OLAT = 0x00, 0x02, 0x0A, 0x0C, 0x0E, 0x12, 0x14
REGISTERS = 0x16
BANK, SEQOP = 0x80, 0x20


class ExpanderChip:
    def __init__(self, inputs: dict[int, Output], random: Random) -> None:
        """`inputs` go by bit, from GPA0 to GPB7."""
        self._inputs, self._random = inputs, random
        self.answering = True
        self.power_on()

    def power_on(self) -> None:
        self._registers = bytearray(REGISTERS)
        self._registers[IODIR : IODIR + 2] = b"\xff\xff"

    def write(self, address: int, value: int) -> None:
        register = self._register(address)
        if register is None or INTF <= register < GPIO:
            return
        if register & ~1 == IOCON:
            self._registers[IOCON : IOCON + 2] = bytes([value, value])
        else:
            self._registers[OLAT + register % 2 if register >= GPIO else register] = value

    def read(self, address: int, length: int) -> list[int]:
        self._registers[GPIO : GPIO + 2] = bytes([self._port(0), self._port(1)])
        mode = self._registers[IOCON]
        if mode & SEQOP:  # the address stays, or goes to and fro between the ports
            addresses = [address if mode & BANK else address ^ n % 2 for n in range(length)]
        else:
            addresses = list(range(address, address + length))
        registers = map(self._register, addresses)
        return [0 if register is None else self._registers[register] for register in registers]

    def _register(self, address: int) -> int | None:
        if self._registers[IOCON] & BANK:
            address = (address & 0x0F) * 2 + (address >> 4)
        return address if address < REGISTERS else None

    def _port(self, port: int) -> int:
        inputs, inverted, pulled_up, latched = (
            self._registers[register + port] for register in (IODIR, IPOL, GPPU, OLAT)
        )
        levels = pulled_up | self._random.getrandbits(8)  # a floating pin reads anything
        for bit in range(8):
            if (wired := self._inputs.get(8 * port + bit)) and (level := wired()) is not None:
                levels = levels & ~(1 << bit) | level << bit
        return (levels ^ inverted) & inputs | latched & ~inputs
