"""Whether the daemon grows, game after game."""

from time import sleep

from tagbox.bench import Figure, resident_mb
from tagbox.bench.harness import BenchHarness, perform
from tagbox.board import HOLES
from tagbox.games.tags.rules.setup import Times
from tagbox.games.tags.rules.state import Phase

GAMES = 200
WARM_UP_GAMES = 20  # the caches of text and pictures fill in these


def measure(scale: float) -> list[Figure]:
    def play(stage: BenchHarness) -> list[Figure]:
        for sightings in (stage.ring_began, stage.ring_written, stage.shown):
            sightings.recording = False
        games = max(1, round(GAMES * scale))
        _play_games(stage, round(WARM_UP_GAMES * scale))
        before = resident_mb()
        _play_games(stage, games)
        after = resident_mb()
        return [
            Figure("Resident memory, emulators included", after, "MB", 80),
            Figure(f"Growth over {games} games", after - before, "MB", 2),
        ]

    return perform(play)


def _play_games(stage: BenchHarness, games: int) -> None:
    for _ in range(games):
        stage.start_game(Times(tally=50))
        while stage.phase is not Phase.FINISHED:
            stage.start_round()
            for hole in HOLES:
                stage.table.lift(hole)
                sleep(0.005)
            stage.until(Phase.FILLING, Phase.FINISHED)
        stage.handed.clear()
