"""Floors on the public data. The rules were tuned on it, so these guard against regressions and measure nothing."""

import json

import numvte


def rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_every_caption_is_read_with_offsets_that_hold(shared_data):
    for row in rows(shared_data / "captions" / "corpus.jsonl"):
        assert all(row["text"][m.start : m.end] == m.head for m in numvte.count(row["text"]).mentions)


def test_pairs(shared_data):
    pairs = rows(shared_data / "captions" / "pairs.jsonl")
    assert sum(numvte.check(row["premise"], row["hypothesis"]).loose == row["loose"] for row in pairs) > 0.97 * len(
        pairs
    )


def test_totals(shared_data):
    texts = rows(shared_data / "captions" / "counts.jsonl")
    assert sum(
        numvte.count(row["text"]).total == numvte.Interval(row["min"], row["max"]) for row in texts
    ) > 0.95 * len(texts)
