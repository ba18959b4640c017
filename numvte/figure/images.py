"""From an image to findings, by way of a detector. What it is sure of is counted, and what it doubts may be."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from numvte.engine.logic import Interval
from numvte.errors import InputError, import_extra
from numvte.figure.boxes import finding_of, sized, without_duplicates
from numvte.figure.coco import Box, Id
from numvte.figure.detections import Chances, Detection, read_detections, resized
from numvte.figure.labels import absent, as_key, is_background
from numvte.figure.model import Detector, Figure, Finding
from numvte.figure.options import AXES_CROSSED, FigureOptions
from numvte.figure.sources import name_of, naming, some
from numvte.figure.thumbnail import Corners, Outline, open_image, thumbnail_of

_Kinds = dict[Id, Finding | None]
_UNNAMED = ""
_MAX_REGIONS = 2_000


class _Found(NamedTuple):
    finding: Finding
    kinds: list[Finding]
    """All that the detector took it for."""
    corners: Corners
    score: float | None


def read_image(source: object, detector: Detector, options: FigureOptions) -> Figure:
    if not callable(detector):
        raise TypeError(f"the detector must be a callable, such as ImageModel(name), not {type(detector).__name__}")
    name = name_of(source)
    with naming(name):
        image = open_image(source)
    reply = detector(image.copy())
    with naming(name):
        detections = [_named(detection, detector) for detection in read_detections(reply)]
        kinds = kinds_of(detector, options, detections)
        lesions = [detection for detection in detections if kinds[_key(detection)]]
        found = [*_objects(lesions, kinds, image.size, options), *_regions(lesions, kinds, image.size, options)]
    found = [one for one in found if one.finding.size_mm is None or one.finding.size_mm >= options.min_size_mm]
    sought = [kind for kind in kinds.values() if kind] or [options.legend().for_all or options.legend().kind("lesion")]
    findings = (*(one.finding for one in found), *absent(sought, (kind for one in found for kind in one.kinds)))
    outlines = (Outline(one.corners, one.finding.type, one.finding.count, one.score) for one in found)
    return Figure(findings, name, thumbnail_of(image, outlines))


def kinds_of(detector: Detector, options: FigureOptions, detections: Sequence[Detection] = ()) -> _Kinds:
    """What each of the detector's classes marks. None if it is no lesion."""
    if options.class_list() is not None:
        raise InputError("a detector names its own classes; say what they mark in 'labels', as in {1: \"tumor\"}")
    if options.min_size_mm and options.steps(2) is None:
        raise InputError("'min_size_mm' needs the size of a pixel; give 'spacing'")
    legend = options.legend()
    classes: Mapping[Id, str] = getattr(detector, "id2label", {})
    names = [as_key(name) for name in classes.values()]
    kinds: _Kinds = {as_key(classes.get(key, key)): kind for key, kind in legend.kinds.items()}
    for key in kinds if classes else ():
        if key not in names:
            raise InputError(f"the label {key!r} is none of the detector's classes: {some(names)}")
    keys = list(dict.fromkeys([*names, *map(_key, detections)]))
    numbered = [key for key in keys if isinstance(key, int) or key.startswith("LABEL_")]
    chosen = any(kinds.values())
    for key in keys:
        if key in kinds:
            continue
        if is_background(key) or (chosen and classes):
            kinds[key] = None
        elif chosen:
            found = "something without a 'label'" if key == _UNNAMED else repr(key)
            raise InputError(f"the detector found {found}; say in 'labels' what that marks, or that it is no lesion")
        elif key in numbered and len(numbered) > 1 and not (options.instances or (legend.for_all and not classes)):
            raise InputError(f"the detector's classes are {some(numbered)}; say in 'labels' which mark lesions")
        else:
            own = "lesion" if key in numbered or key == _UNNAMED else str(key).replace("_", " ")
            kinds[key] = legend.for_all or legend.kind(own)
    return kinds


def _named(detection: Detection, detector: Detector) -> Detection:
    name = getattr(detector, "id2label", {}).get(detection.label)
    return detection if name is None else replace(detection, label=as_key(name))


def _key(detection: Detection) -> Id:
    return _UNNAMED if detection.label is None else detection.label


def _is_object(detection: Detection, options: FigureOptions) -> bool:
    """Whether it is one lesion, as opposed to all the pixels of a class."""
    return detection.mask is None or detection.score is not None or options.instances


def _objects(
    detections: list[Detection], kinds: _Kinds, size: tuple[int, int], options: FigureOptions
) -> Iterator[_Found]:
    boxes = []
    for detection in detections:
        if _is_object(detection, options) and (corners := detection.corners or _around(detection, size, options)):
            left, top, right, bottom = corners
            boxes.append(Box(_key(detection), left, top, right - left, bottom - top, detection.score))
    for lesion in without_duplicates(boxes, kinds, options):
        box = lesion.box
        corners = box.x, box.y, box.x + box.width, box.y + box.height
        yield _Found(finding_of(lesion, options), lesion.kinds, corners, box.score)


def _around(detection: Detection, size: tuple[int, int], options: FigureOptions) -> Corners | None:
    assert detection.mask is not None
    rows, columns = np.nonzero(resized(detection.mask, size) >= 0.5)
    if len(rows) < max(options.min_voxels, 1):
        return None
    return int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1


def _regions(
    detections: list[Detection], kinds: _Kinds, size: tuple[int, int], options: FigureOptions
) -> Iterator[_Found]:
    # Classes with the same label form one region, as a tumor's core and rim do.
    chances: dict[Finding, Chances] = {}
    for detection in detections:
        if detection.mask is not None and not _is_object(detection, options) and (kind := kinds[_key(detection)]):
            chances[kind] = chances.get(kind, 0) + resized(detection.mask, size)
    for kind, plane in chances.items():
        for corners, count, score in _peaks(plane, options):
            finding = replace(kind, count=count)
            if count.max == 1:
                finding = sized(finding, corners[2] - corners[0], corners[3] - corners[1], options)
            yield _Found(finding, [kind], corners, score)


def _peaks(plane: Chances, options: FigureOptions) -> Iterator[tuple[Corners, Interval, float]]:
    """Each region that reaches `doubtful`. With no sure core it may be nothing, and with two it may be two lesions."""
    ndimage = import_extra("scipy.ndimage", "masks")
    neighbours = ndimage.generate_binary_structure(2, AXES_CROSSED[options.connectivity or 8])

    def parts(marked: np.typing.NDArray[np.bool_]) -> tuple[np.typing.NDArray[np.int32], list[int]]:
        numbered, _ = ndimage.label(marked, neighbours)
        return numbered, [int(n) + 1 for n in np.flatnonzero(np.bincount(numbered.ravel())[1:] >= options.min_voxels)]

    numbered, kept = parts((plane >= options.doubtful) & (plane > 0))
    if len(kept) > _MAX_REGIONS:
        raise InputError(f"the mask has over {_MAX_REGIONS:,} separate regions; if most are noise, raise 'min_voxels'")
    places = ndimage.find_objects(numbered)
    for number in kept:
        rows, columns = places[number - 1]
        region = np.where(numbered[rows, columns] == number, plane[rows, columns], -1)
        cores = len(parts(region >= options.sure)[1])
        corners = columns.start, rows.start, columns.stop, rows.stop
        yield corners, Interval(min(cores, 1), max(cores, 1)), min(float(region.max()), 1.0)
