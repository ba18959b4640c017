"""Holds a mask in the smallest array that fits it, and refuses what is no mask."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numvte.errors import InputError

MAX_VOXELS = 600_000_000
MAX_VALUES = 10_000
SLAB_VOXELS = 1 << 18
_MAX_VALUE = 2**32 - 1
_ROUNDING = 0.01


@dataclass(frozen=True, slots=True)
class Voxels:
    array: NDArray[Any]
    """Indexed by z, y and x, or by y and x."""
    values: list[int]
    """Those that occur, in order, without 0."""
    to_mm: NDArray[np.float64] | None = None
    """Row i is a step along the array's axis i, in millimetres. None when the file does not say."""
    slice_axis: int | None = None
    """The array's axis that runs from head to foot, if that is known."""
    names: Mapping[str, list[int]] = field(default_factory=dict)
    """The classes that the file itself names, with their values."""
    bright: NDArray[np.bool_] | None = None
    """Of a picture: the pixels that are at least half as bright as the brightest."""


def by(shape: tuple[int, ...]) -> str:
    return " x ".join(map(str, shape))


def spatial_shape(shape: tuple[int, ...]) -> tuple[int, ...]:
    """A shape, x first, without the axes of length 1 that follow a plane or a volume."""
    if min(shape, default=0) <= 0:
        raise InputError(f"the mask has no voxels: its shape is {by(shape) or 'empty'}")
    if len(shape) < 2 or math.prod(shape[3:]) > 1:
        raise InputError(f"a mask has 2 or 3 axes, but its shape is {by(shape)}; save one volume of labels")
    if math.prod(shape) > MAX_VOXELS:
        raise InputError(f"the mask is too large: {by(shape)} is over {MAX_VOXELS:,} voxels; crop it")
    return shape[:2] if shape[2:3] == (1,) else shape[:3]


def from_array(array: NDArray[Any], scale_step: float = 0) -> Voxels:
    """The voxels of an array that is indexed by x first."""
    if array.dtype.kind not in "buif":
        raise InputError(f"the voxels are of type {array.dtype}, not whole numbers")
    array = array.reshape(spatial_shape(array.shape)).T
    # Read in the order of memory, so that only the packed array has to be turned.
    turned = not array.flags.c_contiguous
    source = array.T if turned else array
    flat = source.ravel()
    slabs = (flat[start : start + SLAB_VOXELS] for start in range(0, flat.size, SLAB_VOXELS))
    voxels = from_slabs(slabs, source.shape, scale_step)
    return Voxels(np.ascontiguousarray(voxels.array.T), voxels.values) if turned else voxels


def from_slabs(slabs: Iterable[NDArray[Any]], shape: tuple[int, ...], scale_step: float = 0) -> Voxels:
    """A slab at a time, so that a mask stored as floats takes no more memory than one stored as bytes.

    A writer that scales labels to fill an integer type leaves them up to one `scale_step` from whole.
    """
    # A coarse step, such as 0.5, must not make every fraction pass for a label.
    tolerance = max(_ROUNDING, scale_step if scale_step < 0.1 else scale_step * 0.501 if scale_step < 1 else 0)
    flat: NDArray[Any] = np.zeros(math.prod(shape), np.uint8)
    values: set[int] = set()
    start = 0
    for slab in slabs:
        whole = _whole_numbers(slab, values, tolerance)
        flat = flat.astype(np.promote_types(flat.dtype, whole.dtype), copy=False)
        flat[start : start + whole.size] = whole
        start += whole.size
    return Voxels(flat.reshape(shape), sorted(values - {0}))


def _whole_numbers(slab: NDArray[Any], seen: set[int], tolerance: float) -> NDArray[Any]:
    """The slab in the smallest unsigned type. Its values are added to `seen`."""
    # A mask is made of long runs, so looking only where the value changes saves sorting it all.
    values = np.unique(np.append(slab[1:][slab[1:] != slab[:-1]], slab[0])).astype(np.float64)
    whole = np.rint(values)
    with np.errstate(invalid="ignore"):
        broken = values[~(np.abs(values - whole) <= tolerance)]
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


def placed(voxels: Voxels, steps: NDArray[Any]) -> Voxels:
    """With a grid whose row i is a step along the file's axis i, in millimetres; the last column leads to the head."""
    axes = voxels.array.ndim
    to_mm = np.asarray(steps, np.float64)[:axes][::-1]
    if not (np.isfinite(to_mm).all() and np.linalg.matrix_rank(to_mm) == axes):
        return voxels
    upright = np.abs(to_mm[:, -1]) / np.linalg.norm(to_mm, axis=1)
    return Voxels(voxels.array, voxels.values, to_mm, int(upright.argmax()), voxels.names)
