#!/bin/sh
# Sets up .venv, explains one verdict, and labels the bundled examples.
set -eu
requirement=.
. "$(dirname "$0")/environment.sh"

numvte check "CT shows two nodules in the left upper lobe and one in the left lower lobe." \
    "There are two nodules in the left lung."
echo
numvte run examples/pairs.jsonl --no-trace
