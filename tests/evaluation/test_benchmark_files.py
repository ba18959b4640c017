"""The bundled sets can be read and joined. These tests neither run the rules on them nor show their rows."""

from argparse import Namespace
from pathlib import Path

import pytest

from numvte.cli.evaluation.caption_sets import read_counts, read_pairs

FOLDER = Path(__file__).resolve().parents[2] / "benchmarks" / "captions"


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.jsonl")), ids=lambda file: file.stem)
def test_every_row_is_valid_and_has_a_text(file, shared_data):
    texts = [shared_data / name for name in ("captions/corpus.jsonl", "medvte/medvte-train.jsonl", "openi/reports.csv")]
    read = read_counts if file.stem.endswith("counts") else read_pairs
    joined = len(read(Namespace(files=[file], texts=texts, part="all", policy="medvte", skip_missing=False)).cases)
    lines = file.read_bytes().count(b"\n")
    assert joined == lines
