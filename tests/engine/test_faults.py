"""Texts that once went wrong. Each row stands for a kind of fault."""

import json
from pathlib import Path

import pytest

import numvte

ROWS = [json.loads(line) for line in (Path(__file__).parent / "faults.jsonl").read_text("utf-8").splitlines()]


def rows_with(field):
    return pytest.mark.parametrize("row", [row for row in ROWS if field in row], ids=lambda row: row["kind"])


@rows_with("text")
def test_a_text_has_its_total(row):
    assert numvte.count(row["text"]).total == numvte.Interval(row["min"], row["max"])


@rows_with("loose")
def test_a_pair_has_its_label(row):
    assert numvte.check(row["premise"], row["hypothesis"], row["policy"]).loose == row["loose"]


@rows_with("decided")
def test_a_pair_beyond_the_rules_is_not_vouched_for(row):
    assert not numvte.check(row["premise"], row["hypothesis"], row["policy"]).decided
