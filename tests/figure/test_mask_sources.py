"""The same mask reads the same from every file and object."""

import io
import sys
from contextlib import suppress

import numpy as np
import pytest

from numvte import Figure, InputError, InputWarning, MissingExtraError
from numvte.figure import FigureOptions, load_figure

nibabel = pytest.importorskip("nibabel")
sitk = pytest.importorskip("SimpleITK")
Image = pytest.importorskip("PIL.Image")
pytest.importorskip("scipy")
pytestmark = pytest.mark.filterwarnings("error::numvte.InputWarning")

LABELS, SPACING = {2: "tumor", 3: "cyst"}, (0.5, 0.75, 4)
MASK = np.ones((12, 10, 8), np.uint8)
MASK[1:3, 1:5, 1:3], MASK[6:9, 5, 5], MASK[10, 2, 2:7] = 2, 2, 3


@pytest.fixture
def expected(nifti, found):
    figure = Figure.from_mask(nifti(MASK, SPACING), LABELS)
    assert found(figure) == {"tumor": 2, "cyst": 1}
    return figure


def itk_image():
    image = sitk.GetImageFromArray(MASK.T)
    image.SetSpacing(SPACING)
    return image


@pytest.mark.parametrize(
    "array",
    [
        MASK,
        np.asfortranarray(MASK),
        MASK.astype(">f8"),
        MASK[None, None],
        MASK[..., None],
        np.repeat(MASK, 2, 1)[:, ::2],
    ],
    ids=["C", "Fortran", "floats", "batch", "channel", "view"],
)
def test_an_array(expected, array):
    before = array.copy()
    assert Figure.from_mask(array, LABELS, spacing=SPACING) == expected
    assert load_figure(array, FigureOptions(labels=LABELS, spacing=SPACING)) == expected
    assert (array == before).all()


def test_an_array_has_no_size_of_its_own():
    assert [finding.size_mm for finding in Figure.from_mask(MASK == 2).findings] == [None, None]


def test_images_in_memory(expected, nifti):
    affine = np.diag([*SPACING, 1])
    loaded = nibabel.load(nifti(MASK, np.divide(SPACING, 1000), unit="meter"))
    for image in (nibabel.Nifti1Image(MASK, affine), nibabel.MGHImage(MASK, affine), loaded, itk_image()):
        assert Figure.from_mask(image, LABELS) == load_figure(image, FigureOptions(labels=LABELS)) == expected


@pytest.mark.parametrize("name", ["mask.nrrd", "mask.nhdr", "mask.mha", "mask.mhd", "läsion 1.seg.nrrd"])
@pytest.mark.parametrize("compressed", [False, True])
def test_nrrd_and_metaimage(expected, tmp_path, name, compressed):
    sitk.WriteImage(itk_image(), str(tmp_path / name), compressed)
    assert load_figure(tmp_path / name, FigureOptions(labels=LABELS)) == expected
    assert Figure.from_mask((tmp_path / name).rename(tmp_path / "unnamed"), LABELS) == expected


@pytest.mark.parametrize("name", ["two.seg.nrrd", "two.mha"])
def test_the_sample_files(files, found, name):
    assert found(Figure.from_mask(files / name, "tumor")) == {"tumor": 2}


def test_a_numpy_file(expected, tmp_path):
    np.save(tmp_path / "mask.npy", MASK)
    assert Figure.from_mask(tmp_path / "mask.npy", LABELS, spacing=SPACING) == expected
    np.save(tmp_path / "mask.npy", np.array([[{}]]))
    with pytest.raises(InputError, match="mask.npy: .*no plain array"):
        Figure.from_mask(tmp_path / "mask.npy")


@pytest.mark.parametrize(
    ("header", "size"),
    [
        ("NRRD0004\ntype: uchar\ndimension: 2\nsizes: 4 1\nencoding: raw\n\n", None),
        ('NRRD0004\ntype: uchar\ndimension: 2\nsizes: 4 1\nspacings: 2 1\nunits: "cm" "cm"\nencoding: raw\n\n', 60),
        ("NDims = 2\nDimSize = 4 1\nElementType = MET_UCHAR\nElementDataFile = LOCAL\n", None),
    ],
)
def test_a_voxel_size_is_never_made_up(tmp_path, header, size):
    (tmp_path / "mask").write_bytes(header.encode() + b"\0\1\1\1")
    assert [finding.size_mm for finding in load_figure(tmp_path / "mask").findings] == [size]


@pytest.mark.parametrize("name", ["mask.nrrd", "mask.mha"])
@pytest.mark.parametrize("compressed", [False, True])
@pytest.mark.parametrize("kept", [30, -25])
def test_a_file_that_is_cut_short_is_refused(tmp_path, name, compressed, kept):
    path = tmp_path / name
    sitk.WriteImage(itk_image(), str(path), compressed)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(InputError, match=f"{name}: the file is damaged or cut short"):
        Figure.from_mask(path, LABELS)


@pytest.mark.parametrize("name", ["two.seg.nrrd", "two.mha"])
def test_damaged_voxels_are_refused(files, tmp_path, name):
    data = (files / name).read_bytes()
    for place in range(len(data) - 80, len(data)):
        (tmp_path / name).write_bytes(data[:place] + bytes([data[place] ^ 0x55]) + data[place + 1 :])
        with suppress(InputError):
            assert Figure.from_mask(tmp_path / name) == Figure.from_mask(files / name)


def test_a_missing_library_is_named(files, monkeypatch):
    monkeypatch.setitem(sys.modules, "SimpleITK", None)
    with pytest.raises(MissingExtraError, match=r"\[masks\]"):
        Figure.from_mask(files / "two.mha")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (None, "not NoneType"),
        (np.ones(5), "2 or 3 axes"),
        (np.ones((3, 4, 4, 4)), "2 or 3 axes"),
        (np.full((3, 3), 0.6), "0.6, which is not a whole number"),
        (np.array([["a"]]), "not whole numbers"),
        ([[1], [1, 0]], "no array of numbers"),
    ],
)
def test_what_is_no_mask(source, cause):
    with pytest.raises(InputError, match=cause):
        Figure.from_mask(source)


def test_values_are_whole_to_within_the_files_scale_step(files, found):
    path = files / "mask-scaled-uint8-7.nii.gz"
    for source in (path, nibabel.load(path)):
        assert found(Figure.from_mask(source, {2: "tumor"})) == {"tumor": 2}


@pytest.mark.parametrize("top", [3, 14, 117])
def test_labels_scaled_to_fill_a_byte(tmp_path, found, top):
    array = np.where(MASK == 3, top, MASK).astype(float)
    nibabel.save(nibabel.Nifti1Image(array, np.eye(4), dtype=np.uint8), tmp_path / "mask.nii")
    assert found(Figure.from_mask(tmp_path / "mask.nii", {2: "tumor", top: "cyst"})) == {"tumor": 2, "cyst": 1}


def test_scaled_probabilities_are_still_refused(tmp_path):
    nibabel.save(nibabel.Nifti1Image((MASK - 1) / 2, np.eye(4), dtype=np.uint8), tmp_path / "mask.nii")
    with pytest.raises(InputError, match="not a whole number"):
        Figure.from_mask(tmp_path / "mask.nii")


Y, X = np.ogrid[:120, :120]
DISCS = ((X - 30) ** 2 + (Y - 33) ** 2 < 15**2) | ((X - 85) ** 2 + (Y - 80) ** 2 < 21**2)
WHITE = DISCS.astype(np.uint8) * 255


def test_a_palettes_transparency_is_background(files, found):
    for source in (files / "palette_trns.png", Image.open(files / "palette_trns.png")):
        assert found(Figure.from_mask(source)) == {"lesion": 2}


@pytest.mark.parametrize(
    ("pixels", "settings"),
    [
        (~DISCS * np.uint8(1), {"palette": [0, 0, 0, 9, 9, 9], "transparency": 1}),
        (DISCS + np.uint8(1), {"palette": [0, 0, 0, 9, 9, 9, 255, 0, 0], "transparency": b"\xff\0\x80"}),
        (np.where(X < 3, 2, DISCS).astype(np.uint8), {"palette": [0, 0, 0, 255, 0, 0, 9, 9, 9], "transparency": 2}),
        (255 - WHITE // 2, {"transparency": 255}),
        (np.dstack([0 * WHITE + 255, 255 - WHITE, 255 - WHITE]), {"transparency": (255, 255, 255)}),
        (np.dstack([0 * WHITE] * 3 + [WHITE]), {}),
    ],
    ids=["black index 0", "alpha table", "transparent margin", "grey key", "colour key", "black on nothing"],
)
def test_other_kinds_of_transparency(png, found, pixels, settings):
    assert found(Figure.from_mask(png(pixels, **settings))) == {"lesion": 2}


def test_an_inverted_mask_is_reported(png):
    with pytest.warns(InputWarning, match="mask.png: a lesion fills the whole border"):
        Figure.from_mask(png(255 - WHITE))


def through_jpeg(pixels, quality):
    Image.fromarray(pixels).save(file := io.BytesIO(), "JPEG", quality=quality)
    return np.asarray(Image.open(file))


@pytest.mark.parametrize("options", [{}, {"labels": "tumor"}, {"instances": True}])
def test_jpeg_noise_is_named(files, options):
    with pytest.raises(InputError, match=r"jpeg_noise.png: the mask holds stray grey levels \(1, 2, 3"):
        Figure.from_mask(files / "jpeg_noise.png", **options)


@pytest.mark.parametrize("labels", ["tumor", {255: "tumor"}, {1: "tumor"}, {0xFF0000: "tumor"}], ids=str)
@pytest.mark.parametrize(
    "pixels",
    [
        *(through_jpeg(WHITE, quality) for quality in (30, 75, 95, 100)),
        through_jpeg(np.dstack([WHITE, 0 * WHITE, 0 * WHITE]), 90),
        np.asarray(Image.fromarray(WHITE).resize((170, 170), Image.Resampling.LANCZOS)),
    ],
    ids=["30", "75", "95", "100", "red", "resized"],
)
def test_noise_gives_the_right_count_or_an_error(png, found, pixels, labels):
    for source in (png(pixels), pixels)[: 4 - pixels.ndim]:
        try:
            outcome = found(Figure.from_mask(source, labels))
        except InputError as error:
            outcome = str(error)
        except InputWarning as warning:
            outcome = str(warning)
        assert outcome == {"tumor": 2} or "stray grey levels" in outcome or "have no label" in outcome


def test_soft_edges_and_small_instances_are_no_noise(png, found):
    soft = np.asarray(Image.fromarray(WHITE).resize((77, 77), Image.Resampling.BILINEAR))
    assert found(Figure.from_mask(png(soft), "tumor")) == {"tumor": 2}
    dots = np.zeros((40, 40), np.uint8)
    dots[1::4, 1::4] = np.arange(1, 101).reshape(10, 10)
    assert found(Figure.from_mask(png(dots), instances=True)) == {"lesion": 100}
