"""One model-written example for each of the rarer ways to word a count, a share or a comparison."""

import json
from pathlib import Path

import pytest

import numvte

LINES = Path(__file__).with_name("constructions.jsonl").read_text(encoding="utf-8").splitlines()
ROWS = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("row", [row for row in ROWS if "hypothesis" in row], ids=lambda row: row["hypothesis"])
def test_the_label_of_a_construction(row):
    assert numvte.check(row["premise"], row["hypothesis"], policy=row["policy"]).loose == row["loose"]


@pytest.mark.parametrize("row", [row for row in ROWS if "text" in row], ids=lambda row: row["text"])
def test_the_total_of_a_construction(row):
    assert numvte.count(row["text"]).total == numvte.Interval(row["min"], row["max"])


@pytest.mark.parametrize(
    ("premise", "hypothesis", "words"),
    [
        ("Five abscesses.", "Pus is draining from two abscesses.", "'two abscesses'"),
        ("A 3 cm cyst and a 1 cm mass.", "The mass overshadows the cyst.", "'the cyst'"),
        ("Left: two cysts. Right: three cysts.", "The left panel shows two cysts.", "'left panel'"),
        ("Left: two cysts. Right: three cysts.", "The image on the right shows three cysts.", "'image on the right'"),
        ("Two rib metastases.", "Five ribs contain metastases.", "'Five'"),
        ("A 17 mm renal stone and a smaller ureteral stone.", "The largest stone is renal.", "smaller ureteral stone"),
    ],
)
def test_what_a_construction_leaves_out_is_a_doubt(premise, hypothesis, words):
    assert any(words in doubt for doubt in numvte.check(premise, hypothesis).doubts)
