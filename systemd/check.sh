#!/bin/bash
# Check the shell scripts, and the unit's spelling and sandbox: check.sh [UNIT]
set -euo pipefail
cd "$(dirname "$0")/.."
unit=${1:-systemd/tagbox.service}

shellcheck --external-sources systemd/*.sh tests/vm/*.sh tests/pi/*.sh

# `verify` wants the program to exist, so give it a copy of the unit that names one that does.
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
sed 's|^ExecStart=/opt/tagbox/current/bin/tagbox|ExecStart=/bin/true|' "$unit" \
    >"$scratch/tagbox.service"
# Without --recursive-errors, a misspelt key passes.
systemd-analyze verify --recursive-errors=no "$scratch/tagbox.service"
systemd-analyze security --offline=true --threshold=20 "$scratch/tagbox.service" | tail -n 1
