"""The model-written rows of rounds 1 to 7. The rules were tuned on them, so the floors guard and measure nothing."""

import json
from pathlib import Path

import pytest

import numvte

FOLDER = Path(__file__).parents[2] / "benchmarks" / "captions"


def own_rows(kind, text):
    files = sorted(FOLDER.glob(f"round[1-7]-{kind}.jsonl"))
    return [row for file in files for row in map(json.loads, file.read_text("utf-8").splitlines()) if text in row]


@pytest.fixture(scope="module")
def outcomes():
    """For each pair: whether the label is right, and whether it is decided."""
    rows = own_rows("pairs", "premise")
    verdicts = [numvte.check(row["premise"], row["hypothesis"], row["policy"]) for row in rows]
    return [(verdict.loose == row["loose"], verdict.decided) for verdict, row in zip(verdicts, rows, strict=True)]


def test_labels(outcomes):
    assert len(outcomes) > 300
    assert sum(right for right, _ in outcomes) >= 0.97 * len(outcomes)


def test_decided_verdicts_are_many_and_right(outcomes):
    decided = [right for right, is_decided in outcomes if is_decided]
    assert len(decided) >= 0.7 * len(outcomes)
    assert sum(decided) >= 0.99 * len(decided)


def test_totals():
    rows = own_rows("counts", "text")
    right = [numvte.count(row["text"]).total == numvte.Interval(row["min"], row["max"]) for row in rows]
    assert sum(right) >= 0.95 * len(rows) > 0
