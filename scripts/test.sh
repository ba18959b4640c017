#!/bin/sh
# Sets up .venv with the development tools, and runs the tests. Arguments go to pytest.
set -eu
requirement='.[dev]'
. "$(dirname "$0")/environment.sh"

exec pytest --numprocesses auto --maxprocesses 4 "$@"
