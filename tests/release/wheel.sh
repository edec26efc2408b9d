#!/usr/bin/env bash
# Install tagbox into a clean environment outside the checkout, and use it there.
# With no argument it installs a fresh wheel; or give it anything that pip takes, such as a git URL.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"${PYTHON:-python3}" -m venv venv
if (($#)); then
    venv/bin/pip install --quiet "$1"
else
    venv/bin/pip wheel --quiet --no-deps "$root"
    venv/bin/pip install --quiet ./tagbox-*.whl
fi
export TAGBOX_DATA_DIR=$scratch/data SDL_AUDIODRIVER=dummy

assets=$(venv/bin/python -c 'from tagbox.paths import ASSETS; print(ASSETS)')
[[ $assets == "$scratch"/* ]]
diff --recursive --exclude=__pycache__ "$root/assets" "$assets"

# The pretend Pi and its C source belong to the tests, and the benchmark must run without them.
package=$(dirname "$assets")
if find "$package" -name '*.c' | grep . ||
    grep -rlE --include='*.py' 'PretendPi|^\s*(from|import) tests\b' "$package"; then
    echo "These files must not be in the wheel." >&2
    exit 1
fi
# Its status says whether a target was missed, which on a busy computer proves nothing.
(venv/bin/tagbox bench --quick --only starts || true) | grep 'Virtual clock'

for game in tags lethe; do
    venv/bin/tagbox demo --game "$game" --seed 1 | tail -n 1 | grep -E 'wins?!$'
done

# The window is open once the daemon has told "systemd" that its first frame is up.
venv/bin/python - <<'PYTHON'
import os, socket, subprocess

with (
    subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen,
    socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
):
    listener.bind("ready")
    listener.settimeout(60)
    told = {"DISPLAY": f":{screen.stdout.readline().strip()}", "NOTIFY_SOCKET": "ready"}
    window = subprocess.Popen(["venv/bin/tagbox", "play"], env=os.environ | told)
    try:
        while listener.recv(99) != b"READY=1":
            pass
    finally:
        window.terminate()
        status = window.wait()
        screen.terminate()
    assert status == 0, status
PYTHON
echo "$(venv/bin/tagbox --version) works when installed, on $(venv/bin/python --version)."
