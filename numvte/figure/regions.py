"""Finds the separate regions of a mask."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numvte.errors import InputError, import_extra

ndimage = import_extra("scipy.ndimage", "masks")

Region = NDArray[np.bool_]
"""True where one region is, in a box around it."""

MAX_REGIONS = 10_000
TOO_MANY = f"the mask has over {MAX_REGIONS:,} separate regions; if most are noise, raise 'min_voxels'"


def components(array: NDArray[Any], values: list[int], axes_crossed: int, min_voxels: int) -> Iterator[Region]:
    """The connected regions of the voxels that have any of the values."""
    marked = np.empty(array.shape, bool)
    wanted = np.array(values, array.dtype)  # in the array's own type, or each plane would be widened to compare
    for plane, out in zip(array, marked, strict=True):
        out[...] = plane == wanted[0] if len(wanted) == 1 else np.isin(plane, wanted)
    neighbours = ndimage.generate_binary_structure(array.ndim, axes_crossed)
    for block in _blocks(marked):
        numbered, count = ndimage.label(block, neighbours)
        if count > 1:
            yield from _numbered_regions(numbered, count, min_voxels)
        elif np.count_nonzero(block) >= min_voxels:
            yield block


def instances(array: NDArray[Any], values: list[int], min_voxels: int) -> Iterator[tuple[int, Region]]:
    """The region of each value. `values` are all that occur in the array, in order."""
    # find_objects takes memory by the highest id, which may be in the billions.
    if values and values[-1] > np.iinfo(np.uint16).max:
        ranks, ordered = np.empty(array.shape, np.uint16), np.array([0, *values], array.dtype)
        for plane, out in zip(array, ranks, strict=True):
            out[...] = np.searchsorted(ordered, plane)
        boxes = ndimage.find_objects(ranks)
    else:
        boxes = [box for box in ndimage.find_objects(array) if box]
    for value, box in zip(values, boxes, strict=True):
        if np.count_nonzero(region := array[box] == value) >= min_voxels:
            yield value, region


def _blocks(marked: Region, axis: int = 0) -> Iterator[Region]:
    """Cut along the empty planes of each axis in turn. Lesions fill little of a scan, so little is left to label."""
    if axis == marked.ndim - 1:
        planes = np.flatnonzero(marked.any(axis=tuple(range(axis))))
        yield marked[..., planes[0] : planes[-1] + 1]
        return
    filled = marked.any(axis=tuple(other for other in range(marked.ndim) if other != axis))
    edges = np.flatnonzero(np.diff(filled, prepend=False, append=False))
    for start, stop in edges.reshape(-1, 2):
        yield from _blocks(marked[(slice(None),) * axis + (slice(start, stop),)], axis + 1)


def _numbered_regions(numbered: NDArray[Any], count: int, min_voxels: int) -> Iterator[Region]:
    if min_voxels > 1:
        # Specks are dropped before they are boxed, as a noisy mask has millions.
        sizes = np.zeros(count + 1, np.int64)
        for plane in numbered:
            np.add.at(sizes, plane[plane > 0], 1)
        kept = sizes >= min_voxels
        renumbered = (np.cumsum(kept) * kept).astype(numbered.dtype)
        for plane in numbered:
            plane[...] = renumbered[plane]
        count = int(kept.sum())
    if count > MAX_REGIONS:
        raise InputError(TOO_MANY)
    for number, box in enumerate(ndimage.find_objects(numbered, count) if count else (), 1):
        yield numbered[box] == number
