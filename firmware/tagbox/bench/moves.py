"""How soon a lifted marble shows, and what a frame costs."""

from random import Random
from time import monotonic, sleep

from tagbox.bench import Figure, milliseconds
from tagbox.bench.harness import BenchHarness, perform, spy
from tagbox.board import HOLES, Hole
from tagbox.engine.view import Beat, View
from tagbox.games.tags.players import THINKING_S
from tagbox.games.tags.rules.setup import Times
from tagbox.games.tags.rules.state import Phase
from tagbox.ui.screen import Screen

LIFTS = 450
FRAMES = 3_000
A_HANDFUL = 15  # enough to win topic tags, and never the whole board


def measure(scale: float) -> list[Figure]:
    return perform(lambda stage: _play(stage, max(1, round(LIFTS * scale / A_HANDFUL))))


def _play(stage: BenchHarness, handfuls: int) -> list[Figure]:
    rng = Random(0)
    stage.start_game(Times(sand=handfuls * 4_000))
    stage.start_round()
    frames = _time_frames()
    dropped: list[tuple[Hole, float]] = []
    for _ in range(handfuls):
        for hole in rng.sample(HOLES, A_HANDFUL):
            sleep(rng.uniform(0.08, 0.16))
            dropped.append((hole, monotonic()))
            stage.table.lift(hole)
        sleep(0.2)
        stage.put(HOLES)
        sleep(0.5)
    assert stage.phase is Phase.TURN
    written, began, shown = (
        [(cue.hole, at) for cue, at in sightings.of(Beat.TAKE)]
        for sightings in (stage.ring_written, stage.ring_began, stage.shown)
    )
    return [
        milliseconds("Field drops to ring bytes written", _delays(dropped, written), 0.99, 40),
        milliseconds("Field drops to frame shown", _delays(dropped, shown), 0.99, 55),
        milliseconds("Move handed over to ring write", _delays(stage.handed, began), 0.5, 1),
        milliseconds("Drawing a frame in that scramble", frames, 0.99, None),
    ]


def measure_frames(scale: float) -> list[Figure]:
    """Whole turns at the pace of quick players, with every first-time cost left in."""

    def play(stage: BenchHarness) -> list[Figure]:
        rng, frames = Random(0), _time_frames()
        stage.start_game(Times(handover=1_000, tally=100), sides=4)
        while len(frames) < FRAMES * scale:
            if stage.phase is Phase.FILLING:
                stage.start_round()
            sleep(rng.uniform(*THINKING_S))
            if stage.phase is Phase.TURN:
                stage.table.lift(rng.choice(sorted(stage.table.seated)))
                sleep(0.1)
        return [
            milliseconds("Drawing a frame in a turn", frames, share, target)
            for share, target in ((0.5, None), (0.99, 2))
        ]

    return perform(play)


def _time_frames() -> list[float]:
    """From now on, the list gains the time that each frame of a turn takes to draw."""
    frames: list[float] = []
    began = 0.0

    def begin(screen: Screen, view: View, now: float) -> None:
        nonlocal began
        began = monotonic()

    def end(screen: Screen, view: View, now: float) -> None:
        if view.racing:
            frames.append(monotonic() - began)

    spy(Screen, "draw", begin, end)
    return frames


def _delays(
    causes: list[tuple[Hole, float]], effects: list[tuple[Hole | None, float]]
) -> list[float]:
    """Every cause must have had its effect, in order."""
    assert [hole for hole, _ in causes] == [hole for hole, _ in effects]
    return [end - start for (_, start), (_, end) in zip(causes, effects, strict=True)]
