import csv
import gzip
import struct
import sys
import zlib
from collections import Counter

import numpy as np
import pytest

from numvte import Figure, Finding, InputError, Interval, MissingExtraError

nibabel = pytest.importorskip("nibabel")
ndimage = pytest.importorskip("scipy.ndimage")
spatial = pytest.importorskip("scipy.spatial")

KITS = {2: "tumor", 3: "cyst"}


def volume(*voxels, dtype=np.uint8):
    array = np.zeros((12, 10, 8), dtype)
    for place, value in voxels:
        array[place] = value
    return array


def counts(figure):
    totals = Counter()
    for finding in figure.findings:
        totals[finding.type] += finding.count.min
    return dict(totals)


def sizes(figure):
    return sorted(finding.size_mm for finding in figure.findings if finding.count.min)


KIDNEY = volume((np.s_[:], 1), (np.s_[1:3, 1:3, 1:3], 2), (np.s_[6:9, 5, 5], 2), (np.s_[9, 5, 5], 3))


@pytest.mark.parametrize("dtype", [np.uint8, np.int16, np.int64, np.float32, np.float64])
@pytest.mark.parametrize("name", ["mask.nii", "mask.nii.gz"])
def test_labelled_values_are_counted_and_others_are_background(nifti, dtype, name):
    assert counts(Figure.from_mask(nifti(KIDNEY.astype(dtype), name=name), KITS)) == {"tumor": 2, "cyst": 1}


def test_nifti_2_big_endian_and_scaled_files(tmp_path):
    images = [
        nibabel.Nifti2Image(KIDNEY, np.eye(4)),
        nibabel.Nifti1Image(KIDNEY, np.eye(4), nibabel.Nifti1Header(endianness=">"), dtype=np.int16),
        nibabel.Nifti1Image(KIDNEY.astype(float), np.eye(4), dtype=np.int16),
        nibabel.Nifti1Image(KIDNEY[..., None], np.eye(4)),
    ]
    for image in images:
        nibabel.save(image, tmp_path / "mask.nii")
        assert counts(Figure.from_mask(tmp_path / "mask.nii", KITS)) == {"tumor": 2, "cyst": 1}


def test_a_label_that_does_not_occur_counts_zero(nifti):
    figure = Figure.from_mask(nifti(volume(((1, 1, 1), 2))), KITS, site="kidney")
    tumor = Finding("tumor", site="kidney", size_mm=1, size_range_mm=(0, 3.4641), volume_ml=0.001)
    assert figure.findings == (tumor, Finding("cyst", Interval(0, 0), "kidney"))


def test_a_side_comes_only_from_a_label(nifti):
    path = nifti(volume(((0, 1, 1), 2), ((11, 1, 1), 3)))
    assert [finding.side for finding in Figure.from_mask(path, KITS).findings] == [None, None]
    figure = Figure.from_mask(path, {2: {"type": "tumor", "side": "left"}, 3: "tumor"})
    assert [finding.side for finding in figure.findings] == ["left", None]


def test_values_with_one_label_form_one_region_unless_they_are_instances(nifti):
    path = nifti(volume(((1, 1, 1), 1), ((1, 1, 2), 2), ((1, 1, 3), 3), ((8, 8, 6), 3)))
    labels = dict.fromkeys((1, 2, 3), "tumor")
    assert counts(Figure.from_mask(path, labels)) == counts(Figure.from_mask(path, "tumor")) == {"tumor": 2}
    assert counts(Figure.from_mask(path, labels, instances=True)) == {"tumor": 3}
    assert counts(Figure.from_mask(path, instances=True, min_voxels=2)) == {"lesion": 1}
    assert counts(Figure.from_mask(path, {1: "cyst", 3: "tumor"}, instances=True)) == {"cyst": 1, "tumor": 1}


def test_instance_ids_may_be_huge(nifti):
    path = nifti(volume(((1, 1, 1), 7), (np.s_[1, 1, 2:5], 4_000_000_000), dtype=np.uint32))
    assert sizes(Figure.from_mask(path, instances=True)) == [1, 3]


@pytest.mark.parametrize(("connectivity", "expected"), [(6, 3), (18, 2), (26, 1), (None, 1)])
def test_connectivity(nifti, connectivity, expected):
    path = nifti(volume(((1, 1, 1), 1), ((2, 2, 1), 1), ((3, 3, 2), 1)))
    assert counts(Figure.from_mask(path, connectivity=connectivity)) == {"lesion": expected}


@pytest.mark.parametrize("density", [0.003, 0.02, 0.1])
@pytest.mark.parametrize(("connectivity", "rank"), [(6, 1), (18, 2), (26, 3)])
def test_cutting_into_blocks_finds_what_labelling_the_whole_does(nifti, density, connectivity, rank):
    array = (np.random.default_rng(rank).random((20, 16, 12)) < density).astype(np.uint8)
    numbered, _ = ndimage.label(array, ndimage.generate_binary_structure(3, rank))
    voxels = np.bincount(numbered.ravel())[1:]
    for least in (1, 2, 4):
        figure = Figure.from_mask(nifti(array), connectivity=connectivity, min_voxels=least)
        assert counts(figure) == {"lesion": (voxels >= least).sum()}


def test_sizes_follow_each_axis_of_the_header(nifti):
    array = volume((np.s_[0:10, 0, 0], 1), (np.s_[11, 0:10, 3], 1), (np.s_[4, 5, 2:8], 1))
    path = nifti(array, spacing=(2, 3, 4))
    assert sizes(Figure.from_mask(path)) == [20, 24, 30]
    assert sizes(Figure.from_mask(path, min_size_mm=24)) == [24, 30]
    assert sizes(Figure.from_mask(path, spacing=(1, 2, 3))) == [10, 18, 20]


@pytest.mark.parametrize(("unit", "step"), [("mm", 0.8), ("unknown", 0.8), ("meter", 0.0008), ("micron", 800)])
def test_units(nifti, unit, step):
    assert sizes(Figure.from_mask(nifti(volume((np.s_[:10, 0, 0], 1)), [step] * 3, unit=unit))) == [8]


def test_a_ball_measures_its_diameter(nifti):
    x, y, z = np.ogrid[-30:30:0.75, -30:30:0.75, -30:30:1.5]
    [size] = sizes(Figure.from_mask(nifti((x**2 + y**2 + z**2 <= 20**2).astype(np.uint8), (0.75, 0.75, 1.5))))
    assert 40 <= size <= 41.5


@pytest.mark.parametrize("shape", [(14, 13, 12), (150, 1, 9), (130, 9, 1)])
def test_the_diameter_is_that_of_all_pairs_of_faces_in_a_sheared_grid(nifti, shape):
    array = (np.random.default_rng(0).random(shape) < 0.3).astype(np.uint8)
    affine = np.array([[0, 0.7, 0, 5], [0.9, 0, 1.1, 6], [0, 0, -2.5, 7], [0, 0, 0, 1]])
    axes = np.eye(3)[: 3 - (shape[2] == 1)]
    faces = (np.argwhere(array)[:, None] + np.concatenate([axes, -axes]) / 2).reshape(-1, 3)
    expected = spatial.distance.pdist(faces @ affine[:3, :3].T).max()
    assert sizes(Figure.from_mask(nifti(array, affine=affine), instances=True)) == [pytest.approx(expected, rel=1e-5)]


@pytest.mark.parametrize("slice_mm", [1, 5])
def test_a_large_lesion_is_measured_through_its_hull_as_exactly(nifti, slice_mm):
    x, y, z = np.ogrid[-24:25, -22:23, -21:22]
    array = (x**2 / 23**2 + y**2 / 21**2 + (z - x / 4) ** 2 / 14**2 <= 1).astype(np.uint8)
    surface = np.argwhere(array & ~ndimage.binary_erosion(array))
    faces = (surface[:, None] + np.concatenate([np.eye(3), -np.eye(3)]) / 2).reshape(-1, 3) * (1, 1, slice_mm)
    expected = spatial.distance.pdist(faces[spatial.ConvexHull(faces).vertices]).max()
    assert sizes(Figure.from_mask(nifti(array, (1, 1, slice_mm)))) == [pytest.approx(expected, rel=1e-5)]


@pytest.mark.parametrize("axis", range(3))
def test_a_large_flat_lesion(nifti, axis):
    x, y = np.ogrid[-200:201, -200:201]
    disc = (x**2 + y**2 <= 200**2).astype(np.uint8)
    assert sizes(Figure.from_mask(nifti(np.stack([disc, 0 * disc], axis)))) == [pytest.approx(401, abs=0.01)]


def patched(path, **fields):
    data = path.read_bytes()
    header = nibabel.Nifti1Header(data[:348])
    for name, value in fields.items():
        header[name] = value
    path.write_bytes(header.binaryblock + data[348:])
    return path


def test_a_header_without_a_voxel_size_gives_no_size(nifti):
    path = patched(nifti(volume(((1, 1, 1), 1)), name="mask.nii"), sform_code=0, pixdim=0)
    assert Figure.from_mask(path).findings == (Finding(),)
    with pytest.raises(InputError, match="no voxel size.*'spacing'"):
        Figure.from_mask(path, min_size_mm=3)


FLAT = np.array([[1, 0, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0], [0, 0, 0, 1, 1, 1]], np.uint8)


@pytest.mark.parametrize(
    ("pixels", "labels"),
    [
        (FLAT.astype(bool), None),
        (FLAT * 255, None),
        (FLAT.astype(np.uint16) * 999, {999: "lesion"}),
        (np.dstack([FLAT * 2] * 3), {2: "lesion"}),
        (np.dstack([FLAT * 255, FLAT * 128, 0 * FLAT]), {0xFF8000: "lesion"}),
        (np.dstack([0 * FLAT + 255] * 3 + [FLAT * 255]), None),
    ],
    ids=["1-bit", "grey", "16-bit", "grey as RGB", "colour", "transparent"],
)
def test_png_modes(png, pixels, labels):
    assert Figure.from_mask(png(pixels), labels).findings == (Finding(), Finding())


def test_a_palette_png_is_read_by_index(png):
    path = png(FLAT * 2, palette=[9, 9, 9, 0, 200, 0, 0, 0, 0])
    assert counts(Figure.from_mask(path, KITS, connectivity=4)) == {"tumor": 3, "cyst": 0}


def test_a_png_has_sizes_only_from_spacing(png):
    path = png(FLAT[2:], dpi=(300, 300))
    assert sizes(Figure.from_mask(path)) == [None]
    assert sizes(Figure.from_mask(path, spacing=(2, 0.5))) == [6]


def test_an_empty_mask_is_refused_unless_allowed(nifti):
    with pytest.raises(InputError, match="mask.nii.gz: the mask is empty.*allow_empty"):
        Figure.from_mask(nifti(volume()), KITS)
    for instances in (False, True):
        assert counts(Figure.from_mask(nifti(volume()), allow_empty=True, instances=instances)) == {"lesion": 0}


@pytest.mark.parametrize(
    ("array", "options", "cause"),
    [
        (volume(((1, 1, 1), 0.5), dtype=np.float32), {}, "0.5, which is not a whole number"),
        (volume(((1, 1, 1), np.nan), dtype=np.float32), {}, "nan, which is not a whole number"),
        (volume(((1, 1, 1), np.inf), dtype=np.float32), {}, "inf, which is not a whole number"),
        (volume(((1, 1, 1), -1024), dtype=np.int16), {}, "-1024.*the scan itself"),
        (volume(dtype=np.complex64), {}, "complex64, not whole numbers"),
        (np.ones((4, 4, 4, 3), np.uint8), {}, "2 or 3 axes.*4 x 4 x 4 x 3"),
        (np.arange(27_000, dtype=np.int16).reshape(30, 30, 30), {}, "over 10,000 different values"),
        (np.indices((30, 30, 30), np.uint8).sum(0) % 2, {"connectivity": 6}, "over 10,000 separate regions"),
        (KIDNEY, {}, "the values 1, 2, 3; say in 'labels'"),
        (KIDNEY, {"labels": {"tumor": "tumor"}}, "'tumor' is no mask value"),
        (KIDNEY, {"labels": {0: "tumor"}}, "0 is no mask value"),
        (KIDNEY, {"labels": KITS, "connectivity": 8}, "3D mask takes a connectivity of 6, 18 or 26"),
        (KIDNEY, {"labels": KITS, "spacing": (1, 1)}, "2 numbers, but the image has 3 axes"),
        (volume(((1, 1, 1), 255)), {"labels": {1: "tumor"}}, "only 0 and 255"),
    ],
)
def test_what_is_no_usable_mask_is_refused_with_file_and_cause(nifti, array, options, cause):
    with pytest.raises(InputError, match=f"mask.nii.gz: .*{cause}"):
        Figure.from_mask(nifti(array), **options)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"dim": [3, 30_000, 30_000, 30_000, 1, 1, 1, 1]}, "too large"),
        ({"dim": [3, 12, 0, 8, 1, 1, 1, 1]}, "no voxels"),
        ({"dim": [3, 12, 10, 9, 1, 1, 1, 1]}, "cut short"),
        ({"datatype": 77}, "header is damaged"),
        ({"vox_offset": -5}, "header is damaged"),
    ],
)
def test_bad_headers(nifti, fields, cause):
    with pytest.raises(InputError, match=f"mask.nii: .*{cause}"):
        Figure.from_mask(patched(nifti(KIDNEY, name="mask.nii"), **fields), KITS)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "the file is empty"),
        (lambda data: data[: len(data) // 2], "damaged or cut short"),
        (lambda data: data[:-8] + bytes(8), "damaged or cut short"),
        (lambda data: gzip.compress(b"NRRD0004"), "neither a NIfTI nor a PNG"),
    ],
)
def test_damaged_nifti(nifti, damage, cause):
    path = nifti(KIDNEY)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError, match=f"mask.nii.gz: .*{cause}"):
        Figure.from_mask(path, KITS)


def test_a_png_with_any_byte_damaged_is_refused(png):
    path = png(FLAT)
    data = path.read_bytes()
    for position in range(len(data) - 12):
        for damaged in (data[:position], data[:position] + bytes([data[position] ^ 0x55]) + data[position + 1 :]):
            path.write_bytes(damaged)
            with pytest.raises(InputError, match="mask.png: "):
                Figure.from_mask(path)


def test_an_oversized_png_is_refused_before_it_is_decoded(png):
    path = png(FLAT)
    data = path.read_bytes()
    chunk = b"IHDR" + struct.pack(">II", 60_000, 60_000) + data[24:29]
    path.write_bytes(data[:12] + chunk + struct.pack(">I", zlib.crc32(chunk)) + data[33:])
    with pytest.raises(InputError, match="mask.png: the mask is too large"):
        Figure.from_mask(path)


def test_a_missing_extra_is_named(nifti, monkeypatch):
    path = nifti(KIDNEY)
    monkeypatch.setitem(sys.modules, "nibabel", None)
    with pytest.raises(MissingExtraError, match=r"\[masks\]"):
        Figure.from_mask(path, KITS)


def test_agreement_with_the_annotators_of_kits(shared_data):
    with open(shared_data / "masks" / "instance_counts.csv") as file:
        cases = list(csv.DictReader(file))
    found = [counts(Figure.from_mask(shared_data / "masks" / f"{case['case']}.nii.gz", KITS)) for case in cases]
    same = [{kind: ours[kind] == int(case[kind]) for kind in ours} for case, ours in zip(cases, found, strict=True)]
    assert (len(same), sum(case["tumor"] for case in same), sum(all(case.values()) for case in same)) == (13, 12, 9)
