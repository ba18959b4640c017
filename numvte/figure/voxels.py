"""Reads a NIfTI or PNG mask into the smallest array that holds it, and refuses what is no mask."""

from __future__ import annotations

import math
import zlib
from dataclasses import dataclass
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from numvte.errors import InputError, import_extra
from numvte.figure.mask_formats import mask_format, open_mask
from numvte.figure.model import FilePath

MAX_VOXELS = 600_000_000
MAX_PIXELS = 80_000_000
MAX_VALUES = 10_000
_MAX_VALUE = 2**32 - 1
_SLAB_VOXELS = 1 << 18
_ROUNDING = 0.01
"""A writer that scales labels to fill an integer type leaves them this far from whole."""
_MILLIMETRES = {0: 1.0, 1: 1000.0, 2: 1.0, 3: 0.001}
"""By NIfTI's code for the unit of length. 0 is "not stated", which imaging tools read as millimetres."""


@dataclass(frozen=True, slots=True)
class Voxels:
    array: NDArray[Any]
    """Indexed by z, y and x, or by y and x."""
    values: list[int]
    """Those that occur, in order, without 0."""
    to_mm: NDArray[np.float64] | None
    """Row i is a step along the array's axis i, in millimetres. None when the file does not say."""


def read_voxels(path: FilePath) -> Voxels:
    with open_mask(path) as file:
        format = mask_format(file)
        if format is None:
            raise InputError("this is neither a NIfTI nor a PNG mask" if file.read(1) else "the file is empty")
        return _read_png(file) if format == "png" else _read_nifti(file, format)


def _read_nifti(file: IO[bytes], format: str) -> Voxels:
    nibabel = import_extra("nibabel", "masks")
    try:
        # Unchecked, as the check replaces a missing voxel size with 1 mm.
        header_type = nibabel.Nifti1Header if format == "nifti1" else nibabel.Nifti2Header
        header = header_type(file.read(header_type.sizeof_hdr), check=False)
        shape = _spatial_shape(header.get_data_shape())
        stored, offset = header.get_data_dtype(), header.get_data_offset() or header.single_vox_offset
        slope, intercept = header.get_slope_inter()
        to_mm = _steps_in_mm(header, len(shape))
    except InputError:
        raise
    except (
        nibabel.spatialimages.HeaderDataError,
        nibabel.wrapstruct.WrapStructError,
        KeyError,
        ValueError,
        OverflowError,
    ) as error:
        raise InputError(f"the NIfTI header is damaged ({error})") from error
    if stored.kind not in "uif":
        raise InputError(f"the voxels are of type {header.get_value_label('datatype')}, not whole numbers")
    if not header.single_vox_offset <= offset < 2**40:
        raise InputError(f"the NIfTI header is damaged (it puts the voxels at byte {offset})")
    file.seek(offset)
    flat: NDArray[Any] = np.zeros(math.prod(shape), np.uint8)
    values: set[int] = set()
    # A slab at a time, so that a mask stored as floats takes no more memory than one stored as bytes.
    for start in range(0, flat.size, _SLAB_VOXELS):
        length = min(_SLAB_VOXELS, flat.size - start)
        data = file.read(length * stored.itemsize)
        if len(data) < length * stored.itemsize:
            raise InputError(f"the file is cut short: its header promises {_by(shape)} voxels")
        slab = np.frombuffer(data, stored)
        if slope is not None and (slope, intercept) != (1, 0):
            slab = slab * np.float64(slope) + intercept
        slab = _whole_numbers(slab, values)
        flat = flat.astype(np.promote_types(flat.dtype, slab.dtype), copy=False)
        flat[start : start + length] = slab
    file.read(1)  # gzip checks its checksum only at the end
    return Voxels(flat.reshape(shape[::-1]), sorted(values - {0}), to_mm)


def _by(shape: tuple[int, ...]) -> str:
    return " x ".join(map(str, shape))


def _spatial_shape(shape: tuple[int, ...]) -> tuple[int, ...]:
    if min(shape, default=0) <= 0:
        raise InputError(f"the mask has no voxels: its shape is {_by(shape) or 'empty'}")
    if len(shape) < 2 or math.prod(shape[3:]) > 1:
        raise InputError(f"a mask has 2 or 3 axes, but its shape is {_by(shape)}; save one volume of labels")
    if math.prod(shape) > MAX_VOXELS:
        raise InputError(f"the mask is too large: {_by(shape)} is over {MAX_VOXELS:,} voxels; crop it")
    return shape[:2] if shape[2:3] == (1,) else shape[:3]


def _steps_in_mm(header: Any, axes: int) -> NDArray[np.float64] | None:
    # The sform may be sheared, as by a tilted gantry. The qform only rotates, which changes no length.
    matrix = header.get_sform()[:3, :3].T if header["sform_code"] else np.diag(header["pixdim"][1:4])
    unit = _MILLIMETRES.get(int(header["xyzt_units"]) & 7, math.nan)
    steps: NDArray[np.float64] = matrix[:axes][::-1].astype(np.float64) * unit
    return steps if np.isfinite(steps).all() and np.linalg.matrix_rank(steps) == axes else None


def _read_png(file: IO[bytes]) -> Voxels:
    png = import_extra("PIL.PngImagePlugin", "masks")
    try:
        image = png.PngImageFile(file)
        if math.prod(image.size) > MAX_PIXELS:
            raise InputError(f"the mask is too large: {_by(image.size)} is over {MAX_PIXELS:,} pixels; crop it")
        if image.n_frames > 1:
            raise InputError(f"the PNG has {image.n_frames} frames; save a volume as NIfTI")
        image.verify()  # decoding alone skips the checksums of the pixel data
        file.seek(0)
        pixels = np.asarray(png.PngImageFile(file))
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError, IndexError, zlib.error) as error:
        raise InputError(f"the PNG is damaged or cut short ({error})") from error
    values: set[int] = set()
    array = _whole_numbers(_one_channel(pixels).ravel(), values).reshape(pixels.shape[:2])
    # A PNG's resolution is for print, and says nothing about the patient.
    return Voxels(array, sorted(values - {0}), None)


def _one_channel(pixels: NDArray[Any]) -> NDArray[Any]:
    """Grey levels and palette indices as they are, colours as 0xRRGGBB, and 0 where nothing shows."""
    if pixels.ndim == 2:
        return pixels.astype(np.uint8) if pixels.dtype == bool else pixels
    if pixels.shape[2] in (2, 4):
        pixels = pixels[..., :-1] * (pixels[..., -1:] > 0)
    if (pixels == pixels[..., :1]).all():
        return pixels[..., 0]
    red, green, blue = (pixels[..., channel].astype(np.uint32) for channel in range(3))
    return red << 16 | green << 8 | blue


def _whole_numbers(slab: NDArray[Any], seen: set[int]) -> NDArray[Any]:
    """The slab in the smallest unsigned type. Its values are added to `seen`."""
    # A mask is made of long runs, so looking only where the value changes saves sorting it all.
    values = np.unique(np.append(slab[1:][slab[1:] != slab[:-1]], slab[0])).astype(np.float64)
    whole = np.rint(values)
    with np.errstate(invalid="ignore"):
        broken = values[~(np.abs(values - whole) <= _ROUNDING)]
    if broken.size:
        raise InputError(f"the mask holds {broken[0]:g}, which is not a whole number; threshold or round it first")
    if whole[0] < 0 or whole[-1] > _MAX_VALUE:
        value = whole[0] if whole[0] < 0 else whole[-1]
        raise InputError(f"the mask holds {value:.0f}, but labels run from 0 to {_MAX_VALUE}; is it the scan itself?")
    seen.update(map(int, np.unique(whole)[: MAX_VALUES + 2]))
    if len(seen - {0}) > MAX_VALUES:
        raise InputError(f"the mask holds over {MAX_VALUES:,} different values; is it the scan itself?")
    rounded = slab if (values == whole).all() else np.rint(slab)
    return rounded.astype(np.min_scalar_type(int(whole[-1])), copy=False)
