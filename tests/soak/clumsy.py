"""How often a clumsy table fools the box: `make clumsy`, or `python -m tests.soak.clumsy -h`.

Each seed is another box. It goes through the first-start guide, and is switched on again on a
warmer or colder day. It is then poured, played for some rounds, and poured again.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from msgspec import Struct, field

from tagbox.games.tags.game import FIRST_GAME
from tagbox.games.tags.rules.setup import Setup, Times
from tests.engine.maker import Maker, NewBox
from tests.soak.clumsy_family import HARMLESS, ClumsyFamily, Stuck

SHORT_TURNS = Setup(FIRST_GAME.sides, times=Times(sand=6_000, handover=2_000, tally=2_000))
ANOTHER_DAY_K = 10
REPORT_EVERY = 20  # boxes, so that a run that is cut short still gives figures
NEW, PLAYED, IN_PLAY = "after the guide", "after the rounds", "in play"
# With uniform marbles, these look just like an answer and an objection, or like a plain sweep.
BEYOND_SENSORS = {
    "knocked into the next hole, another colour",
    "returned to the wrong hole, another colour",
    "sweep, put back in each other's holes",
}


class Findings(Struct):
    tally: Counter = field(default_factory=Counter)
    waits: list = []
    troubles: list = []

    def __add__(self, other):
        return Findings(
            self.tally + other.tally, self.waits + other.waits, self.troubles + other.troubles
        )

    def kinds(self, what):
        keys = (key for key in self.tally if isinstance(key, tuple) and key[0] == what)
        return Counter({key[1]: self.tally[key] for key in keys})


def soak(seed, graded, pours, rounds):
    began, random = process_time(), Random(f"{seed} family")
    with (
        TemporaryDirectory() as folder,
        closing(NewBox(Path(folder), seed=seed, graded=graded)) as rig,
    ):
        Maker(rig).go_through_the_guide()
        rig.wait(1)
        rig.power_off()
        rig.table.warm_to(random.uniform(-ANOTHER_DAY_K, ANOTHER_DAY_K))
        rig.power_on()
        rig.wait(5)
        rig.do(lambda house: rig.machine.box.games["tags"].start(SHORT_TURNS))
        family, troubles = ClumsyFamily(rig, random), []
        try:
            if rig.house.graded != graded:
                raise Stuck("the guide mistook the set")
            for _ in range(pours):
                family.fill(NEW)
            for _ in range(rounds):
                family.fill(IN_PLAY)
                family.play_round()
            for _ in range(pours):
                family.fill(PLAYED)
        except Stuck as stuck:
            troubles.append(f"stuck at {rig.now:.1f} s: {stuck}")
        troubles = [f"box {seed}: {each}" for each in (*troubles, *map(repr, rig.bugs))]
    family.tally.update(boxes=1, seconds=process_time() - began)
    return Findings(family.tally, family.waits, troubles)


def figures(found, graded):
    """Each figure's name, value and target, and whether it is met: None if it has no target."""
    tally = found.tally
    boards, rounds = sum(tally[when] for when in (NEW, IN_PLAY, PLAYED)), tally["rounds"]
    wrong, silent = tally["wrong boards"], found.kinds("wrong in silence")
    yield "Boxes stuck, or with a bug", len(found.troubles), "0", not found.troubles
    yield from ((f"  {trouble}", "", "", None) for trouble in found.troubles)
    if graded:
        for when, target in ((NEW, 0.9), (PLAYED, 0.97)):
            share = tally[when, "no tap"] / max(tally[when], 1)
            value = f"{share:.1%} of {tally[when]}"
            yield f"Poured boards that need no tap, {when}", value, f"{target:.0%}", share >= target
        slowest = max(found.waits, default=float("inf"))
        yield "Last marble to topics, at the slowest", f"{slowest:.2f} s", "1 s", slowest <= 1
    name = "Boards with a colour silently wrong"
    yield name, f"{wrong} of {boards}", "5 in 10,000", wrong <= boards * 5 / 10_000
    name, value = "Rounds scored wrong with no alert", f"{silent.total()} of {rounds}"
    if graded:
        yield name, value, "2 in 2,000", silent.total() <= rounds * 2 / 2_000
    else:
        yield name, value, "only *", silent.keys() <= BEYOND_SENSORS
    yield from _by_kind(found, silent, starred=() if graded else BEYOND_SENSORS)
    alerted, needless = found.kinds("wrong after an alert"), found.kinds("needless alerts")
    yield "Rounds scored wrong after an alert", f"{alerted.total()} of {rounds}", "", None
    yield from _by_kind(found, alerted)
    harmless = sum(tally["moves", kind] for kind in HARMLESS)
    yield "Alerts on harmless moves", f"{needless.total()} of {harmless}", "", None
    yield from _by_kind(found, needless)
    yield "Columns left bare with no alert, and mended unasked", tally["bare columns"], "", None


def _by_kind(found, counts, starred=()):
    for kind, count in counts.most_common():
        made = found.tally["moves", kind]
        yield (
            f"  {kind}{' *' * (kind in starred)}",
            f"{count} of {made}" if made else count,
            "",
            None,
        )


def report(found, graded, boxes):
    marbles, tally = "graded" if graded else "uniform", found.tally
    done = f"{tally['boxes']} of {boxes} boxes with {marbles} marbles"
    print(f"\n{done}, in {tally['seconds']:.0f} s of processor time")
    for name, value, target, met in figures(found, graded):
        verdict = {True: "met", False: "MISSED", None: ""}[met]
        print(f"{name:54}{value:>16}  {target:12}{verdict}".rstrip(), flush=True)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--graded", type=int, default=200, help="boxes with graded marbles")
    parser.add_argument("--uniform", type=int, default=30, help="boxes with uniform ones")
    parser.add_argument("--pours", type=int, default=20, help="before the rounds, and again after")
    parser.add_argument("--rounds", type=int, default=10, help="on each box, each with its pour")
    parser.add_argument("--seed", type=int, default=0, help="of the first box")
    parser.add_argument("--jobs", type=int, help="processes; by default, one for each core")
    args, missed = parser.parse_args(), False
    for graded, boxes in ((True, args.graded), (False, args.uniform)):
        if not boxes:
            continue
        one = partial(soak, graded=graded, pours=args.pours * graded, rounds=args.rounds)
        with ProcessPoolExecutor(args.jobs) as pool:
            totals = accumulate(pool.map(one, range(args.seed, args.seed + boxes)))
            for done, found in enumerate(totals, 1):
                if done % REPORT_EVERY == 0 or done == boxes:
                    report(found, graded, boxes)
        missed |= any(met is False for *_, met in figures(found, graded))
    print("\n* No sensor could tell it from a proper move.")
    return missed


if __name__ == "__main__":
    sys.exit(main())
