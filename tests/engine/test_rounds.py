"""The model-written rows of rounds 1 to 7, and the reasoning pairs.

The rules were tuned on them, so the floors guard and measure nothing.
"""

import json
from pathlib import Path

import pytest

import numvte
from numvte.cli import main
from numvte.testing import rulebook

FOLDER = Path(__file__).parents[2] / "benchmarks" / "captions"


def own_rows(pattern, text):
    files = sorted(FOLDER.glob(pattern))
    return [row for file in files for row in map(json.loads, file.read_text("utf-8").splitlines()) if text in row]


@pytest.fixture(scope="module", params=["round[1-7]-pairs.jsonl", "reasoning.jsonl"])
def outcomes(request):
    """For each pair: whether the label is right, and the verdict."""
    rows = own_rows(request.param, "premise")
    verdicts = [numvte.check(row["premise"], row["hypothesis"], row["policy"]) for row in rows]
    return [(verdict.loose == row["loose"], verdict) for verdict, row in zip(verdicts, rows, strict=True)]


def test_labels(outcomes):
    assert len(outcomes) > 300
    assert sum(right for right, _ in outcomes) >= 0.97 * len(outcomes)


def test_decided_verdicts_are_many_and_right(outcomes):
    decided = [right for right, verdict in outcomes if verdict.decided]
    assert len(decided) >= 0.7 * len(outcomes)
    assert sum(decided) >= 0.99 * len(decided)


def test_every_cited_rule_can_be_shown(outcomes, capsys, monkeypatch):
    book = rulebook.lesion_rulebook((), ())
    monkeypatch.setattr(rulebook, "lesion_rulebook", lambda *_: book)  # loaded once, and not for each id
    verdicts = [verdict for _, verdict in outcomes]
    parts = [part for verdict in verdicts for part in (*verdict.claims, *numvte.count(verdict.premise).mentions)]
    cited = {rule for part in parts for rule in part.rules}
    cited |= {span.rule for verdict in verdicts for span in verdict.out_of_figure}
    assert len(cited) > 50
    unshown = [id for id in sorted(cited) if main(["rules", "show", id]) or id not in capsys.readouterr().out]
    assert unshown == []


def test_totals():
    rows = own_rows("round[1-7]-counts.jsonl", "text")
    right = [numvte.count(row["text"]).total == numvte.Interval(row["min"], row["max"]) for row in rows]
    assert sum(right) >= 0.95 * len(rows) > 0
