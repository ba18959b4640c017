"""Opens a mask, whichever file or object holds it."""

from __future__ import annotations

import gzip
from typing import IO, Any

import numpy as np

from numvte.errors import InputError
from numvte.figure.itk import from_itk, read_itk
from numvte.figure.mask_formats import library_of, mask_format, open_mask
from numvte.figure.nifti import from_nibabel, read_nifti
from numvte.figure.pictures import as_picture, from_pillow, read_png
from numvte.figure.sources import name_of
from numvte.figure.voxels import Voxels, from_array


def read_layers(source: object) -> list[Voxels]:
    """Most masks have one layer."""
    path = name_of(source)
    if path is not None:
        return _read_file(path)
    match library_of(source):
        case "nibabel" if hasattr(source, "affine"):
            return [from_nibabel(source)]
        case "SimpleITK":
            return from_itk(source)
        case "PIL":
            return [from_pillow(source)]
    return [_from_numbers(source)]


def _read_file(path: str) -> list[Voxels]:
    with open_mask(path) as file:
        format = mask_format(file) or ("meta" if path.lower().endswith((".mha", ".mhd")) else None)
        if format is None or (format in ("nrrd", "meta") and isinstance(file, gzip.GzipFile)):
            known = "this is neither a NIfTI nor a PNG mask, nor plain NRRD, MHA or NumPy"
            raise InputError(known if file.read(1) else "the file is empty")
        if format in ("nrrd", "meta"):
            return read_itk(path, format)
        return [read_png(file) if format == "png" else _read_npy(file) if format == "npy" else read_nifti(file, format)]


def _read_npy(file: IO[bytes]) -> Voxels:
    try:
        array = np.load(file, allow_pickle=False)
    except (ValueError, MemoryError) as error:
        raise InputError(f"the NumPy file is damaged, or holds no plain array ({error})") from error
    return _from_numbers(array)


def _from_numbers(source: Any) -> Voxels:
    try:
        array = np.asarray(np.ma.filled(source, 0))
    except (ValueError, TypeError, RuntimeError) as error:
        raise InputError(f"the mask is no array of numbers ({error})") from error
    if array.ndim == 0:
        raise InputError(f"a mask is a path, an array or an image, not {type(source).__name__}")
    while array.ndim > 3 and len(array) == 1:  # a network's axes for the batch and the channel
        array = array[0]
    voxels = from_array(array)
    return as_picture(voxels, voxels.array) if voxels.array.ndim == 2 else voxels
