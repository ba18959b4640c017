import random
from collections import Counter

import numpy as np
import pytest

from numvte import Figure, Finding, InputError, Interval
from numvte.figure.coco import Box, load_coco

NAMES = {1: "nodule", 2: "mass"}
NO_MASS = Finding("mass", Interval(0, 0))


def box(x=0, score=None, category=1, image=1, **more):
    scored = {} if score is None else {"score": score}
    return {"image_id": image, "category_id": category, "bbox": [x, 0, 10, 20]} | scored | more


def dataset(*boxes, names=NAMES):
    return {
        "info": {},
        "images": [{"id": id, "file_name": f"scans/{id}.png"} for id in (1, 2, 3)],
        "categories": [{"id": id, "name": name} for id, name in names.items()],
        "annotations": [{"id": id, "iscrowd": 0, "area": 200} | entry for id, entry in enumerate(boxes, 1)],
    }


def total(figure):
    return sum((finding.count for finding in figure.findings), Interval(0, 0))


@pytest.mark.parametrize("image", [1, "1", np.int64(1), "scans/1.png", "1.png"])
def test_annotations_of_one_image(image):
    figure = Figure.from_coco(dataset(box(0), box(50), box(0, category=2, image=2)), image)
    assert figure.findings == (Finding("nodule"), Finding("nodule"), NO_MASS)


def test_an_image_without_boxes_has_no_lesions():
    assert total(Figure.from_coco(dataset(box()), 3)) == Interval(0, 0)
    assert total(Figure.from_coco([box(score=1)], 3, dataset=dataset())) == Interval(0, 0)
    assert Figure.from_coco([], labels="mass", allow_empty=True).findings == (NO_MASS,)


@pytest.mark.parametrize(
    ("thresholds", "expected"),
    [({}, (2, 4)), ({"sure": 0.8}, (1, 4)), ({"sure": 0.5, "doubtful": 0.5}, (3, 3)), ({"doubtful": 0}, (2, 5))],
)
def test_sure_boxes_give_the_lower_bound_and_doubtful_ones_the_upper(thresholds, expected):
    results = [box(50 * index, score) for index, score in enumerate((0.9, 0.7, 0.5, 0.3, 0.29))]
    assert total(Figure.from_coco(results, labels=NAMES, **thresholds)) == Interval(*expected)


def test_duplicates_count_once_with_their_best_score():
    results = [box(1, 0.4), box(0, 0.9), box(2, 0.8)]
    assert total(Figure.from_coco(results, labels=NAMES)) == Interval(1, 1)
    assert total(Figure.from_coco(results, labels=NAMES, overlap=0.9)) == Interval(2, 3)
    assert total(Figure.from_coco(dataset(box(), box(), *[box(bbox=[70, 70, 0, 0])] * 2), 1)) == Interval(2, 2)


def test_a_box_with_two_categories_is_one_lesion_of_unknown_type():
    figure = Figure.from_coco([box(0, 0.9), box(0, 0.6, category=2)], labels=NAMES, site="lung")
    assert figure.findings == (Finding("lesion", site="lung"),)


def test_a_crowd_is_several_lesions():
    figure = Figure.from_coco(dataset(box(iscrowd=1)), 1, spacing=1)
    assert figure.findings == (Finding("nodule", Interval(2, None)), NO_MASS)


def test_the_size_is_the_longer_side():
    assert Figure.from_coco([box()], labels="cyst", spacing=0.5).findings[0].size_mm == 10
    assert Figure.from_coco([box()], labels="cyst", spacing=(3, 1)).findings[0].size_mm == 30


def test_the_true_diameter_lies_between_the_longer_side_and_the_diagonal():
    [cyst] = Figure.from_coco([box(bbox=[0, 0, 29, 39])], labels="cyst", spacing=0.5).findings
    assert cyst.size_range_mm == (19, 25)


def test_labels_rename_or_drop_categories():
    data = dataset(box(0), box(0, category=2), box(50, category=3), names={1: "GGN", 2: "rib", 3: "lung_mass"})
    figure = Figure.from_coco(data, 1, labels={1: {"type": "nodule", "descriptors": ["ground glass"]}, "rib": None})
    assert figure.findings == (Finding("nodule", descriptors=("ground glass",)), Finding("lung mass"))


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (dataset(box()), {}, r"3 images \(1, 2, 3\); choose one"),
        (dataset(box()), {"image": 9}, "there is no image 9"),
        (dataset(box(category=5)), {"image": 1}, "unknown category 5; list it in 'categories'"),
        (dataset(box()), {"image": 1, "labels": {"nodul": "cyst"}}, "'nodul' is no category here"),
        (dataset(box(image=7)), {"image": 1}, "box 1: the image 7 is not in 'images'"),
        (dataset() | {"categories": [{"id": 1, "name": "a"}, {"id": 1, "name": "b"}]}, {}, "already belongs to 'a'"),
        ({**dataset(box()), "categories": [{"id": 1}]}, {"image": 1}, "the category 1 has no 'name'"),
        ([box()], {}, "unknown category 1; say what it marks"),
        ([box(category=3)], {"labels": NAMES}, "unknown category 3"),
        ([box()], {"labels": NAMES, "image": 2}, "no box for the image 2.*allow_empty"),
        ([box(), box(bbox=[1, 2, 3])], {}, r"box 2: 'bbox' must be \[x, y, width, height\]"),
        ([box(bbox=[1, 2, -3, 4])], {}, "'bbox' must be"),
        ([box(score="high")], {}, "'score' must be a number"),
        ([box(score=float("nan"))], {}, "'score' must be a number"),
        ([{"bbox": [1, 2, 3, 4]}], {}, "box 1: no 'image_id'"),
        ([box(20 * index) for index in range(2001)], {"labels": NAMES}, "over the limit"),
        ({"findings": []}, {}, "not COCO"),
    ],
)
def test_errors_name_the_file_and_the_cause(json_file, data, options, cause):
    with pytest.raises(InputError, match=f"figure.json: .*{cause}"):
        Figure.from_coco(json_file(data), **options)


def test_the_reader_agrees_with_pycocotools(json_file):
    coco = pytest.importorskip("pycocotools.coco")
    chance = random.Random(0)

    def boxes(scored):
        return [
            box(30.5 * index, chance.random() if scored else None, chance.choice((1, 2)), chance.choice((1, 2)))
            for index in range(60)
        ]

    truth, results = json_file(dataset(*boxes(False)), "truth.json"), json_file(boxes(True), "results.json")
    their_truth = coco.COCO(str(truth))
    for path, theirs in ((truth, their_truth), (results, their_truth.loadRes(str(results)))):
        for image in theirs.getImgIds():
            entries = theirs.loadAnns(theirs.getAnnIds(imgIds=[image]))
            assert load_coco(path).boxes.get(image, []) == [
                Box(entry["category_id"], *entry["bbox"], entry.get("score")) for entry in entries
            ]
            findings = Figure.from_coco(path, image, dataset=truth).findings
            for bound, least in (("min", 0.7), ("max", 0.3)):
                names = [theirs.cats[e["category_id"]]["name"] for e in entries if e.get("score", 1) >= least]
                assert Counter(f.type for f in findings if getattr(f.count, bound)) == Counter(names)


def test_overlap_agrees_with_pycocotools():
    mask = pytest.importorskip("pycocotools.mask")
    boxes = np.random.default_rng(0).uniform(1, 40, (30, 4))
    ours = [[Box(1, *first).overlap(Box(1, *second)) for second in boxes] for first in boxes]
    assert np.allclose(ours, mask.iou(boxes, boxes, [0] * len(boxes)))
