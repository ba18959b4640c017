"""Mistakes are met before PyTorch is needed. The training itself is tested in tests/neural."""

import pytest

from numvte.cli import main


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "give a file of labelled pairs"),
        (["pairs.csv", "--max-contrast", "5"], "need --captions"),
        (["pairs.csv", "--learning-rate", "nan"], "learning rate must be above 0"),
        (["pairs.csv", "--policy", "closed"], "no pair has the policy closed"),
        (["pairs.csv", "-o", "."], "exists already"),
        (["--captions", "captions.txt"], "no text has a lesion count"),
        (["bad.csv"], "bad.csv:2"),
    ],
)
def test_a_mistake_is_named(options, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pairs.csv").write_text("premise,hypothesis,loose,policy\nTwo cysts.,Two cysts.,entailment,medvte\n")
    (tmp_path / "bad.csv").write_text("premise,hypothesis,loose\nTwo cysts.,Two cysts.,perhaps\n")
    (tmp_path / "captions.txt").write_text("A normal chest radiograph.\n")
    assert main(["train", "-o", "model", *options]) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "model").exists()
