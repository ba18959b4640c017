import json
from collections import Counter
from pathlib import Path

import numpy as np
import pytest


@pytest.fixture(scope="session")
def files():
    """Files as other tools write them."""
    return Path(__file__).with_name("files")


@pytest.fixture(scope="session")
def found():
    """How many lesions of each type a figure surely has."""

    def count(figure):
        totals = Counter()
        for finding in figure.findings:
            totals[finding.type] += finding.count.min
        return dict(totals)

    return count


@pytest.fixture
def json_file(tmp_path):
    def write(data, name="figure.json"):
        path = tmp_path / name
        path.write_text(json.dumps(data))
        return path

    return write


@pytest.fixture
def nifti(tmp_path):
    nibabel = pytest.importorskip("nibabel")
    pytest.importorskip("scipy")

    def write(array, spacing=(1, 1, 1), name="mask.nii.gz", unit="mm", affine=None):
        array = np.asarray(array)
        image = nibabel.Nifti1Image(array, np.diag([*spacing, 1]) if affine is None else affine, dtype=array.dtype)
        image.header.set_xyzt_units(unit)
        nibabel.save(image, tmp_path / name)
        return tmp_path / name

    return write


@pytest.fixture
def png(tmp_path):
    image = pytest.importorskip("PIL.Image")
    pytest.importorskip("scipy")

    def write(array, palette=None, **settings):
        picture = image.fromarray(np.asarray(array))
        if palette:
            picture.putpalette(palette)
        picture.save(tmp_path / "mask.png", **settings)
        return tmp_path / "mask.png"

    return write
