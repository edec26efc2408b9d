"""Export a stored game, and play the export."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tagbox import i18n, languages
from tagbox.engine.game import offering
from tagbox.plugins import resolve
from tagbox.sim.scenario.runner import PASSED, run_scenario


def round_trip(journal):
    told = "\n".join(resolve(offering("export")[journal.game])(journal))
    language = i18n.language()
    with TemporaryDirectory() as folder:
        path = Path(folder, "export.scenario")
        path.write_text(told, encoding="utf-8")
        outcome = run_scenario(path)
    languages.use(language)  # the scenario's box has chosen its own
    assert outcome.status == PASSED, f"{outcome.message}\n{told}"
