"""Figures through the engine and the commands."""

import json
from pathlib import Path

import pytest

import numvte
from numvte import Figure, InputError, Interval
from numvte.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def kidneys():
    pytest.importorskip("nibabel")
    pytest.importorskip("scipy")
    return Figure.from_mask(EXAMPLES / "kidneys.nii.gz", {2: "tumor", 3: "cyst"}, site="kidney")


def labels(figure, hypothesis):
    return [numvte.check(figure, hypothesis, policy).loose for policy in ("medvte", "closed")]


ENTAILED, OPEN, CONTRADICTED = ["entailment"] * 2, ["neutral"] * 2, ["contradiction"] * 2
LARGER = ["neutral", "contradiction"]


@pytest.mark.parametrize(
    ("hypothesis", "expected"),
    [
        ("There are three lesions.", ENTAILED),
        ("There are two calcified nodules in the right lung.", ENTAILED),
        ("There is a single enhancing hepatic mass larger than 3 cm.", ENTAILED),
        ("There are two masses.", LARGER),
        ("There is a single nodule.", CONTRADICTED),
        ("There are no renal cysts.", ENTAILED),
        ("There are two nodules larger than 1 cm.", OPEN),
    ],
)
def test_findings(hypothesis, expected):
    assert labels(Figure.from_findings(EXAMPLES / "findings.json"), hypothesis) == expected


@pytest.mark.parametrize(
    ("hypothesis", "expected"),
    [
        ("There are three renal tumors and one cyst.", ENTAILED),
        ("There are four lesions.", ENTAILED),
        ("There are two tumors larger than 2 cm.", ENTAILED),
        ("There are three tumors larger than 2 cm.", LARGER),
        ("There are two tumors.", CONTRADICTED),
        ("There are two tumors in the left kidney.", OPEN),
    ],
)
def test_a_mask(kidneys, hypothesis, expected):
    assert labels(kidneys, hypothesis) == expected


@pytest.mark.parametrize(
    ("hypothesis", "expected"),
    [
        ("There are two nodules.", OPEN),
        ("There are three nodules.", OPEN),
        ("There are multiple nodules.", ENTAILED),
        ("There is a single nodule.", CONTRADICTED),
        ("There are four nodules.", LARGER),
        ("There is no mass.", ENTAILED),
    ],
)
def test_an_unsure_detector(hypothesis, expected):
    figure = Figure.from_coco(EXAMPLES / "detections.json", 1, dataset=EXAMPLES / "boxes.json")
    assert labels(figure, hypothesis) == expected


def boxes(*categories_at):
    return [{"image_id": 1, "category_id": id, "bbox": [x, 0, 9, 9], "score": 0.9} for id, x in categories_at]


def premise_count(figure, hypothesis):
    return numvte.check(figure, hypothesis, "closed").claims[0].premise_count


def test_a_lesion_with_two_categories_may_be_either():
    figure = Figure.from_coco(boxes((1, 0), (2, 0), (1, 50)), labels={1: "tumor", 2: "cyst"})
    assert premise_count(figure, "There are two lesions.") == Interval(2, 2)
    assert premise_count(figure, "There are two tumors.") == Interval(1, 2)
    assert premise_count(figure, "There are two cysts.") == Interval(0, 1)


def test_an_unused_broad_category_does_not_deny_a_narrow_one():
    figure = Figure.from_coco(boxes((2, 0), (2, 50)), labels={1: "lesion", 2: "cyst"})
    assert premise_count(figure, "There are two lesions.") == Interval(2, 2)
    assert premise_count(figure, "There are two cysts.") == Interval(2, 2)


@pytest.mark.parametrize("entry", [{"type": "giraffe"}, {"site": "giraffe"}, {"descriptors": ["giraffe"]}])
def test_an_unknown_word_names_the_file(json_file, entry):
    with pytest.raises(InputError, match="figure.json: .*giraffe"):
        numvte.check(Figure.from_findings(json_file([entry])), "There is a cyst.")


def test_an_unknown_category_names_the_file(json_file, capsys):
    path = json_file({"categories": [{"id": 1, "name": "giraffe"}], "annotations": boxes((1, 0))})
    assert main(["check", "--figure", str(path), "There is a cyst."]) == 2
    error = capsys.readouterr().err
    assert f"{path}: " in error and "giraffe" in error


def test_check_reads_a_mask(kidneys, capsys):
    options = ["--figure", kidneys.source, "--labels", "2=tumor", "--min-size-mm", "15", "--json"]
    assert main(["check", *options, "There are two tumors."]) == 0
    assert json.loads(capsys.readouterr().out)["loose"] == "entailment"


def test_run_reads_paths_and_objects(capsys):
    assert main(["run", str(EXAMPLES / "figures.jsonl")]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [row["loose"] for row in rows] == ["entailment", "contradiction", "neutral", "entailment"]
