"""From a segmentation mask to findings: one for each lesion, with its size."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from numvte.engine.logic.interval import Interval
from numvte.errors import InputError
from numvte.figure import regions
from numvte.figure.diameters import longest_axial_diameter, longest_diameter
from numvte.figure.labels import absent
from numvte.figure.model import Figure, Finding, MaskSource
from numvte.figure.options import AXES_CROSSED, FigureOptions
from numvte.figure.pictures import stray_levels
from numvte.figure.segmentation import Segmentation, noise_error, read_segmentation
from numvte.figure.sources import name_of, naming, warn
from numvte.figure.voxels import Voxels


def read_mask(source: MaskSource, options: FigureOptions) -> Figure:
    name = name_of(source)
    with naming(name):
        segmentation = read_segmentation(source, options)
        _refuse_noise(segmentation, options)
        lesions = list(_lesions(segmentation, options))
    if _is_inverted(segmentation):
        warn(name, "a lesion fills the whole border, as a background does. If 0 marks the lesions, invert the mask")
    missing = absent(segmentation.kinds.values(), (kind for kind, _ in lesions))
    if not segmentation.labels_fit:
        missing = [replace(kind, count=Interval(0, None)) for kind in missing]
    return Figure((*(finding for _, finding in lesions), *missing), name)


def _refuse_noise(segmentation: Segmentation, options: FigureOptions) -> None:
    """Soft edges do no harm. Stray levels do where the bright pixels alone would give another count."""
    bright, levels = segmentation.voxels.bright, stray_levels(segmentation.voxels)
    if bright is None or not levels or set(levels) <= options.mask_legend().kinds.keys():
        return
    clean = Segmentation(replace(segmentation.voxels, array=bright.view(np.uint8), values=[1]), {1: Finding()})
    if sum(1 for _ in _lesions(segmentation, options)) != sum(1 for _ in _lesions(clean, options)):
        raise noise_error(levels)


def _is_inverted(segmentation: Segmentation) -> bool:
    array = segmentation.voxels.array
    corner = int(array.flat[0])
    if corner not in segmentation.kinds or array.all():
        return False
    return all((array.take((0, -1), axis) == corner).all() for axis in (-1, -2))


def _lesions(segmentation: Segmentation, options: FigureOptions) -> Iterator[tuple[Finding, Finding]]:
    """Each lesion's kind, and the same with its measures."""
    voxels = segmentation.voxels
    steps = options.steps(voxels.array.ndim)
    to_mm = voxels.to_mm if steps is None else np.diag(steps[::-1]).astype(np.float64)
    if to_mm is None and options.min_size_mm:
        raise InputError("the file gives no voxel size, which 'min_size_mm' needs; give 'spacing'")
    slice_axis = _slice_axis(voxels, to_mm) if options.diameter == "axial" else None
    for number, (kind, region) in enumerate(_regions(voxels, segmentation.kinds, options), 1):
        if number > regions.MAX_REGIONS:
            raise InputError(regions.TOO_MANY)
        finding = kind if to_mm is None else _measured(kind, region, to_mm, slice_axis)
        if finding.size_mm is None or finding.size_mm >= options.min_size_mm:
            yield kind, finding


def _slice_axis(voxels: Voxels, to_mm: NDArray[np.float64] | None) -> int | None:
    if to_mm is None or voxels.array.ndim == 2:
        return None
    if voxels.slice_axis is not None:
        return voxels.slice_axis
    steps = np.linalg.norm(to_mm, axis=1)
    if np.count_nonzero(steps == steps.max()) > 1:
        raise InputError("an axial diameter needs the slices' axis, which neither a header nor 'spacing' shows")
    return int(steps.argmax())


def _measured(kind: Finding, region: regions.Region, to_mm: NDArray[np.float64], slice_axis: int | None) -> Finding:
    across = (
        longest_diameter(region, to_mm) if slice_axis is None else longest_axial_diameter(region, to_mm, slice_axis)
    )
    least, size, greatest = map(_rounded, across)
    volume = _rounded(np.count_nonzero(region) * abs(np.linalg.det(to_mm)) / 1000) if region.ndim == 3 else None
    return replace(kind, size_mm=size, size_range_mm=(least, greatest), volume_ml=volume)


def _rounded(measure: float) -> float:
    """Six digits drop the noise of a header's 32-bit floats, so that 20 mm is not "larger than 2 cm"."""
    return float(f"{measure:.6g}")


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
