"""Finish the game stored in this folder, and print what the family would have been told."""

import json
from pathlib import Path

from tagbox.rules import Standing
from tagbox.store import Store

store = Store(Path())
long_name = "Ada" * 100_000  # more than the log has room to spare for
store.finish(store.unfinished.number, [Standing(long_name, 1, True)])
news, _ = store.step(0, None)
seen = {
    "warning": store.warning,
    "moves": len(store.unfinished.events),
    "results": len(store.results()),
    "faults": [health.fault for health in news],
}
store.close()
print(json.dumps(seen))
