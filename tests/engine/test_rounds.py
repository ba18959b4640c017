"""The tuned rounds and reasoning pairs. Only the model-written texts are at hand without the shared data.

The rules were tuned on them, so the floors guard and measure nothing.
"""

import json
from pathlib import Path

import pytest

import numvte
from numvte.cli import main
from numvte.evaluation.caption_sets import CaptionOptions, read_counts, read_pairs
from numvte.testing import rulebook

FOLDER = Path(__file__).parents[2] / "benchmarks" / "captions"


def rows_with(name, field):
    return [row for row in map(json.loads, (FOLDER / name).read_text("utf-8").splitlines()) if field in row]


@pytest.fixture(scope="module", params=["tuned-pairs.jsonl", "tuned-reasoning.jsonl"])
def outcomes(request):
    """For each pair: whether the label is right, and the verdict."""
    rows = rows_with(request.param, "premise")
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
    rows = rows_with("tuned-counts.jsonl", "text")
    right = [numvte.count(row["text"]).total == numvte.Interval(row["min"], row["max"]) for row in rows]
    assert sum(right) >= 0.95 * len(rows) > 0


@pytest.fixture
def public_texts(shared_data):
    """The rounds from 9 on are the hardest, and the only ones whose rows name a source."""
    names = ("captions/corpus.jsonl", "captions/other-sources.jsonl", "medpix/captions.jsonl", "openi/reports.csv")
    return CaptionOptions(texts=[shared_data / name for name in names])


def test_labels_on_public_text(public_texts):
    rows = rows_with("tuned-pairs.jsonl", "source")
    verdicts = [numvte.check(case.text, case.hypothesis, case.policy) for case in read_pairs(rows, public_texts).cases]
    outcomes = [(verdict.loose == row["loose"], verdict.decided) for verdict, row in zip(verdicts, rows, strict=True)]
    decided = [right for right, is_decided in outcomes if is_decided]
    assert sum(right for right, _ in outcomes) >= 0.94 * len(rows)
    assert len(decided) >= 0.75 * len(rows)
    assert sum(decided) >= 0.99 * len(decided)


def test_totals_on_public_text(public_texts):
    rows = rows_with("tuned-counts.jsonl", "source")
    totals = [numvte.count(case.text).total for case in read_counts(rows, public_texts).cases]
    right = [total == numvte.Interval(row["min"], row["max"]) for total, row in zip(totals, rows, strict=True)]
    assert sum(right) >= 0.91 * len(rows)
