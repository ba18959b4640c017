"""Measures a region's longest diameter, and how far the voxels leave it open."""

from __future__ import annotations

from contextlib import suppress
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from numvte.errors import import_extra
from numvte.figure.regions import Region

spatial = import_extra("scipy.spatial", "masks")

_FEW_POINTS = 500
_POINTS_AT_ONCE = 128


class Diameter(NamedTuple):
    least: float
    """Between the centres of two voxels, which lie in the lesion."""
    estimate: float
    """Between the centres of two voxel faces, so that a row of n voxels is n steps long."""
    greatest: float
    """Between the centres of their unmarked neighbours, up to which the lesion may reach."""


def longest_diameter(region: Region, to_mm: NDArray[np.float64]) -> Diameter:
    centres = _outermost(region) @ to_mm
    faces = np.concatenate([to_mm, -to_mm]) / 2
    to_faces = (faces[:, None] + faces).reshape(len(faces) ** 2, -1)
    to_neighbours = np.array(list(product((-2, 2), repeat=len(to_mm)))) @ to_mm
    ways = (to_faces, to_neighbours)
    reaches = [np.linalg.norm(detours, axis=1).max() for detours in ways]
    least, longest = 0.0, [0.0, 0.0]
    for start in range(0, len(centres), _POINTS_AT_ONCE):
        some, rest = centres[start : start + _POINTS_AT_ONCE], centres[start:]
        distances = spatial.distance.cdist(some, rest).ravel()
        least = max(least, distances.max())
        # Only pairs that a detour can carry past the longest so far can win.
        floors = [max(least, best) - reach for best, reach in zip(longest, reaches, strict=True)]
        near = np.flatnonzero(distances >= min(floors))
        for way, detours in enumerate(ways):
            first, second = np.divmod(near[distances[near] >= floors[way]], len(rest))
            longest[way] = spatial.distance.cdist(some[first] - rest[second], detours).max(initial=longest[way])
    return Diameter(float(least), *map(float, longest))


def longest_axial_diameter(region: Region, to_mm: NDArray[np.float64], slice_axis: int) -> Diameter:
    """The longest within one slice, as RECIST measures."""
    in_plane = np.delete(to_mm, slice_axis, axis=0)
    slices = [longest_diameter(plane, in_plane) for plane in np.moveaxis(region, slice_axis, 0) if plane.any()]
    least, estimate, greatest = map(max, zip(*slices, strict=True))
    # A round lesion may be widest between two slices.
    return Diameter(least, estimate, float(np.hypot(greatest, np.linalg.norm(to_mm[slice_axis]))))


def _outermost(region: Region) -> NDArray[np.intp]:
    """Voxels that include every corner of the region's convex hull."""
    # A corner is the first or last voxel of its row, along every axis.
    rows = np.nonzero(region.any(axis=-1))
    first = region.argmax(axis=-1)[rows]
    last = region.shape[-1] - 1 - region[rows][:, ::-1].argmax(axis=-1)
    points = np.concatenate([np.column_stack((*rows, first)), np.column_stack((*rows, last))[last > first]])
    for axis in range(region.ndim - 1):
        others = np.delete(points, axis, axis=1)
        order = np.lexsort((points[:, axis], *others.T))
        new_row = np.r_[True, np.diff(others[order], axis=0).any(axis=1), True]
        points = points[order][new_row[:-1] | new_row[1:]]
    if len(points) > _FEW_POINTS:
        with suppress(spatial.QhullError):  # a flat region has no hull, and only its outline is left already
            points = points[spatial.ConvexHull(points).vertices]
    return np.asarray(points)
