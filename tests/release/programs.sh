#!/usr/bin/env bash
# Run what the last release's manual shows on today's code. Any arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/../.."
release=58ca96e # 1.1.0
RELEASE=$(mktemp -d)
export RELEASE
trap 'rm -rf "$RELEASE"' EXIT
git archive "$release" | tar -xC "$RELEASE"
"${PYTHON:-.venv-dev/bin/python}" -m pytest -q tests/release/promises.py "$@"
