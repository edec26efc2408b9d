"""The pictures' scenarios still play, and the box's own wording fits the smallest screen."""

from docs.pictures.tour import every_shot
from tagbox.games.tags.rules.state import Phase
from tagbox.games.tags.scene import TagsScene
from tagbox.ui.screen import compose
from tests.ui.measuring import faults


def test_every_screen_of_a_real_game_says_what_to_do_and_is_legible():
    shots = {name: (view, now) for name, view, now in every_shot()}
    scenes = [view.scene for view, _ in shots.values()]
    assert {scene.phase for scene in scenes if isinstance(scene, TagsScene)} == set(Phase)
    for name, (view, now) in shots.items():
        assert view.prompt, name
        assert faults(compose(view, (800, 480), now + 10)) == [], name
