import io

import numpy as np
import pytest
from PIL import Image

import numvte
from numvte import Figure, InputError, Interval

GREY = np.full((40, 60), 90, np.uint8)


def read(reply, **options):
    return Figure.from_image(GREY, lambda image: reply, **options)


def found(figure):
    return [(finding.type, finding.count.min, finding.count.max) for finding in figure.findings]


def plane(*patches, dtype=float):
    """Each patch is its first and last column, and its value."""
    values = np.zeros(GREY.shape, dtype)
    for start, stop, value in patches:
        values[10:20, start:stop] = value
    return values


def seen_by_the_detector(source):
    seen = []
    Figure.from_image(source, lambda image: seen.append(np.asarray(image)) or [])
    return seen[0]


def test_a_doubtful_box_widens_the_count():
    figure = read(
        [
            {"box": (0, 0, 10, 10), "score": 0.9, "label": "nodule"},
            {"box": {"xmin": 1, "ymin": 0, "xmax": 10, "ymax": 10}, "score": 0.8, "label": "nodule"},
            {"box": np.array([20, 0, 30, 10]), "score": np.float32(0.5), "label": "nodule"},
            {"box": [40, 0, 50, 10], "score": 0.1, "label": "cyst"},
        ]
    )
    assert found(figure) == [("nodule", 1, 1), ("nodule", 0, 1), ("cyst", 0, 0)]
    claims = [f"There are {count} nodules." for count in ("no", "two", "at most two")]
    assert [numvte.check(figure, claim).loose for claim in claims] == ["contradiction", "neutral", "entailment"]
    assert [outline.corners for outline in figure.thumbnail.outlines] == [(0, 0, 10, 10), (20, 0, 30, 10)]


@pytest.mark.parametrize(
    ("patches", "counts"),
    [
        ([(0, 10, 0.9), (20, 30, 0.5), (40, 50, 0.1)], [(1, 1), (0, 1)]),
        ([(0, 30, 0.5), (5, 10, 0.9)], [(1, 1)]),
        ([(0, 30, 0.5), (5, 10, 0.9), (20, 25, 0.9)], [(1, 2)]),
        ([(0, 30, 0.5), (5, 6, 0.9)], [(0, 1)]),
        ([(5, 6, 0.9)], [(0, 0)]),
        ([], [(0, 0)]),
    ],
)
def test_probabilities_bound_the_count(patches, counts):
    assert found(read(plane(*patches), min_voxels=11)) == [("lesion", *count) for count in counts]


@pytest.mark.parametrize("form", [np.asarray, lambda mask: mask > 0, Image.fromarray, lambda mask: mask[None]])
def test_a_binary_mask_in_any_form(form):
    figure = read(form(plane((0, 10, 255), (20, 30, 255), dtype=np.uint8)), labels="cyst", site="liver")
    assert numvte.check(figure, "There are two liver cysts.").loose == "entailment"


def test_a_small_mask_is_stretched_over_the_image():
    (outline,) = read(plane((20, 30, 1))[::2, ::2], doubtful=0.5).thumbnail.outlines
    assert outline.corners == (20, 10, 30, 20)


def test_the_values_of_a_mask_are_classes_or_instances():
    mask = plane((0, 10, 1), (10, 20, 2), dtype=int)
    with pytest.raises(InputError, match="classes are 1, 2"):
        read(mask)
    assert found(read(mask, labels={1: None, 2: "tumor", 3: "cyst"})) == [("tumor", 1, 1), ("cyst", 0, 0)]
    assert found(read(mask, labels={1: "tumor", 2: "tumor"})) == [("tumor", 1, 1)]
    assert found(read(mask, instances=True)) == [("lesion", 1, 1)] * 2
    with pytest.raises(InputError, match="found 1; say in 'labels'"):
        read(mask, labels={2: "tumor"})


def test_a_mask_with_a_score_is_one_lesion():
    pieces = plane((0, 10, 1), (20, 30, 1))
    assert found(read([{"mask": pieces, "score": 0.5, "label": "mass"}])) == [("mass", 0, 1)]
    classes = [{"mask": 1 - pieces, "label": "background"}, {"mask": pieces, "score": None, "label": "mass"}]
    assert found(read(classes)) == [("mass", 1, 1)] * 2


def test_a_detector_that_lists_its_classes():
    def detector(image):
        return [{"box": (0, 0, 5, 5), "label": "rib"}, {"box": (9, 9, 15, 15), "label": "spot"}]

    detector.id2label = {0: "rib", 1: "spot", 2: "hole"}
    figure = Figure.from_image(GREY, detector, labels={"spot": "nodule", 2: "cyst"})
    assert found(figure) == [("nodule", 1, 1), ("cyst", 0, 0)]
    with pytest.raises(InputError, match="'spots' is none of the detector's classes"):
        Figure.from_image(GREY, detector, labels={"spots": "nodule"})


def test_a_size_lies_between_the_longer_side_and_the_diagonal():
    (finding,) = read(plane((0, 20, 1)), spacing=0.5).findings
    low, high = finding.size_range_mm
    assert 9 < low <= finding.size_mm == 10 and 11.1 < high < 12


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (None, "a list of detections or a mask"),
        ([(0, 0, 5, 5)], "detection 1: expected a dict"),
        ([{"box": (5, 5, 0, 0)}], "xmin, ymin, xmax, ymax"),
        ([{"box": (0, 0, 5)}], "xmin, ymin, xmax, ymax"),
        ([{"box": (0, 0, 5, 5), "score": float("nan")}], "'score' must be a number"),
        (plane((0, 5, -3.0)), "apply a sigmoid"),
        (np.zeros((2, 40, 60)), "one plane"),
        (np.arange(256, dtype=np.uint8).reshape(16, 16), "255 values"),
    ],
)
def test_a_reply_that_cannot_be_read(reply, cause):
    with pytest.raises(InputError, match=cause):
        read(reply)


def test_sixteen_bits_keep_their_contrast(tmp_path):
    Image.fromarray(np.array([[1000, 2000, 6000]], np.uint16)).save(tmp_path / "scan.png")
    assert seen_by_the_detector(tmp_path / "scan.png")[0, :, 0].tolist() == [0, 51, 255]


def test_a_photograph_is_turned_upright_and_its_comment_stays_behind(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(GREY).save(tmp_path / "photo.jpg", exif=exif, comment="Jane Doe")
    assert seen_by_the_detector(tmp_path / "photo.jpg").shape == (60, 40, 3)
    assert b"Jane Doe" not in Figure.from_image(tmp_path / "photo.jpg", lambda image: []).thumbnail.jpeg


def test_files_that_are_no_single_sound_image(tmp_path):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 255, (64, 64), np.uint8))
    noise.save(whole := io.BytesIO(), "PNG")
    (tmp_path / "cut.png").write_bytes(whole.getvalue()[:500])
    (tmp_path / "text.png").write_text("<html>Not found</html>")
    noise.save(tmp_path / "stack.tif", save_all=True, append_images=[noise])
    causes = {"cut.png": "cannot be read", "text.png": "no image", "stack.tif": "2 frames", "gone.png": "No such file"}
    for name, cause in causes.items():
        with pytest.raises(InputError, match=f"{name}: .*{cause}"):
            Figure.from_image(tmp_path / name, lambda image: [])


def test_the_figure_is_its_findings():
    figure = read(plane((0, 10, 0.5)))
    assert figure.findings[0].count == Interval(0, 1)
    assert Figure.from_findings(figure.to_dict()) == figure
