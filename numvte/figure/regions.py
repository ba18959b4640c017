"""Finds the separate regions of a mask, and measures them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numvte.errors import InputError, import_extra

ndimage = import_extra("scipy.ndimage", "masks")
spatial = import_extra("scipy.spatial", "masks")

Region = NDArray[np.bool_]
"""True where one region is, cropped to its bounding box."""

MAX_REGIONS = 10_000
TOO_MANY = f"the mask has over {MAX_REGIONS:,} separate regions; if most are noise, raise 'min_voxels'"
_FEW_POINTS = 200
_PAIRS_AT_ONCE = 1 << 22


def components(array: NDArray[Any], values: list[int], axes_crossed: int, min_voxels: int) -> Iterator[Region]:
    """The connected regions of the voxels that have any of the values."""
    marked = np.empty(array.shape, bool)
    for plane, out in zip(array, marked, strict=True):
        out[...] = np.isin(plane, values)
    neighbours = ndimage.generate_binary_structure(array.ndim, axes_crossed)
    for block in _blocks(marked):
        numbered, count = ndimage.label(block, neighbours)
        yield from _numbered_regions(numbered, count, min_voxels)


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
        filled = np.flatnonzero(marked.any(axis=tuple(range(axis))))
        yield marked[..., filled[0] : filled[-1] + 1]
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


def longest_diameter(region: Region, to_mm: NDArray[np.float64]) -> float:
    """The longest line between the centres of two voxel faces, so that a row of n voxels is n steps long."""
    # Its ends lie on the convex hull, and only the first and last voxel of a row can.
    rows = np.nonzero(region.any(axis=-1))
    first = region.argmax(axis=-1)[rows]
    last = region.shape[-1] - 1 - region[..., ::-1].argmax(axis=-1)[rows]
    centres = np.concatenate([np.column_stack((*rows, first)), np.column_stack((*rows, last))]).astype(np.float64)
    half_steps = np.concatenate([np.eye(region.ndim), -np.eye(region.ndim)]) / 2
    points = (_corners(centres)[:, None] + half_steps).reshape(-1, region.ndim)
    points = _corners(points) @ to_mm
    step = max(_PAIRS_AT_ONCE // len(points), 1)
    return max(
        float(spatial.distance.cdist(points[i : i + step], points[i:]).max()) for i in range(0, len(points), step)
    )


def _corners(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """The corners of the points' convex hull. Few or flat points are returned as they are."""
    if len(points) <= _FEW_POINTS:
        return points
    try:
        return np.asarray(points[spatial.ConvexHull(points).vertices])
    except spatial.QhullError:
        return points
