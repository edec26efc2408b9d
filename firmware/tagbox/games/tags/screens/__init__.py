"""Chooses between the two screens of TAGS."""

from tagbox.engine.view import View
from tagbox.games.tags.rules.state import Phase
from tagbox.games.tags.scene import TagsScene
from tagbox.games.tags.screens.interval import paint_interval
from tagbox.games.tags.screens.table import paint_table
from tagbox.ui.canvas import Canvas


def paint_tags(canvas: Canvas, scene: TagsScene, view: View) -> None:
    between_rounds = scene.phase in {Phase.FILLING, Phase.FINISHED}
    (paint_interval if between_rounds else paint_table)(canvas, scene, view.cues)
