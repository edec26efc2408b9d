import pytest

from tagbox.board import Colour
from tagbox.parts import Health, PartName
from tagbox.sensing import Tapped
from tagbox.sim.table import MARBLES, Marble
from tests.sensing.rig import Rig

WELL = Health(PartName.READER, None)
DEAD = Health(PartName.READER, "The marble reader is not answering.")
MARBLE = MARBLES[0]
TAP = Tapped(MARBLE.uid)


def tap(rig, marble, held=0.3, then=0.1):
    rig.table.cup = marble
    news = rig.run(held)
    rig.table.cup = None
    return news + rig.run(then)


@pytest.mark.parametrize("seed", range(20))
def test_each_brief_visit_is_one_tap_in_spite_of_missed_reads(seed):
    rig = Rig("reader", seed=seed)
    for marble in MARBLES:
        assert tap(rig, marble, then=0.1 + seed / 400) == [Tapped(marble.uid)]


@pytest.mark.parametrize("seed", range(5))
def test_a_minute_of_one_tag_with_gaps_is_one_tap(seed):
    rig = Rig("reader", seed=seed)
    assert [news for _ in range(100) for news in tap(rig, MARBLE, 0.31, 0.3)] == [TAP]


def test_a_marble_that_comes_back_later_is_tapped_again():
    rig = Rig("reader")
    assert tap(rig, MARBLE, then=0.8) + tap(rig, MARBLE) == [TAP, TAP]


@pytest.mark.parametrize("uid", ["DEADBEEF", "0000FF00FF0000", "00112233445566778899"])
def test_uids_of_every_length_are_read(uid):
    assert tap(Rig("reader"), Marble(uid, Colour.WHITE)) == [Tapped(uid)]


def test_a_tag_resting_in_the_cup_is_one_tap_each_time_listening_starts():
    rig = Rig("reader")
    rig.table.cup = MARBLE
    for _ in range(2):
        rig.listen(False)
        assert rig.run(3) == []
        rig.listen(True)
        assert rig.run(0.3) == [TAP]
        assert rig.run(5) == []


@pytest.mark.parametrize(("listening", "within"), [(True, 1), (False, 3)])
def test_a_dead_reader_is_reported_once_and_woken_when_it_returns(listening, within):
    rig = Rig("reader")
    rig.listen(listening)
    rig.run(0.5)
    rig.table.unplug(PartName.READER)
    assert rig.run(within) == [DEAD]
    assert rig.run(10) == []
    rig.table.replug(PartName.READER)
    assert rig.run(2.5) == [WELL]
    rig.listen(True)
    assert tap(rig, MARBLE) == [TAP]


def test_a_tag_that_rests_through_a_fault_is_not_tapped_again():
    rig = Rig("reader")
    rig.table.cup = MARBLE
    rig.run(1)
    rig.table.unplug(PartName.READER)
    rig.run(3)
    rig.table.replug(PartName.READER)
    assert rig.run(3) == [WELL]


def test_a_reader_that_lost_power_for_an_instant_is_no_fault():
    rig = Rig("reader")
    rig.run(1)
    rig.table.power_cycle()
    assert tap(rig, MARBLE, held=0.6) == [TAP]


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"\x00\xff\x80\x80" + data, lambda data: data[:-3] + b"\x13" + data[-2:]],
    ids=["junk", "corruption"],
)
def test_a_spoilt_reply_is_neither_fault_nor_false_tap(spoil):
    rig = Rig("reader")
    rig.table.cup, read = MARBLE, rig.table.nfc.read
    spoils = iter([None, None, spoil, None, None, None, None, None, None, spoil])
    rig.table.nfc.read = lambda size: (next(spoils, None) or bytes)(read(size))
    assert rig.run(3) == [TAP]


def test_replies_that_arrive_in_pieces_are_read():
    rig = Rig("reader")
    read = rig.table.nfc.read
    rig.table.nfc.read = lambda size: read(5)
    assert tap(rig, MARBLE, held=2) == [TAP]
