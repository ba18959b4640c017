"""Masks whose classes have names, and labels that do not fit their mask."""

import json
import warnings

import numpy as np
import pytest

import numvte
from numvte import Figure, InputError, InputWarning, Interval
from numvte.cli import main
from numvte.figure import FigureOptions, load_figure

pytest.importorskip("scipy")
pytestmark = pytest.mark.filterwarnings("error::numvte.InputWarning")

KIDNEY = np.zeros((12, 10, 8), np.uint8)
KIDNEY[1:11, 1:9, 1:7] = 1
KIDNEY[2:4, 2:4, 2:4], KIDNEY[6:9, 5, 5], KIDNEY[9, 5, 5] = 2, 2, 3
NAMES = {"background": 0, "kidney": 1, "tumor": 2, "cyst": 3}


def test_a_value_without_a_label_is_reported_and_denies_nothing(files, capsys):
    pytest.importorskip("nibabel")
    warnings.simplefilter("default")
    options = ["--figure", str(files / "binary.nii.gz"), "--labels", "2=tumor", "--json"]
    assert main(["check", *options, "There are no tumors."]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["loose"] == "neutral"
    assert err.startswith(f"numvte: warning: {files / 'binary.nii.gz'}: the mask's only value, 1, has no label")


def test_several_values_without_a_label():
    with pytest.warns(InputWarning, match="values, 1, 2, 3, have no label"):
        assert Figure.from_mask(KIDNEY, {4: "tumor"}).findings[0].count == Interval(0, None)


def test_a_label_for_the_organ_does_not_hide_a_value_without_one():
    with pytest.warns(InputWarning, match="values, 2, 3, have no label"):
        assert Figure.from_mask(KIDNEY, {1: None, 4: "tumor"}).findings[0].count == Interval(0, None)


@pytest.mark.parametrize("options", [{"labels": {1: None, 2: "tumor"}}, {"labels": {2: "tumor"}, "allow_empty": True}])
def test_an_organ_without_lesions(options):
    assert Figure.from_mask(KIDNEY > 0, **options).findings[0].count == Interval(0, 0)


@pytest.mark.parametrize(
    "listed",
    [NAMES, {str(value): name for name, value in NAMES.items()}, NAMES | {"ignore": 4}],
    ids=["2", "1", "ignore"],
)
def test_nnunets_labels_in_every_form(json_file, found, listed):
    document = {"channel_names": {"0": "CT"}, "labels": listed}
    path = json_file(document, "dataset.json")
    for options in (
        {"labels": path},
        {"labels": str(path)},
        {"labels": document},
        {"labels": listed},
        {"dataset": path},
    ):
        assert found(Figure.from_mask(KIDNEY, **options)) == {"tumor": 2, "cyst": 1}


@pytest.mark.parametrize("flag", ["--labels", "--dataset"])
def test_nnunets_labels_on_the_command_line(files, nifti, capsys, flag):
    options = ["--figure", str(nifti(KIDNEY * (KIDNEY < 3))), flag, str(files / "dataset.json"), "--json"]
    assert main(["check", *options, "There are two tumors."]) == 0
    assert json.loads(capsys.readouterr().out)["loose"] == "entailment"


def test_a_rows_labels_start_from_its_folder_and_are_read_again_when_they_change(json_file, nifti, found):
    row, folder = {"path": "mask.nii.gz", "labels": "dataset.json"}, nifti(KIDNEY).parent
    for name in ("cyst", "nodule"):
        json_file({"labels": {"kidney": 1, "tumor": 2, name: 3}}, "dataset.json")
        assert found(load_figure(row, folder=folder)) == {"tumor": 2, name: 1}


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ({"kidney": [1, 2, 3], "masses": [2, 3], "tumor": 2}, {"tumor": 2, "mass": 1}),
        ({"whole tumor": [1, 2, 3], "tumor core": [2, 3], "enhancing tumor": [3]}, {"tumor": 1}),
        ({"brain": 1, "non-enhancing tumor": 2, "enhancing tumour": 3}, {"tumor": 2}),
        ({"Liver": 1, "LiverTumor": 2, "tumor_bed": 0, "hepatic vessel": 3}, {"tumor": 2}),
    ],
)
def test_regions_and_parts_of_one_lesion_count_once(found, listed, expected):
    assert found(Figure.from_mask(KIDNEY, {"labels": listed})) == expected


def test_a_name_that_the_grammar_lacks_is_reported_until_it_has_a_label(found):
    dataset = {"labels": {"kidney": 1, "xyz": 2, "cyst": 3}}
    with pytest.warns(InputWarning, match="left out as no lesions: 'xyz'"):
        assert found(Figure.from_mask(KIDNEY, dataset)) == {"cyst": 1}
    for labels in ({"xyz": "tumor"}, {2: "tumor"}):
        assert found(Figure.from_mask(KIDNEY, labels, dataset=dataset)) == {"tumor": 2, "cyst": 1}
    assert found(Figure.from_mask(KIDNEY, {"xyz": None}, dataset=dataset)) == {"cyst": 1}
    assert found(Figure.from_mask(KIDNEY, "mass", dataset=dataset)) == {"mass": 2}


@pytest.mark.parametrize(
    ("listed", "labels", "cause"),
    [
        ({"kidney": 1, "tumor": 2}, None, "the mask holds 3, which no class has"),
        ({"kidney": 1, "a": 2, "b": 3}, None, "none of the classes 'kidney', 'a', 'b' names a lesion"),
        (NAMES, {"tumour": "mass"}, "the label 'tumour' is no class here"),
        ({"tumor": "two"}, None, "dataset.json: expected nnU-Net's 'labels', with whole numbers"),
        ([], None, "dataset.json: expected nnU-Net's dataset.json"),
    ],
)
def test_classes_that_do_not_fit_are_refused(json_file, listed, labels, cause):
    with pytest.raises(InputError, match=cause):
        Figure.from_mask(KIDNEY, labels, dataset=json_file({"labels": listed}, "dataset.json"))


def test_a_dataset_of_boxes_is_not_for_masks(files, found):
    assert found(Figure.from_mask(KIDNEY, {2: "tumor"}, dataset=files / "gt.json")) == {"tumor": 2}


@pytest.fixture
def folder(nifti, tmp_path):
    def write(**classes):
        for name, marked in classes.items():
            nifti(marked.astype(np.uint8), (1, 1, 2), name=f"{name}.nii.gz")
        return tmp_path

    return write


def test_a_folder_as_totalsegmentator_writes_it(folder, capsys):
    path = folder(kidney_left=KIDNEY > 0, kidney_cyst_left=KIDNEY == 2, kidney_cyst_right=KIDNEY > 3, liver=KIDNEY > 3)
    (path / "statistics.json").write_text("{}")
    (path / "._kidney_cyst_left.nii.gz").write_text("macOS")
    figure = Figure.from_mask(path)
    assert [(f.type, f.site, f.side, f.count.max, f.volume_ml) for f in figure.findings] == [
        ("cyst", "kidney", "left", 1, 0.016),
        ("cyst", "kidney", "left", 1, 0.006),
        ("cyst", "kidney", "right", 0, None),
    ]
    assert numvte.check(figure, "There are no cysts in the right kidney.").loose == "entailment"
    assert main(["check", "--figure", str(path), "--json", "There are two cysts in the left kidney."]) == 0
    assert json.loads(capsys.readouterr().out)["loose"] == "entailment"


def test_a_folders_classes_take_labels_and_are_read_again_when_they_change(folder, found):
    options = FigureOptions(labels={"xyz": "tumor"})
    assert found(load_figure(folder(xyz=KIDNEY == 2), options)) == {"tumor": 2}
    assert found(load_figure(folder(xyz=KIDNEY == 3), options)) == {"tumor": 1}


def test_files_of_one_kind_merge_unless_they_are_instances(folder, found):
    path = folder(lesion1=KIDNEY == 2, lesion_2=KIDNEY == 3, lesion3=KIDNEY > 3)
    assert found(Figure.from_mask(path, connectivity=6)) == {"lesion": 2}
    assert [f.volume_ml for f in Figure.from_mask(path, instances=True).findings] == [0.022, 0.002]


def test_a_folder_has_no_lesions_only_if_it_has_an_organ(folder, found):
    with pytest.raises(InputError, match="the mask is empty"):
        Figure.from_mask(folder(liver_tumor=KIDNEY > 3, liver=KIDNEY > 3))
    assert found(Figure.from_mask(folder(liver=KIDNEY > 0))) == {"tumor": 0}


@pytest.mark.parametrize(
    ("classes", "cause"),
    [
        ({}, "the folder holds no mask"),
        ({"case_001": KIDNEY == 2, "case_002": KIDNEY == 3}, "none of the classes 'case_001', 'case_002'"),
        ({"tumor": KIDNEY}, "tumor.nii.gz: this holds several values"),
        ({"cyst": KIDNEY[1:] == 3, "tumor": KIDNEY == 2}, "cyst.nii.gz and tumor.nii.gz lie on different grids"),
        ({"mass": KIDNEY > 1, "tumor": KIDNEY == 2}, "mass.nii.gz and tumor.nii.gz overlap"),
    ],
)
def test_bad_folders(folder, classes, cause):
    with pytest.raises(InputError, match=cause):
        Figure.from_mask(folder(**classes))


@pytest.fixture
def slicer(tmp_path):
    pytest.importorskip("SimpleITK")

    def write(layers, *segments):
        many = len(layers) > 1
        lines = [
            f"NRRD0004\ntype: uchar\ndimension: {3 + many}\nspace: left-posterior-superior",
            f"sizes: {f'{len(layers)} ' * many}12 10 8\nspace directions: {'none ' * many}(1,0,0) (0,1,0) (0,0,2)",
            f"kinds: {'list ' * many}domain domain domain\nencoding: raw\nspace origin: (0,0,0)",
            *(
                f"Segment{number}_{field}:={value}"
                for number, segment in enumerate(segments)
                for field, value in zip(("Name", "Layer", "LabelValue"), segment, strict=True)
            ),
        ]
        path = tmp_path / "case.seg.nrrd"
        path.write_bytes("\n".join([*lines, "\n"]).encode() + np.stack(layers).astype(np.uint8).tobytes("F"))
        return path

    return write


def test_slicers_segments_have_names(slicer, found):
    path = slicer([KIDNEY], ("Left kidney", 0, 1), ("Tumor", 0, 2), ("Cyst", 0, 3))
    assert found(Figure.from_mask(path)) == {"tumor": 2, "cyst": 1}
    assert found(Figure.from_mask(path, {3: "mass"})) == {"mass": 1}
    assert found(Figure.from_mask(slicer([KIDNEY == 2], ("Segment_1", 0, 1)))) == {"lesion": 2}
    with pytest.raises(InputError, match="none of the classes 'liver' names a lesion"):
        Figure.from_mask(slicer([KIDNEY == 2], ("liver", 0, 1)))


def test_slicers_segments_may_overlap_in_layers(slicer):
    path = slicer([KIDNEY > 0, np.maximum(KIDNEY, 1) - 1], ("kidney", 0, 1), ("tumor", 1, 1), ("cyst", 1, 2))
    findings = Figure.from_mask(path).findings
    assert [(f.type, f.volume_ml) for f in findings] == [("tumor", 0.016), ("tumor", 0.006), ("cyst", 0.002)]
