"""The clumsy moves, by what the sensors feel of them."""

from itertools import combinations, pairwise
from math import acos, degrees, dist, hypot, pi
from random import Random
from statistics import fmean, pstdev

import pytest

from tagbox.board import HOLES, Colour, Hole
from tagbox.config import Config
from tagbox.errors import Illegal
from tagbox.sim import motion
from tagbox.sim.hands import POUR_S, after, together
from tagbox.sim.table import EARTH, MARBLES, Table
from tests.sensing.rig import Clock
from tests.sim.slips import ClumsyHands

LAYOUT = {hole: marble.colour for hole, marble in zip(HOLES, MARBLES, strict=True)}
STEP_S = 0.002


class Bench:
    def __init__(self, seed=0, graded=False):
        self.clock = Clock()
        self.table = Table(Config(), self.clock, seed, graded=graded)
        self.hands = ClumsyHands(self.table)

    def strength(self, hole):
        return dist(self.table.field(hole), EARTH)

    def watch(self, hole, moves):
        """The field there, every `STEP_S` for as long as the moves take."""
        seen, due = [], self.clock.now
        for seconds in moves:
            due += seconds
            while self.clock.now + STEP_S <= due:
                self.clock.sleep(STEP_S)
                seen.append(self.strength(hole))
        return seen


@pytest.fixture
def bench():
    return Bench()


def test_each_marble_has_its_own_disc_and_a_graded_one_its_colours_size():
    uniform, graded = Bench().table, Bench(graded=True).table
    assert {uniform.disc(marble).diameter for marble in MARBLES} == {12}
    assert [graded.disc(marble).diameter for marble in MARBLES] == [12] * 12 + [10] * 5 + [8] * 3
    assert len({graded.disc(marble) for marble in MARBLES}) == 20
    assert graded.disc(MARBLES[0]) == uniform.disc(MARBLES[0]) != Bench(1).table.disc(MARBLES[0])


def test_a_spare_is_one_more_marble_on_this_table_only(bench):
    spare = bench.table.add_spare(Colour.BLACK)
    assert spare.uid not in {marble.uid for marble in MARBLES}
    assert (len(bench.hands.loose(Colour.BLACK)), Bench().table.marbles) == (4, MARBLES)


def test_hands_work_side_by_side():
    def hand(*waits):
        yield from waits

    assert list(together(hand(1, 3), after(2, hand(1)), hand())) == [1, 1, 1, 1]


@pytest.mark.parametrize("seed", range(3))
def test_a_pour_fills_the_board_within_two_seconds(seed):
    bench = Bench(seed, graded=True)
    assert 1 < sum(bench.hands.pour(LAYOUT)) <= POUR_S
    assert {hole: marble.colour for hole, marble in bench.table.seated.items()} == LAYOUT
    assert not bench.table.moving


def test_a_pour_cannot_use_more_marbles_than_there_are(bench):
    with pytest.raises(Illegal, match="Every black marble"):
        list(bench.hands.pour(dict.fromkeys(HOLES[:4], Colour.BLACK)))


def swing(before, after):
    return degrees(acos(1 - dist(before.axis, after.axis) ** 2 / 2))


@pytest.mark.parametrize(("height", "seconds", "least"), [(3, 0.049, 0.55), (15, 0.111, 0.11)])
def test_a_hop_takes_as_long_as_gravity_says_and_turns_the_marble(bench, height, seconds, least):
    bench.hands.put(Hole.C2, MARBLES[0])
    dips, swings = [], []
    for _ in range(40):
        before, strength = bench.table.magnet(MARBLES[0]), bench.strength(Hole.C2)
        seen = bench.watch(Hole.C2, bench.hands.hop(Hole.C2, height))
        assert len(seen) * STEP_S == pytest.approx(seconds, abs=STEP_S)
        dips.append(min(seen) / strength)
        swings.append(swing(before, bench.table.magnet(MARBLES[0])))
    assert fmean(dips) == pytest.approx(least, rel=0.3)
    assert fmean(swings) == pytest.approx(90, abs=25)
    assert bench.table.seated == {Hole.C2: MARBLES[0]}


def test_a_twist_turns_the_magnet_smoothly_and_leaves_it_seated(bench):
    bench.hands.put(Hole.C2, MARBLES[0])
    before, fields = bench.table.magnet(MARBLES[0]), [bench.table.field(Hole.C2)]
    for seconds in bench.hands.twist(Hole.C2, 90, 5):
        for _ in range(100):
            bench.clock.sleep(seconds / 100)
            fields.append(bench.table.field(Hole.C2))
            assert bench.table.seated == {Hole.C2: MARBLES[0]}
    assert swing(before, bench.table.magnet(MARBLES[0])) == pytest.approx(90)
    assert all(0.01 < dist(*pair) < 0.12 for pair in pairwise(fields))
    assert bench.table.field(Hole.C2) == pytest.approx(fields[-1])
    assert not bench.table.moving


def test_a_marble_set_down_by_hand_is_much_the_same_way_up(bench):
    bench.hands.put(Hole.C2, MARBLES[0])
    swings = []
    for _ in range(20):
        before = bench.table.magnet(MARBLES[0])
        bench.watch(Hole.C2, bench.hands.take(Hole.C2))
        bench.watch(Hole.C2, bench.hands.place(Hole.C2, MARBLES[0]))
        swings.append(swing(before, bench.table.magnet(MARBLES[0])))
    assert 3 < fmean(swings) < 30


def test_weakness_and_warmth_tell_on_a_carried_marble_too():
    sound, weak = Bench(), Bench()
    weak.table.weaken(MARBLES[0], 0.2)
    weak.table.warm_to(25)
    for bench in (sound, weak):
        bench.table.carry(MARBLES[0], motion.staying(motion.above(Hole.A1, 5)))
    assert weak.strength(Hole.A1) == pytest.approx(sound.strength(Hole.A1) * 0.8 * 0.95)


def test_a_bowl_stands_on_the_plate_unless_a_marble_is_in_its_way():
    x, y, _ = motion.above(Hole.C2)
    heights = [motion.bowl_at(x, y, full)[2] for full in ([], [Hole.B1], [Hole.B2], [Hole.C2])]
    assert heights == [-7, -7, 11, 11]
    heap = motion.heap(20, Random(0))
    assert min(dist(*pair) for pair in combinations(heap, 2)) > 21.99
    assert min(z for _, _, z in heap) == 13


def test_a_bowl_is_felt_until_it_is_taken_away_but_a_marble_from_it_stays(bench):
    bench.watch(Hole.C2, bench.hands.set_bowl(Hole.C2, MARBLES[:8]))
    assert bench.strength(Hole.C2) > 0.1
    assert not bench.table.moving
    bench.hands.put(Hole.E4, MARBLES[0])
    bench.watch(Hole.C2, bench.hands.take_bowl())
    assert bench.strength(Hole.C2) < 0.01 < 2 < bench.strength(Hole.E4)


def test_a_swept_marble_is_felt_by_the_holes_that_it_rolls_past(bench):
    bench.hands.put(Hole.C1, MARBLES[0])
    seen = bench.watch(Hole.C2, bench.hands.sweep([Hole.C1]))
    assert max(seen) > 1.35
    assert (bench.table.seated, bench.strength(Hole.C2)) == ({}, 0)


def test_a_knocked_marble_ends_in_the_next_hole(bench):
    bench.hands.put(Hole.B3, MARBLES[0])
    assert 0.1 < sum(bench.hands.knock(Hole.B3, Hole.A3)) < 0.35
    assert bench.table.seated == {Hole.A3: MARBLES[0]}


def test_a_white_marble_in_a_fist_reads_like_a_black_one_but_shakes():
    bench = Bench(graded=True)
    held = bench.watch(Hole.C2, bench.hands.hover(Hole.C2, MARBLES[:1], 1, height=6))[100:-100]
    assert 0.9 < fmean(held) < 2.4
    assert pstdev(held) > 0.05
    assert bench.strength(Hole.C2) == 0


def test_the_chip_reports_a_marble_in_flight(bench):
    chip = bench.table.sensors[Hole.A1]
    for register, value in ((0x00, 0x14), (0x02, 0x70), (0x01, 0x12)):
        chip.write(register, value)
    bench.hands.put(Hole.A1, MARBLES[0])
    next(bench.hands.take(Hole.A1, 2.0))
    for _ in range(4):
        bench.clock.sleep(0.1)
        data = bytes(chip.read(0x12, 6))
        read = [int.from_bytes(data[n : n + 2], signed=True) / 819.2 for n in (0, 2, 4)]
        assert dist(read, chip.output(bench.table.field(Hole.A1))) < 0.12
    assert 0.5 < bench.strength(Hole.A1) < 3


def test_a_phone_and_a_creeping_field_stay_until_they_are_taken_away(bench):
    list(bench.hands.lay_phone(Hole.B2))
    assert bench.strength(Hole.B2) > 0.2
    bench.hands.take_phone()
    seen = bench.watch(Hole.D3, bench.hands.creep(Hole.D3, 2.0, 2))
    assert seen == sorted(seen)
    assert (seen[0], seen[-1]) == pytest.approx((0.25, 2.0), rel=0.05)
    bench.hands.end_creep()
    assert bench.strength(Hole.B2) == bench.strength(Hole.D3) == 0


def test_turning_and_warming_move_the_baselines(bench):
    def shifts(change):
        before = bench.table.baselines()
        change()
        now = bench.table.baselines()
        return [[a - b for a, b in zip(now[h], before[h], strict=True)] for h in HOLES]

    turned = shifts(lambda: bench.table.face(pi))
    assert fmean(hypot(*shift) for shift in turned) == pytest.approx(2 * EARTH[0], rel=0.1)
    warmed = shifts(lambda: bench.table.warm_to(15))
    assert 0.13 < max(abs(axis) for shift in warmed for axis in shift) <= 0.15
