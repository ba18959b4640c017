"""From a segmentation mask to findings: one for each lesion, with its size."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from numvte.errors import InputError
from numvte.figure import regions
from numvte.figure.labels import absent
from numvte.figure.model import Figure, FilePath, Finding
from numvte.figure.options import AXES_CROSSED, FigureOptions
from numvte.figure.sources import naming
from numvte.figure.voxels import Voxels, read_voxels

_WHITE = 255


def read_mask(path: FilePath, options: FigureOptions) -> Figure:
    name = os.fspath(path)
    with naming(name):
        voxels = read_voxels(path)
        if not voxels.values and not options.allow_empty:
            raise InputError("the mask is empty: all of it is 0. If that means no lesions, set 'allow_empty'")
        kinds = _kinds(voxels.values, options)
        lesions = list(_lesions(voxels, kinds, options))
    findings = (replace(kind, size_mm=size) for kind, size in lesions)
    return Figure((*findings, *absent(kinds.values(), (kind for kind, _ in lesions))), name)


def _kinds(values: list[int], options: FigureOptions) -> dict[int, Finding]:
    """The kind of lesion that each value marks."""
    legend = options.legend()
    if not legend.kinds:
        if len(values) > 1 and not (legend.for_all or options.instances):
            listed = ", ".join(map(str, values[:8])) + ", ..." * (len(values) > 8)
            raise InputError(f"the mask holds the values {listed}; say in 'labels' which of them mark lesions")
        return dict.fromkeys(values or [1], legend.for_all or legend.kind("lesion"))
    kinds = {}
    for value, kind in legend.kinds.items():
        if not isinstance(value, int) or (value <= 0 and kind):
            raise InputError(f"the label {value!r} is no mask value; lesions have whole numbers from 1 up")
        if kind:
            kinds[value] = kind
    if values == [_WHITE] and _WHITE not in legend.kinds:
        raise InputError(f"the mask holds only 0 and {_WHITE}, but 'labels' does not say what {_WHITE} marks")
    return kinds


def _lesions(
    voxels: Voxels, kinds: dict[int, Finding], options: FigureOptions
) -> Iterator[tuple[Finding, float | None]]:
    steps = options.steps(voxels.array.ndim)
    to_mm = voxels.to_mm if steps is None else np.diag(steps[::-1]).astype(np.float64)
    if to_mm is None and options.min_size_mm:
        raise InputError("the file gives no voxel size, which 'min_size_mm' needs; give 'spacing'")
    for number, (kind, region) in enumerate(_regions(voxels, kinds, options), 1):
        if number > regions.MAX_REGIONS:
            raise InputError(regions.TOO_MANY)
        # Six digits drop the noise of a header's 32-bit floats, so that 20 mm is not "larger than 2 cm".
        size = None if to_mm is None else float(f"{regions.longest_diameter(region, to_mm):.6g}")
        if size is None or size >= options.min_size_mm:
            yield kind, size


def _regions(
    voxels: Voxels, kinds: dict[int, Finding], options: FigureOptions
) -> Iterator[tuple[Finding, regions.Region]]:
    if options.instances:
        for value, region in regions.instances(voxels.array, voxels.values, options.min_voxels):
            if value in kinds:
                yield kinds[value], region
        return
    if voxels.array.ndim == 3 and options.connectivity in (4, 8):
        raise InputError(f"a 3D mask takes a connectivity of 6, 18 or 26, not {options.connectivity}")
    axes_crossed = AXES_CROSSED[options.connectivity or 26]
    # Values with the same label form one region, as a tumor's core and rim do.
    values_of: dict[Finding, list[int]] = {}
    for value in voxels.values:
        if value in kinds:
            values_of.setdefault(kinds[value], []).append(value)
    for kind, values in values_of.items():
        for region in regions.components(voxels.array, values, axes_crossed, options.min_voxels):
            yield kind, region
