#!/usr/bin/env bash
# Run a release's own scenarios, configs and documented programs on today's code: programs.sh [COMMIT]
set -euo pipefail
cd "$(dirname "$0")/../.."
python=${PYTHON:-$PWD/.venv-dev/bin/python}
old=$(mktemp -d)
trap 'rm -rf "$old"' EXIT
git archive "${1:-2524da7}" | tar -xC "$old"
cd "$old/docs" # scenarios save their screenshots here

mapfile -t scenarios < <(find "$old" -name '*.scenario')
"$python" -m tagbox script "${scenarios[@]}" >"$old/said" || { cat "$old/said" && exit 1; }
echo "${#scenarios[@]} scenarios pass."

mapfile -t configs < <(find "$old" -name '*.toml' ! -name pyproject.toml)
for config in "${configs[@]}"; do "$python" -m tagbox config check "$config" >/dev/null; done
echo "${#configs[@]} configs are read."

"$python" - "$old/docs/extending.md" <<'PYTHON'
import re, sys, tempfile
from contextlib import closing
from pathlib import Path

exec("\n".join(re.findall(r"```python\n(.*?)```", Path(sys.argv[1]).read_text(), re.DOTALL)))


def press(rig, *buttons):
    for button in buttons:
        rig.post(api.Pressed(api.Button(button)))
    rig.wait(0.1)


with tempfile.TemporaryDirectory() as folder:
    with closing(api.Rig(Path(folder, "game"), games=[*api.GAMES, Tug])) as rig:
        press(rig, "right", "right", "go", "go", "right", "right")
        rig.power_off()
        rig.power_on()
        assert rig.view.scene.text == "The rope is at 2."
    reader = QueueReader()
    with closing(api.Rig(Path(folder, "driver"), parts={api.PartName.READER: reader})) as rig:
        press(rig, "go", "go")
        before = rig.view.prompt
        reader.uids.put(rig.table.marbles[-1].uid)
        rig.wait(0.2)
        assert "black" in rig.view.prompt.lower() and rig.view.prompt != before
print("Its game and its driver run.")
PYTHON
