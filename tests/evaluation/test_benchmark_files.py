"""The bundled sets can be read and joined. These tests neither run the rules on them nor show their rows."""

import json
import re
from argparse import Namespace
from functools import cache
from pathlib import Path

import pytest

from numvte.cli.evaluation.caption_sets import read_counts, read_pairs
from numvte.evaluation import texts as text_lookup
from numvte.evaluation.caption_sets import caption_id
from numvte.evaluation.tuning import tuning_notes

FOLDER = Path(__file__).resolve().parents[2] / "benchmarks" / "captions"
FILES = sorted(FOLDER.glob("*.jsonl"))
HELD_OUT = {"reasoning8", *(f"round{number}-{kind}" for number in (8, 20, 22) for kind in ("pairs", "counts"))}
TEXTS = (
    "captions/corpus.jsonl",
    "captions/other-sources.jsonl",
    "medpix/captions.jsonl",
    "medvte/medvte-train.jsonl",
    "openi/reports.csv",
)
each_file = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


def rows(file):
    return [json.loads(line) for line in file.read_bytes().splitlines()]


@cache
def texts_read_once(path, read=text_lookup._texts_in):
    return list(read(path))


@each_file
def test_every_row_is_valid_and_has_a_text(file, shared_data, monkeypatch):
    monkeypatch.setattr(text_lookup, "_texts_in", texts_read_once)
    texts = [shared_data / name for name in TEXTS]
    read = read_counts if file.stem.endswith("counts") else read_pairs
    joined = len(read(Namespace(files=[file], texts=texts, part="all", policy="medvte", skip_missing=False)).cases)
    lines = file.read_bytes().count(b"\n")
    assert joined == lines


@each_file
def test_only_model_written_texts_are_stored(file):
    stored = [row["id"] for row in rows(file) if row.keys() & {"premise", "text"}]
    public = sum(not re.match(r"[rw]\d+-|d\d+/", name) for name in stored)
    assert public == 0


@each_file
def test_a_tuned_file_is_known_under_any_name_and_a_held_out_one_is_not(file, tmp_path):
    copy = tmp_path / "copy"
    copy.write_bytes(file.read_bytes())
    assert bool(tuning_notes([file])) == bool(tuning_notes([copy])) == (file.stem not in HELD_OUT)


def test_no_held_out_text_was_tuned_on():
    texts = {True: set(), False: set()}
    for file in FILES:
        texts[file.stem in HELD_OUT] |= {r.get("premise") or r.get("text") or caption_id(r["id"]) for r in rows(file)}
    in_both = len(texts[True] & texts[False])
    assert in_both == 0


def test_the_file_of_round_1_agrees_with_the_gathered_set():
    gathered = [row for row in rows(FOLDER / "tuned-pairs.jsonl") if row.pop("round") == 1]
    assert rows(FOLDER / "round1-pairs.jsonl") == gathered
