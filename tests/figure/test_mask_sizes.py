"""What the voxels say of a lesion's size, and what they leave open."""

from itertools import product

import numpy as np
import pytest

from numvte import Figure, InputError, check

nibabel = pytest.importorskip("nibabel")
spatial = pytest.importorskip("scipy.spatial")


def test_a_small_sphere_in_thick_slices_may_be_on_either_side_of_a_centimetre(files):
    [lesion] = Figure.from_mask(files / "sphere8mm_5mm_slices.nii.gz").findings
    assert lesion.size_range_mm[0] <= 8 < 10 < lesion.size_range_mm[1]
    [lesion] = Figure.from_mask(files / "sphere8mm_5mm_slices.nii.gz", diameter="axial").findings
    assert lesion.size_mm < 8 < lesion.size_range_mm[1] < 10


@pytest.mark.parametrize(
    ("diameter", "hypothesis", "label"),
    [
        ("longest", "No lesion is larger than 1 cm.", "neutral"),
        ("longest", "There is a lesion larger than 1 cm.", "neutral"),
        ("longest", "There is a lesion larger than 5 mm.", "entailment"),
        ("axial", "No lesion is larger than 1 cm.", "entailment"),
    ],
)
def test_no_verdict_rests_on_less_than_the_voxels_uncertainty(files, diameter, hypothesis, label):
    assert check(Figure.from_mask(files / "sphere8mm_5mm_slices.nii.gz", diameter=diameter), hypothesis).loose == label


@pytest.mark.parametrize("spacing", [(0.7, 0.7, 5), (1, 1, 1), (0.5, 2, 3)])
def test_the_range_holds_the_true_diameter_wherever_the_grid_falls(spacing):
    chance = np.random.default_rng(0)
    grid = np.stack(np.meshgrid(*(np.arange(-25, 25, step) for step in spacing), indexing="ij"), -1)
    for _ in range(25):
        radii = chance.uniform(3.5, 14) * chance.uniform(1, 1.4, 3)
        turned = (grid - chance.uniform(-3, 3, 3)) @ np.linalg.qr(chance.normal(size=(3, 3)))[0]
        [lesion] = Figure.from_mask(((turned / radii) ** 2).sum(-1) <= 1, spacing=spacing).findings
        least, greatest = lesion.size_range_mm
        assert least <= 2 * radii.max() <= greatest
        assert least <= lesion.size_mm <= greatest <= least + 2 * np.linalg.norm(spacing) + 1e-3


def test_the_range_is_that_of_all_pairs():
    array, steps = np.random.default_rng(1).random((30, 14, 9)) < 0.2, np.array([0.7, 1.3, 4])
    centres = np.argwhere(array) * steps
    around = (centres[:, None] + np.array(list(product((-1, 1), repeat=3))) * steps).reshape(-1, 3)
    [lesion] = Figure.from_mask(array, spacing=steps, instances=True).findings
    expected = [spatial.distance.pdist(points).max() for points in (centres, around)]
    assert lesion.size_range_mm == pytest.approx(expected, rel=1e-5)


def rod():
    """2 x 3 x 10 voxels."""
    return np.pad(np.ones((2, 3, 10), np.uint8), 1)


def test_the_volume_and_the_stored_figure(nifti):
    figure = Figure.from_mask(nifti(rod(), (0.5, 2, 5)))
    assert figure.findings[0].volume_ml == 0.3
    assert Figure.from_findings(figure.to_dict()) == figure
    assert Figure.from_mask(rod()[..., 1], spacing=1).findings[0].volume_ml is None


@pytest.mark.parametrize("form", ["sform", "qform"])
@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (1, 2, 0)])
def test_the_axial_plane_is_the_patients_whichever_way_the_file_is_stored(tmp_path, order, form):
    image = nibabel.Nifti1Image(rod().transpose(order), None)
    getattr(image, f"set_{form}")(np.eye(4)[:, [*order, 3]], code=1)
    nibabel.save(image, tmp_path / "mask.nii")
    [lesion] = Figure.from_mask(tmp_path / "mask.nii", diameter="axial").findings
    assert lesion.size_mm == pytest.approx(np.hypot(1, 3), rel=1e-5)


def test_an_arrays_slices_are_its_thickest_axis():
    for array, spacing in ((rod(), (1, 1, 2)), (rod().T, (2, 1, 1))):
        [lesion] = Figure.from_mask(array, spacing=spacing, diameter="axial").findings
        assert lesion.size_mm == pytest.approx(np.hypot(1, 3), rel=1e-5)
    with pytest.raises(InputError, match="needs the slices' axis"):
        Figure.from_mask(rod(), spacing=1, diameter="axial")
