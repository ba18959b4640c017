"""Masks in NIfTI files, and in nibabel's images."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from numvte.errors import InputError, import_extra
from numvte.figure.voxels import SLAB_VOXELS, Voxels, by, from_array, from_slabs, placed, spatial_shape

_MILLIMETRES = {0: 1.0, 1: 1000.0, 2: 1.0, 3: 0.001}
"""By NIfTI's code for the unit of length. 0 is "not stated", which imaging tools read as millimetres."""


def read_nifti(file: IO[bytes], format: str) -> Voxels:
    nibabel = import_extra("nibabel", "masks")
    damage = (nibabel.spatialimages.HeaderDataError, nibabel.wrapstruct.WrapStructError, KeyError, ValueError)
    try:
        # Unchecked, as the check replaces a missing voxel size with 1 mm.
        header_type = nibabel.Nifti1Header if format == "nifti1" else nibabel.Nifti2Header
        header = header_type(file.read(header_type.sizeof_hdr), check=False)
        shape = spatial_shape(header.get_data_shape())
        stored, offset = header.get_data_dtype(), header.get_data_offset() or header.single_vox_offset
        slope, intercept = header.get_slope_inter()
    except InputError:
        raise
    except (*damage, OverflowError) as error:
        raise InputError(f"the NIfTI header is damaged ({error})") from error
    if stored.kind not in "uif":
        raise InputError(f"the voxels are of type {header.get_value_label('datatype')}, not whole numbers")
    if not header.single_vox_offset <= offset < 2**40:
        raise InputError(f"the NIfTI header is damaged (it puts the voxels at byte {offset})")
    file.seek(offset)
    slabs = _slabs(file, shape, stored)
    if slope is not None and (slope, intercept) != (1, 0):
        slabs = (slab * np.float64(slope) + intercept for slab in slabs)
    voxels = from_slabs(slabs, shape[::-1], _scale_step(stored, slope))
    # The sform may be sheared, as by a tilted gantry. The qform only turns the axes, so a bad one changes no length.
    grid = header.get_sform() if header["sform_code"] else np.diag(header["pixdim"][1:4])
    if header["qform_code"] and not header["sform_code"]:
        with suppress(*damage):
            grid = header.get_qform()
    return placed(voxels, grid[:3, :3].T * _unit(header))


def from_nibabel(image: Any) -> Voxels:
    spatial_shape(image.shape)  # before the voxels are loaded
    step = _scale_step(image.get_data_dtype(), getattr(image.dataobj, "slope", None))
    voxels = from_array(np.asarray(image.dataobj), step)
    if image.affine is None:
        return voxels
    # In 32 bits, as saving the image would store them.
    return placed(voxels, image.affine[:3, :3].T.astype(np.float32).astype(np.float64) * _unit(image.header))


def _slabs(file: IO[bytes], shape: tuple[int, ...], stored: np.dtype[Any]) -> Iterator[NDArray[Any]]:
    for left in range(math.prod(shape), 0, -SLAB_VOXELS):
        length = min(SLAB_VOXELS, left) * stored.itemsize
        if len(data := file.read(length)) < length:
            raise InputError(f"the file is cut short: its header promises {by(shape)} voxels")
        yield np.frombuffer(data, stored)
    file.read(1)  # gzip checks its checksum only at the end


def _scale_step(stored: np.dtype[Any], slope: float | None) -> float:
    return abs(slope) if slope and stored.kind in "ui" else 0


def _unit(header: Any) -> np.float64:
    code = int(header["xyzt_units"]) & 7 if hasattr(header, "get_xyzt_units") else 0
    return np.float64(_MILLIMETRES.get(code, math.nan))
