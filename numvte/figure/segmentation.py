"""Brings a mask together with what its values mean, and refuses or reports labels that do not fit it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numvte.errors import InputError
from numvte.figure.classes import Classes, is_telling, kinds_of_classes, parse_classes
from numvte.figure.labels import Legend
from numvte.figure.mask_formats import class_files
from numvte.figure.mask_sources import read_layers
from numvte.figure.model import Finding
from numvte.figure.options import FigureOptions
from numvte.figure.pictures import stray_levels
from numvte.figure.sources import json_from, name_of, naming, some, warn
from numvte.figure.voxels import Voxels, by

_WHITE = 255
_EMPTY = "the mask is empty: all of it is 0. If that means no lesions, set 'allow_empty'"


@dataclass(frozen=True, slots=True)
class Segmentation:
    voxels: Voxels
    kinds: dict[int, Finding]
    """The kind of lesion that each value marks."""
    labels_fit: bool = True
    """False if no lesion is found, but a value without a label. The lesions may then be there under that value."""


def read_segmentation(source: object, options: FigureOptions) -> Segmentation:
    name, legend = name_of(source), options.mask_legend()
    if name is not None and os.path.isdir(name):
        return _from_folder(name, options)
    layers = read_layers(source)
    if not any(layer.values for layer in layers) and not options.allow_empty:
        raise InputError(_EMPTY)
    if len(layers) > 1:
        return _from_layers(layers, legend, name)
    [voxels] = layers
    if classes := _listed_classes(options) or _own_classes(voxels, legend):
        return Segmentation(voxels, _kinds_by_name(voxels.values, classes, legend, name))
    kinds = _kinds_by_value(voxels, legend, options.instances)
    strangers = [value for value in voxels.values if value not in legend.kinds]
    if legend.kinds and strangers and not options.allow_empty and kinds.keys().isdisjoint(voxels.values):
        values = f"{'only ' * (len(voxels.values) == 1)}value, {strangers[0]}, has" if len(strangers) == 1 else None
        warn(
            name,
            f"the mask's {values or f'values, {some(strangers)}, have'} no label, so its lesions are unknown. "
            "Correct 'labels', or set 'allow_empty' if that means no lesions",
        )
        return Segmentation(voxels, kinds, labels_fit=False)
    return Segmentation(voxels, kinds)


def noise_error(levels: list[int]) -> InputError:
    return InputError(
        f"the mask holds stray grey levels ({some(levels)}), as JPEG or resizing leaves them; threshold it first"
    )


def _kinds_by_value(voxels: Voxels, legend: Legend, instances: bool) -> dict[int, Finding]:
    values = voxels.values
    if not legend.kinds:
        if len(values) > 1 and not (legend.for_all or instances):
            if levels := stray_levels(voxels):
                raise noise_error(levels)
            raise InputError(f"the mask holds the values {some(values)}; say in 'labels' which of them mark lesions")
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


def _listed_classes(options: FigureOptions) -> Classes:
    source = options.class_list()
    if source is None:
        return {}
    with naming(name_of(source) or "'labels'"):
        document = json_from(source)
        # One command may read both masks and boxes, and its 'dataset' is then for the boxes.
        for_boxes = source is options.dataset and isinstance(document, dict) and "images" in document
        return {} if for_boxes else parse_classes(document)


def _own_classes(voxels: Voxels, legend: Legend) -> Classes:
    """The names in the file count, unless they say nothing or the labels speak of values."""
    by_name = any(isinstance(key, str) for key in legend.kinds)
    return voxels.names if by_name or (not legend.kinds and any(map(is_telling, voxels.names))) else {}


def _kinds_by_name(values: list[int], classes: Classes, legend: Legend, source: str | None) -> dict[int, Finding]:
    listed = {value for members in classes.values() for value in members}
    by_value = {key: kind for key, kind in legend.kinds.items() if isinstance(key, int)}
    if strangers := [value for value in values if value not in listed and value not in by_value]:
        raise InputError(f"the mask holds {some(strangers)}, which no class has; the classes are {some(classes)}")
    # A label for a value stands in for the class that has that value.
    settled = {name: by_value[own[0]] for name, own in classes.items() if set(own) <= by_value.keys()}
    by_name = {key: kind for key, kind in legend.kinds.items() if isinstance(key, str)}
    named = kinds_of_classes(classes, legend.with_kinds(settled | by_name), source)
    # A value in several regions takes the narrowest, which comes last.
    widest_first = sorted(named, key=lambda name: -len(classes[name]))
    kinds = {value: named[name] for name in widest_first for value in classes[name]} | by_value
    return {value: kind for value, kind in sorted(kinds.items()) if kind}


def _from_layers(layers: list[Voxels], legend: Legend, source: str | None) -> Segmentation:
    kinds = kinds_of_classes(dict.fromkeys(name for layer in layers for name in layer.names), legend, source)
    return _merged(
        (name, kinds[name], layer, np.isin(layer.array, values))
        for layer in layers
        for name, values in layer.names.items()
        if name in kinds
    )


def _from_folder(folder: str, options: FigureOptions) -> Segmentation:
    files = class_files(folder)
    if not files:
        raise InputError("the folder holds no mask")
    kinds = kinds_of_classes(dict(files), options.mask_legend(), folder)

    def parts() -> Iterator[tuple[str, Finding, Voxels, NDArray[np.bool_]]]:
        for name, path in files:
            if name in kinds:
                voxels = _one_class(path)
                yield os.path.basename(path), kinds[name], voxels, voxels.array > 0

    merged = _merged(parts())
    # An organ that was found shows that the tool ran, and so that it found no lesions.
    organs = (_one_class(path) for name, path in files if name not in kinds)
    if not (merged.voxels.values or options.allow_empty or any(organ.values for organ in organs)):
        raise InputError(_EMPTY)
    return merged


def _one_class(path: str) -> Voxels:
    with naming(os.path.basename(path)):
        voxels, *more = read_layers(path)
        if more or len(voxels.values) > 1:
            raise InputError("this holds several values, but a file in a folder marks one class; read it by itself")
        return voxels


def _merged(parts: Iterable[tuple[str, Finding, Voxels, NDArray[np.bool_]]]) -> Segmentation:
    """One array in which each part has a value. There is at least one part."""
    names: list[str] = []
    kinds: dict[int, Finding] = {}
    for value, (name, kind, voxels, marked) in enumerate(parts, 1):
        if not names:
            grid = voxels
            array: NDArray[Any] = np.zeros(marked.shape, np.uint8)
        elif not _same_grid(voxels, grid):
            shapes = " and ".join(by(each.array.shape[::-1]) for each in (grid, voxels))
            raise InputError(f"{names[0]} and {name} lie on different grids ({shapes}); are they of one scan?")
        for other in np.unique(array[marked]).tolist():
            if other and kinds[other] != kind:
                raise InputError(
                    f"{names[other - 1]} and {name} overlap, so a lesion would count twice; "
                    "give them the same type in 'labels', or leave one out"
                )
        array = array.astype(np.min_scalar_type(value), copy=False)
        array[marked] = value
        names.append(name)
        kinds[value] = kind
    values = np.unique(array[array > 0]).tolist()
    return Segmentation(replace(grid, array=array, values=values, names={}, bright=None), kinds)


def _same_grid(one: Voxels, other: Voxels) -> bool:
    if one.array.shape != other.array.shape:
        return False
    return one.to_mm is None or other.to_mm is None or np.allclose(one.to_mm, other.to_mm, atol=1e-3)
