import gzip
import json

import pytest

from numvte.cli import main
from numvte.contrast import KINDS, REASONING_KINDS


@pytest.fixture
def contrast(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(name, content, *options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["contrast", name, *options])
        output, errors = capsys.readouterr()
        return status, [json.loads(line) for line in output.splitlines()], errors

    return run


def test_a_row_says_where_it_came_from_and_how_it_was_labelled(contrast):
    status, rows, errors = contrast("a.csv", "id,caption\nf1,Two cysts.\nf2,Normal liver.\n", "--kind", "smaller")
    assert (status, errors) == (0, "numvte: 1 pair (1 contradiction) from 1 of 2 texts\n")
    assert rows == [
        {
            "id": "contrast-1",
            "source": "f1",
            "format": 1,
            "premise": "Two cysts.",
            "hypothesis": "One cyst.",
            "loose": "contradiction",
            "strict": "contradiction",
            "relation": "smaller",
            "kind": "smaller",
            "premise_count": {"min": 2, "max": 2},
            "hypothesis_count": {"min": 1, "max": 1},
            "policy": "medvte",
            "labelled_by": "construction",
        }
    ]


@pytest.mark.parametrize(
    ("name", "encode"),
    [
        ("a.txt", str.encode),
        ("a.TXT", lambda text: text.encode("utf-16")),
        ("a.txt.gz", lambda t: gzip.compress(t.encode())),
    ],
)
def test_plain_text_has_one_text_a_line(contrast, name, encode):
    _, rows, _ = contrast(name, encode("Two small, round cysts.\r\n\r\nFour nodules."), "--kind", "larger")
    assert [(row["source"], row["hypothesis"]) for row in rows] == [
        (1, "Three small, round cysts."),
        (2, "Five nodules."),
    ]


@pytest.mark.parametrize("kind", KINDS + REASONING_KINDS)
def test_the_command_offers_every_kind(contrast, kind):
    assert {row["kind"] for row in contrast("a.txt", "Two cysts.", "--kind", kind)[1]} == {kind}


def test_a_bad_row_is_reported_and_the_rest_are_used(contrast):
    status, rows, errors = contrast("a.jsonl", '{"text": 7}\n{oops\n{"text": "Two cysts."}\n', "--policy", "closed")
    assert status == 1
    assert "a.jsonl:1: 'text' is a number" in errors and "a.jsonl:2: " in errors and "left out: 2" in errors
    assert {(row["source"], row["policy"]) for row in rows} == {(3, "closed")}


def test_the_output_is_input_for_run(contrast, tmp_path, capsys):
    contrast("a.txt", "CT shows three cysts.", "-o", "pairs.jsonl")
    assert main(["run", "pairs.jsonl"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 12


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.csv", "id,words\n1,Two cysts.\n", [], "--text-column"),
        ("a.txt", "\n", [], "no texts were found"),
        ("a.txt", b"%PDF-1.7", [], "a.txt: this is a PDF"),
        ("a.txt", "Two cysts.", ["-o", "a.txt"], "is the input"),
        ("a.txt", "Two cysts.", ["-o", "pairs.xlsx"], "in .jsonl"),
    ],
)
def test_an_error_leaves_the_files_as_they_were(contrast, tmp_path, name, content, options, message):
    (tmp_path / "old.jsonl").write_text("kept")
    status, _, errors = contrast(name, content, "-o", "old.jsonl", *options)
    assert status == 2 and message in errors
    assert (tmp_path / "old.jsonl").read_text() == "kept"
    assert sorted(path.name for path in tmp_path.iterdir()) == [name, "old.jsonl"]
