"""What a newcomer reads first is enough to play, to test and to write a Pi's card."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIRST_SCREEN = "\n".join((ROOT / "README.md").read_text("utf-8").splitlines()[:40])
GUIDES = [ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("hardware/**/*.md")]


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize(("target", "ends"), [("play", "play --table"), ("test", "pytest -n auto")])
def test_the_readme_opens_with_each_make_command_and_its_plain_steps(target, ends):
    recipe = [
        "make",
        "--dry-run",
        "--always-make",
        "--no-print-directory",
        "PYTHON=python3",
        target,
    ]
    first, *_, last = subprocess.check_output(recipe, cwd=ROOT, text=True).splitlines()
    assert last.endswith(ends)
    assert f"\nmake {target} " in FIRST_SCREEN
    assert re.search(f"{re.escape(first)}\n.* install .*\n{re.escape(last)}\n", FIRST_SCREEN)


def test_a_guide_that_names_imager_names_the_version_that_can_set_up_trixie():
    texts = {guide: " ".join(guide.read_text("utf-8").split()) for guide in GUIDES}
    naming = [guide for guide, text in texts.items() if "Imager" in text]
    assert naming
    assert [guide for guide in naming if not re.search(r"Imager.{0,80}\b2\.0", texts[guide])] == []
