"""mypy reads this, and nothing runs it. It reports an `ignore` that has nothing to ignore."""

from typing import assert_type

from tagbox import api
from tagbox.sim.rig import Rig
from tagbox.ui.canvas import Canvas


def true_types(canvas: api.Canvas, rig: api.Rig) -> None:
    assert_type(canvas, Canvas)
    assert_type(rig, Rig)
    assert_type(api._("Start"), str)
    assert_type(api.GAMES[0].title, str)
    assert_type(api.run(), int)
    assert_type(api.phone.checked_names([]), list[str])


def mistakes() -> None:
    print(api.Nonsense)  # type: ignore[attr-defined]
    print(api.phone.nonsense)  # type: ignore[attr-defined]
    api.legend(go=1)  # type: ignore[arg-type]
