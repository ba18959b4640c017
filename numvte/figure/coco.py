"""COCO's two JSON formats: annotations (an object with images and categories) and results (a list of boxes)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from numvte.errors import InputError
from numvte.figure.labels import as_key
from numvte.figure.model import JsonSource
from numvte.figure.sources import is_number, name_of, plain, read_json, shown, stamp

Id = int | str


@dataclass(frozen=True, slots=True)
class Box:
    category: Id
    x: float
    y: float
    width: float
    height: float
    score: float | None = None
    crowd: bool = False
    """Whether it covers several lesions that were not told apart."""

    def overlap(self, other: Box) -> float:
        """Intersection over union."""
        width = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        height = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        if (self.x, self.y, self.width, self.height) == (other.x, other.y, other.width, other.height):
            return 1.0
        if width <= 0 or height <= 0:
            return 0.0
        shared = width * height
        return shared / (self.width * self.height + other.width * other.height - shared)


@dataclass(frozen=True, slots=True, eq=False)
class CocoFile:
    """Compared by identity, so that it can be the key of a cache."""

    boxes: dict[Id, list[Box]] = field(default_factory=dict)
    """By image."""
    images: dict[Id, str] = field(default_factory=dict)
    """Their file names. Results list neither images nor categories."""
    categories: dict[Id, str] = field(default_factory=dict)
    headings: frozenset[Id] = frozenset()
    """The categories that only group others and have no box, as Roboflow's first does."""
    files: dict[Id, str] = field(default_factory=dict)
    """The file names that results give beside their image ids, as Ultralytics' do."""
    class_names: dict[Id, str] = field(default_factory=dict)
    """The names that results give beside their category ids, as SAHI's do."""
    annotated: bool = True
    """False for a list of images alone, which says nothing of their lesions."""
    used: frozenset[Id] = frozenset()
    """The categories that have a box in any image."""
    borrowed: bool = False
    """Whether the categories come from another file."""


def is_coco(document: Any) -> bool:
    if isinstance(document, list):
        return any(isinstance(item, dict) and item.keys() & {"bbox", "category_id"} for item in document[:1])
    return (
        isinstance(document, dict) and "findings" not in document and bool(document.keys() & {"annotations", "images"})
    )


def load_coco(source: JsonSource) -> CocoFile:
    path = name_of(source)
    return parse_coco(plain(source)) if path is None else _read(path, stamp(path))


@lru_cache(maxsize=4)
def _read(path: str, version: object) -> CocoFile:
    return parse_coco(read_json(path))


def parse_coco(document: Any) -> CocoFile:
    if isinstance(document, list):
        document = {"annotations": document}
    elif not is_coco(document):
        raise InputError("not COCO: expected a list of results, or an object with 'images' and 'annotations'")
    coco = CocoFile({}, _names(document, "images", "file_name"), _names(document, "categories", "name"))
    for place, entry in _entries(document, "annotations"):
        image = _id(entry, "image_id", place)
        if coco.images and image not in coco.images:
            raise InputError(f"{place}: the image {image!r} is not in 'images'")
        if (file := entry.get("file_name")) and coco.files.setdefault(image, str(file)) != str(file):
            raise InputError(f"{place}: the id {image!r} stands for both {coco.files[image]!r} and {file!r}")
        coco.boxes.setdefault(image, []).append(box := _box(entry, place))
        if name := entry.get("category_name"):
            coco.class_names[box.category] = str(name)
    coco = replace(coco, used=frozenset(box.category for boxes in coco.boxes.values() for box in boxes))
    return replace(coco, headings=_headings(document, coco), annotated="annotations" in document)


def _headings(document: dict[str, Any], coco: CocoFile) -> frozenset[Id]:
    parents = {
        _id(entry, "id", place): str(entry.get("supercategory") or "").strip()
        for place, entry in _entries(document, "categories")
    }
    # A category that has a parent itself, if only itself, is a class that a detector can find.
    roots = (id for id, parent in parents.items() if parent.lower() in ("", "none") and id not in coco.used)
    groups = set(parents.values()) - {""}
    return frozenset(id for id in roots if coco.categories[id] in groups)


def _entries(document: dict[str, Any], section: str) -> Iterator[tuple[str, dict[str, Any]]]:
    entries = document.get(section, [])
    if not isinstance(entries, list):
        raise InputError(f"{section!r} must be a list, not {shown(entries)}")
    noun = {"images": "image", "categories": "category", "annotations": "box"}[section]
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, dict):
            raise InputError(f"{noun} {number}: expected an object, not {shown(entry)}")
        yield f"{noun} {number}", entry


def _names(document: dict[str, Any], section: str, key: str) -> dict[Id, str]:
    names: dict[Id, str] = {}
    for place, entry in _entries(document, section):
        id, name = _id(entry, "id", place), str(entry.get(key) or "").strip()
        if names.setdefault(id, name) != name:
            raise InputError(f"{place}: the id {id!r} already belongs to {names[id]!r}")
    return names


def _id(entry: dict[str, Any], key: str, place: str) -> Id:
    value = entry.get(key)
    if value is None:
        raise InputError(f"{place}: no {key!r}")
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        raise InputError(f"{place}: {key!r} must be a number or text, not {shown(value)}")
    return value if isinstance(value, int) else as_key(value)


def _box(entry: dict[str, Any], place: str) -> Box:
    bbox, score, crowd = entry.get("bbox"), entry.get("score"), entry.get("iscrowd")
    if not (isinstance(bbox, list) and len(bbox) == 4 and all(map(is_number, bbox)) and min(bbox[2:]) >= 0):
        raise InputError(f"{place}: 'bbox' must be [x, y, width, height], not {shown(bbox)}")
    if "score" in entry and not is_number(score):
        raise InputError(f"{place}: 'score' must be a number, not {shown(score)}")
    if crowd not in (None, 0, 1):
        raise InputError(f"{place}: 'iscrowd' must be 0 or 1, not {shown(crowd)}")
    x, y, width, height = bbox
    return Box(_id(entry, "category_id", place), x, y, width, height, score, bool(crowd))
