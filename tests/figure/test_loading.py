import argparse
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

from numvte import Figure, Finding, InputError
from numvte.cli.figure_options import add_figure_options, figure_from, figure_options_from
from numvte.figure import FigureOptions, load_figure

EXAMPLES = Path(__file__).parents[2] / "examples"
CYST = Figure((Finding("cyst"),))
RESULTS = [{"image_id": 1, "category_id": 4, "bbox": [0, 0, 5, 5], "score": 0.9}]


def parsed(*words):
    parser = argparse.ArgumentParser()
    add_figure_options(parser)
    return parser.parse_args(words)


@pytest.mark.parametrize("data", [[{"type": "cyst"}], {"findings": [{"type": "cyst"}]}, RESULTS])
def test_objects_json_text_and_paths_give_the_same_figure(json_file, data):
    path = json_file(data, "[draft] #2.txt")
    for source in (data, json.dumps(data), path, path.name, {"path": path.name, "image": None}, CYST):
        assert load_figure(source, FigureOptions(labels={4: "cyst"}), folder=path.parent) == CYST


def test_a_mask_is_told_by_its_content(nifti):
    path = nifti(np.ones((1, 1, 2), np.uint8))
    assert [finding.size_mm for finding in load_figure(path.rename(path.with_name("mask"))).findings] == [2]


def test_a_row_can_choose_its_image_and_override_options():
    expected = Figure.from_coco(EXAMPLES / "detections.json", 1, dataset=EXAMPLES / "boxes.json", sure=0.4)
    reference = {"path": "detections.json", "dataset": "boxes.json", "image": 1, "sure": 0.4}
    assert load_figure(reference, FigureOptions(sure=0.99), folder=EXAMPLES) == expected
    options = FigureOptions(dataset=EXAMPLES / "boxes.json", sure=0.4)
    assert load_figure("detections.json#chest-1.png", options, folder=EXAMPLES) == expected


def test_a_remembered_file_is_read_again_when_it_or_the_options_change(json_file, nifti):
    assert load_figure(json_file([{"type": "cyst"}])) == CYST
    assert load_figure(json_file([{"type": "nodule"}])).findings == (Finding("nodule"),)
    path = nifti(np.ones((2, 2, 2), np.uint8))
    assert load_figure(path) is load_figure(path)
    assert load_figure(path, FigureOptions(labels={1: "cyst"})).findings[0].type == "cyst"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("nowhere.json", "nowhere.json: No such file"),
        ("nowhere.nii.gz", "nowhere.nii.gz: No such file"),
        ("a\0b", "NUL"),
        ("\ud800", "No such file|encoding"),
        (" ", "path is empty"),
        (EXAMPLES, "examples: none of the classes .* names a lesion"),
        ({"path": 3}, "'path' must be text"),
        ({"path": "boxes.json", "imag": 1}, "boxes.json: unknown option 'imag'; did you mean 'image'"),
        ({"path": "boxes.json", "sure": "high"}, "boxes.json: 'sure' must be a number"),
        ('[{"type": ', "not valid JSON"),
        (3, "expected an object or a list"),
    ],
)
def test_bad_sources(source, cause):
    with pytest.raises(InputError, match=cause):
        load_figure(source)


@pytest.mark.parametrize(
    "options",
    [
        {"connectivity": 5},
        {"min_voxels": -1},
        {"sure": 0.2},
        {"overlap": 0},
        {"spacing": (1, 0)},
        {"spacing": "1"},
        {"instances": "yes"},
        {"site": ""},
        {"diameter": "short"},
        {"labels": ["tumor"]},
    ],
)
def test_bad_options_are_named(options):
    with pytest.raises(InputError, match=next(iter(options))):
        FigureOptions(**options)


def test_a_label_takes_only_what_a_file_cannot_say():
    with pytest.raises(InputError, match="label 2: unknown field 'count'"):
        FigureOptions(labels={2: {"type": "tumor", "count": 3}})


def test_command_line_options():
    assert figure_options_from(parsed()) == FigureOptions()
    words = ("--labels", "2=tumor, 3=renal cyst", "--labels", "1=", "--spacing", "1,1,5", "--instances", "--sure", ".8")
    options = figure_options_from(parsed(*words))
    labels = {"2": "tumor", "3": "renal cyst", "1": None}
    assert options == FigureOptions(labels=labels, spacing=(1, 1, 5), instances=True, sure=0.8)
    assert pickle.loads(pickle.dumps(options)) == options
    assert figure_from(parsed("--labels", "cyst"), RESULTS) == CYST


@pytest.mark.parametrize(("labels", "cause"), [("1,2=tumor", "KEY=TYPE pairs"), ("2=tumor,2=cyst", "two meanings")])
def test_bad_labels_on_the_command_line(labels, cause):
    with pytest.raises(InputError, match=cause):
        figure_options_from(parsed("--labels", labels))
