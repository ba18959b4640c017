# Sourced by the other scripts: enters the checkout and its virtual environment, and installs numvte there.
# `requirement` says what to install, and PYTHON picks the interpreter of a new environment.
cd "$(dirname "$0")/.."
[ -d .venv ] || "${PYTHON:-python3}" -m venv .venv
PATH="$PWD/.venv/bin:$PATH"
python -m pip install --quiet --disable-pip-version-check --editable "$requirement"
