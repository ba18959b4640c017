"""Floors on the public data. The rules were tuned on it, so these guard against regressions and measure nothing."""

import json
import re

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


def test_medvte_spans_that_count_a_lesion_get_their_number(shared_data):
    words = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
    values = {word: value for value, word in enumerate(words.split())} | {"eighteen": 18, "thirty-three": 33}
    modifier = re.compile(r"(tumor|cancer)[- ](bearing|feeding|locations|types|cell|colonies|resections|patients)")
    found = []
    for row in rows(shared_data / "medvte" / "medvte-train.jsonl"):
        text, mentions = row["hypothesis"], numvte.count(row["hypothesis"]).mentions
        for quant in row["quants"]:
            # One span is cut short at a hyphen.
            span = re.search(rf"(\w+-)?{re.escape(quant['superficial'])}", text)
            if not modifier.search(text[span.start() : span.end() + 12]):
                parts = span[0].lower().split()
                number = next(values.get(part) or int(part) for part in parts if part in values or part.isdigit())
                there = [m for m in mentions if m.phrase.start < span.end() and span.start() < m.phrase.end]
                found.append(any(m.count.min == number + ("more" in parts) for m in there))
    assert sum(found) >= 0.97 * len(found)
