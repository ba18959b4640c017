"""From one image's boxes to findings: sure boxes give the lower bound of a count, and doubtful ones the upper."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath

from numvte.engine.logic.interval import ONE, SEVERAL
from numvte.errors import InputError
from numvte.figure.coco import Box, CocoFile, Id, load_coco
from numvte.figure.labels import Legend, absent, as_key
from numvte.figure.model import Figure, Finding, JsonSource
from numvte.figure.options import FigureOptions
from numvte.figure.sources import name_of, naming

MAX_BOXES = 2_000
"""For one image, after the score threshold. Every pair of them may have to be compared."""


@dataclass(slots=True)
class _Lesion:
    box: Box
    """The best of its boxes."""
    kinds: list[Finding]


def read_boxes(source: JsonSource, options: FigureOptions) -> Figure:
    name = name_of(source)
    with naming(name):
        coco = load_coco(source)
    return figure_of_boxes(coco, options, name)


def figure_of_boxes(coco: CocoFile, options: FigureOptions, name: str | None) -> Figure:
    if options.dataset is not None:
        with naming(name_of(options.dataset) or "'dataset'"):
            dataset = load_coco(options.dataset)
        coco = CocoFile(coco.boxes, coco.images or dataset.images, coco.categories or dataset.categories)
    with naming(name):
        boxes = _boxes_of_image(coco, options)
        kinds = _kinds(coco.categories, boxes, options.legend())
        lesions = _without_duplicates(boxes, kinds, options)
        findings = [_finding(lesion, options) for lesion in lesions]
    found = (kind for lesion in lesions for kind in lesion.kinds)
    return Figure((*findings, *absent(filter(None, kinds.values()), found)), name)


def _boxes_of_image(coco: CocoFile, options: FigureOptions) -> list[Box]:
    known = coco.images or coco.boxes
    if options.image is None:
        if len(known) > 1:
            raise InputError(f"there are {len(known):,} images ({_some(known)}); choose one with the option 'image'")
        matches = list(known)
    elif (key := as_key(options.image)) in known:
        matches = [key]
    else:
        matches = [id for id, file in coco.images.items() if file == options.image] or [
            id for id, file in coco.images.items() if PureWindowsPath(file).name == options.image
        ]
    if len(matches) > 1:
        raise InputError(f"the images {_some(matches)} are all named {options.image!r}; choose one by its id")
    if matches:
        return coco.boxes.get(matches[0], [])
    if coco.images:
        raise InputError(f"there is no image {options.image!r}; the ids are {_some(known)}")
    if options.allow_empty:
        return []
    raise InputError(
        f"there is no box{'' if options.image is None else f' for the image {options.image!r}'}. If the detector "
        "found nothing, say so with the option 'allow_empty', or list the image in a 'dataset'"
    )


def _some(ids: Iterable[Id]) -> str:
    shown = [repr(id) for id, _ in zip(ids, range(6), strict=False)]
    return ", ".join(shown[:5] + ["..."] * (len(shown) > 5))


def _kinds(categories: dict[Id, str], boxes: list[Box], legend: Legend) -> dict[Id, Finding | None]:
    """What each category marks. None if it is no lesion."""
    kinds: dict[Id, Finding | None] = {}
    for id, name in categories.items():
        if keys := [key for key in (id, as_key(name)) if key in legend.kinds]:
            kinds[id] = legend.kinds[keys[0]]
        elif legend.for_all or name:
            kinds[id] = legend.for_all or legend.kind(name.replace("_", " "))
    if categories:
        known = {*categories, *map(as_key, categories.values())}
        for key in legend.kinds:
            if key not in known:
                raise InputError(f"the label {key!r} is no category here; they are {_some(categories.values())}")
    else:
        kinds = dict(legend.kinds)
        if legend.for_all:
            kinds = dict.fromkeys([box.category for box in boxes] or [0], legend.for_all)
    for box in boxes:
        if box.category not in kinds:
            cure = "list it in 'categories'" if categories else "say what it marks in 'labels', or give a 'dataset'"
            raise InputError(f"unknown category {box.category!r}; {cure}")
    return kinds


def _score(box: Box) -> float:
    return math.inf if box.score is None else box.score


def _without_duplicates(boxes: list[Box], kinds: dict[Id, Finding | None], options: FigureOptions) -> list[_Lesion]:
    """Non-maximum suppression, across categories too: a lesion with two names is still one lesion."""
    kept = [(box, kind) for box in boxes if _score(box) >= options.doubtful and (kind := kinds[box.category])]
    if len(kept) > MAX_BOXES:
        raise InputError(f"the image has {len(kept):,} boxes, over the limit of {MAX_BOXES:,}; raise 'doubtful'")
    lesions: list[_Lesion] = []
    for box, kind in sorted(kept, key=lambda pair: -_score(pair[0])):
        for lesion in lesions:
            if lesion.box.crowd == box.crowd and lesion.box.overlap(box) >= options.overlap:
                lesion.kinds.append(kind)
                break
        else:
            lesions.append(_Lesion(box, [kind]))
    return lesions


def _finding(lesion: _Lesion, options: FigureOptions) -> Finding:
    box, steps = lesion.box, options.steps(2)
    count = SEVERAL if box.crowd else ONE
    size = round(max(box.width * steps[0], box.height * steps[1]), 3) if steps and not box.crowd else None
    sure = _score(box) >= options.sure
    return replace(_agreed(lesion.kinds), count=count if sure else count.or_fewer(), size_mm=size or None)


def _agreed(kinds: list[Finding]) -> Finding:
    """What all the boxes of a lesion say of it. The rest is unknown."""

    def shared(values: Iterable[str | None]) -> str | None:
        distinct = set(values)
        return distinct.pop() if len(distinct) == 1 else None

    return Finding(
        type=shared(kind.type for kind in kinds) or "lesion",
        site=shared(kind.site for kind in kinds),
        side=shared(kind.side for kind in kinds),
        panel=shared(kind.panel for kind in kinds),
        descriptors=tuple(word for word in kinds[0].descriptors if all(word in kind.descriptors for kind in kinds)),
    )
