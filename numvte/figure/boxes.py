"""From one image's boxes to findings: sure boxes give the lower bound of a count, and doubtful ones the upper."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from numvte.engine.logic.interval import ONE, SEVERAL
from numvte.errors import InputError
from numvte.figure.coco import Box, CocoFile, Id, load_coco
from numvte.figure.coco_images import boxes_of_image, joined
from numvte.figure.labels import Legend, absent, as_key, is_background
from numvte.figure.model import Figure, Finding, JsonSource
from numvte.figure.options import FigureOptions
from numvte.figure.sources import name_of, naming, some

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
    dataset = None
    if options.dataset is not None:
        with naming(name_of(options.dataset) or "'dataset'"):
            dataset = load_coco(options.dataset)
    with naming(name):
        if not coco.annotated and not options.allow_empty:
            raise InputError("the file has no 'annotations'. If that means no lesions, set 'allow_empty'")
        if dataset:
            coco = joined(coco, dataset)
        boxes = boxes_of_image(coco, options.image, options.allow_empty)
        kinds = _kinds(coco, boxes, options.legend())
        lesions = without_duplicates(boxes, kinds, options)
        findings = [finding_of(lesion, options) for lesion in lesions]
    found = (kind for lesion in lesions for kind in lesion.kinds)
    return Figure((*findings, *absent(filter(None, kinds.values()), found)), name)


def _kinds(coco: CocoFile, boxes: list[Box], legend: Legend) -> dict[Id, Finding | None]:
    """What each category marks. None if it is no lesion."""
    categories = coco.categories
    kinds: dict[Id, Finding | None] = {}
    for id, name in categories.items():
        if keys := [key for key in (id, as_key(name)) if key in legend.kinds]:
            kinds[id] = legend.kinds[keys[0]]
        elif legend.for_all:
            kinds[id] = legend.for_all
        elif name and id not in coco.headings and not (coco.borrowed and id == 0 and is_background(name)):
            kinds[id] = None if is_background(name) else legend.kind(name.replace("_", " "))
    if categories:
        known = {*categories, *map(as_key, categories.values())}
        for key in legend.kinds:
            if key not in known:
                raise InputError(f"the label {key!r} is no category here; they are {some(categories.values())}")
    else:
        kinds = dict(legend.kinds)
        if legend.for_all:
            kinds = dict.fromkeys([box.category for box in boxes] or [0], legend.for_all)
    for box in boxes:
        if box.category not in kinds:
            if categories.get(box.category) == "":
                raise InputError(f"the category {box.category!r} has no 'name'; add one, or give its type in 'labels'")
            cure = "list it in 'categories'" if categories else "say what it marks in 'labels', or give a 'dataset'"
            raise InputError(f"unknown category {box.category!r}; {cure}")
    # If the results count their categories from 0 and the dataset from 1, this image's may be known, and yet wrong.
    if categories and coco.borrowed and (strangers := coco.used - kinds.keys()):
        raise InputError(
            f"the results use the category {some(sorted(strangers, key=str))}, which is no class of the dataset; "
            "if they number the classes differently, name them in 'labels' and leave the dataset out"
        )
    return kinds


def _score(box: Box) -> float:
    return math.inf if box.score is None else box.score


def without_duplicates(boxes: list[Box], kinds: dict[Id, Finding | None], options: FigureOptions) -> list[_Lesion]:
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


def finding_of(lesion: _Lesion, options: FigureOptions) -> Finding:
    box = lesion.box
    count = SEVERAL if box.crowd else ONE
    finding = replace(_agreed(lesion.kinds), count=count if _score(box) >= options.sure else count.or_fewer())
    return finding if box.crowd else sized(finding, box.width, box.height, options)


def sized(finding: Finding, width: float, height: float, options: FigureOptions) -> Finding:
    steps = options.steps(2)
    if not steps or not (size := round(max(width * steps[0], height * steps[1]), 3)):
        return finding
    # The lesion spans the box, and may lie along its diagonal. Each side is known to a pixel.
    least = max(0, (width - 1) * steps[0], (height - 1) * steps[1])
    greatest = math.hypot((width + 1) * steps[0], (height + 1) * steps[1])
    return replace(finding, size_mm=size, size_range_mm=(round(least, 3), round(greatest, 3)))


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
        change=shared(kind.change for kind in kinds),
        values={
            name: value for name, value in kinds[0].values.items() if all(k.values.get(name) == value for k in kinds)
        },
    )
