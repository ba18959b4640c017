"""What `numvte mesh pretrain` does without PyTorch. The rest is in tests/neural."""

import sys

import pytest

from numvte import MissingExtraError
from numvte.cli import main
from numvte.mesh import pretraining


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", 'pip install ".[neural]"'),
        ("--epochs 0", "--epochs must be 1 or more"),
        ("--learning-rate nan", "above 0"),
        ("--batch-size 1", "2 or more"),
        ("--without language --without diagnosis --without mesh --without matching", "one or more of the losses"),
        ("--without diagnosis --descriptor cyst", "switched off"),
    ],
)
def test_what_stops_a_run_before_it_writes(options, message, tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert main(["mesh", "pretrain", "rows.jsonl", "-o", str(tmp_path / "model"), *options.split()]) == 2
    assert message in capsys.readouterr().err and not (tmp_path / "model").exists()


def test_the_model_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(MissingExtraError, match="neural"):
        pretraining.ClinicalBert.load("model")
