"""Boxes as detectors and labelling tools write them. A mismatch of ids is never "no lesions"."""

import json

import pytest

import numvte
from numvte import Figure, Finding, InputError
from numvte.cli import main

TWO = (Finding("nodule"), Finding("nodule"))


def result(image, x=0, category=1, **more):
    return {"image_id": image, "category_id": category, "bbox": [x, 0, 9, 9], "score": 0.9} | more


def truth(images, categories=None):
    return {
        "images": [{"id": id, "file_name": file} for id, file in images.items()],
        "categories": categories or [{"id": 1, "name": "nodule"}],
        "annotations": [],
    }


def test_ultralytics_results_are_matched_by_file_name(files, capsys):
    options = ["--figure", str(files / "ultralytics_predictions.json"), "--dataset", str(files / "gt.json")]
    for hypothesis, label in (("There are no nodules.", "contradiction"), ("There are two nodules.", "entailment")):
        assert main(["check", *options, "--image", "chest-1.png", "--json", hypothesis]) == 0
        assert json.loads(capsys.readouterr().out)["loose"] == label


@pytest.mark.parametrize("image", ["chest-1.png", "chest-1", "scans/chest-1.png", r"C:\scans\chest-1.png"])
@pytest.mark.parametrize("named", [{}, {"file_name": "chest-1.png"}])
def test_results_alone_are_found_by_file_name(image, named):
    results = [result("chest-1", x, **named) for x in (0, 50)]
    assert Figure.from_coco(results, image, labels="nodule", allow_empty=True).findings == TWO


@pytest.mark.parametrize(
    ("id", "named", "images"),
    [
        ("a", {}, {1: "val/a.png", 2: "val/b.png"}),
        ("a_png.rf.1f", {}, {1: "a_png.rf.1f.jpg", 2: "b.png"}),
        ("1_2", {}, {1: "1_2.png", 2: "12.png"}),
        (139, {}, {1: "000139.jpg", 2: "000140.jpg"}),
        (2, {"file_name": "2.png"}, {1: "2.png", 2: "3.png"}),
        (1, {"file_name": "/data/val/a.png"}, {1: "val/a.png", 2: "test/a.png"}),
    ],
)
def test_results_go_to_the_image_that_they_name(id, named, images, found):
    results = [result(id, x, **named) for x in (0, 50)]
    assert Figure.from_coco(results, 1, dataset=truth(images)).findings == TWO
    assert found(Figure.from_coco(results, 2, dataset=truth(images))) == {"nodule": 0}


def test_stems_that_are_numbers_are_not_mixed_with_ids(found):
    data, results = truth({1: "2.png", 2: "7.png"}), [result(2), result(7), result(7, 50)]
    assert [found(Figure.from_coco(results, id, dataset=data))["nodule"] for id in (1, 2)] == [1, 2]
    with pytest.raises(InputError, match="there is no image 7"):
        Figure.from_coco(results, 7, dataset=data)


@pytest.mark.parametrize(
    ("results", "options", "cause"),
    [
        ([result("other")], {}, "image 'other' matches no id or file name in the dataset, which has '1: a.png'"),
        ([result(1), result(0)], {}, "image 0 matches no id"),
        ([result(1, file_name="c.png")], {}, "image 'c.png' matches no id"),
        ([result(1, file_name="a.png"), result(1, file_name="b.png")], {}, "1 stands for both 'a.png' and 'b.png'"),
        ([result(1), result(2, category=0)], {}, "the results use the category 0, which is no class"),
        ([result(1)], {"dataset": None, "image": "a.png", "allow_empty": True}, "not named as the results' are"),
        ([result("a")], {"dataset": None, "allow_empty": True}, "not named as the results' are"),
        ([result("A")], {"dataset": None, "image": "a.png", "allow_empty": True}, "no image 'a.png', but 'A'"),
        ([result("a", file_name="a.jpg")], {"dataset": None, "image": "a.png", "allow_empty": True}, "but 'a.jpg'"),
        ([result(1, category_name="mass")], {}, "1 is 'mass' in the results, but 'nodule' in the dataset"),
        ({"images": [{"id": 1}], "boxes": [result(1)]}, {}, "no 'annotations'"),
    ],
)
def test_a_mismatch_is_an_error(results, options, cause):
    with pytest.raises(InputError, match=cause):
        Figure.from_coco(results, **{"image": 1, "dataset": truth({1: "a.png", 2: "b.png"})} | options)


def test_roboflows_first_category_is_no_lesion(files):
    assert Figure.from_coco(files / "roboflow_project.json").findings == TWO
    figure = Figure.from_coco(files / "roboflow_tumor.json")
    assert figure.findings == (Finding("glioma"), Finding("glioma"))
    assert numvte.check(figure, "There are two gliomas.").loose == "entailment"
    assert numvte.check(figure, "There are no brain tumors.").loose != "entailment"


def test_a_first_category_with_boxes_or_with_its_childs_name(found):
    categories = [
        {"id": 0, "name": "nodule", "supercategory": "none"},
        {"id": 1, "name": "nodule", "supercategory": "nodule"},
    ]
    data = truth({1: "a.png"}, categories)
    assert found(Figure.from_coco(data)) == {"nodule": 0}
    assert Figure.from_coco(data | {"annotations": [result(1, category=0), result(1, 50)]}).findings == TWO


@pytest.mark.parametrize("name", ["my-project", "__background__"])
def test_results_that_count_from_zero_do_not_pass_for_the_placeholder(name):
    data = truth({1: "a.png"}, [{"id": 0, "name": name}, {"id": 1, "name": "nodule", "supercategory": "my-project"}])
    assert Figure.from_coco([result(1), result(1, 50)], dataset=data).findings == TWO
    with pytest.raises(InputError, match="unknown category 0"):
        Figure.from_coco([result(1, category=0)], dataset=data)


def test_labels_may_list_a_background_class():
    assert Figure.from_coco([result(1), result(1, 50)], labels={0: "background", 1: "nodule"}).findings == TWO
