"""Tells which image an id or a file name stands for. What matches none is an error, and never "no lesions"."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import PureWindowsPath

from numvte.errors import InputError
from numvte.figure.coco import Box, CocoFile, Id
from numvte.figure.labels import as_key
from numvte.figure.sources import some

_SPELLINGS: tuple[Callable[[str], Id], ...] = (
    lambda file: file.replace("\\", "/"),
    lambda file: PureWindowsPath(file).name,
    lambda file: as_key(PureWindowsPath(file).stem),
)
"""A file as its path, its name and its stem. Ultralytics takes the stem for the image's id."""


class _Files:
    def __init__(self, files: Mapping[Id, str]) -> None:
        self._files = files
        self._ids: list[dict[Id, list[Id]]] = [{} for _ in _SPELLINGS]
        for id, file in files.items():
            for spelled, ids in zip(_SPELLINGS, self._ids, strict=True):
                ids.setdefault(spelled(file), []).append(id)

    def find(self, name: Id) -> Id | None:
        by_path, by_name, by_stem = self._ids
        path, last, _ = (spelled(str(name)) for spelled in _SPELLINGS)
        # Two paths with different folders are different files, but a bare name may stand for a path.
        named = [id for id in by_name.get(last, ()) if _same_file(str(path), str(_SPELLINGS[0](self._files[id])))]
        matches = by_path.get(path) or named or by_stem.get(as_key(name)) or []
        if len(matches) > 1:
            raise InputError(f"the images {some(matches)} are all named {name!r}; choose one by its id")
        return matches[0] if matches else None


def _same_file(one: str, other: str) -> bool:
    return one.endswith(f"/{other}") or other.endswith(f"/{one}")


@lru_cache(maxsize=4)
def joined(results: CocoFile, dataset: CocoFile) -> CocoFile:
    """Results with the images and categories of a dataset, and under its image ids."""
    coco = results
    if not results.categories:
        for id, name in results.class_names.items():
            if dataset.categories.get(id, name).casefold() != name.casefold():
                raise InputError(
                    f"the category {id!r} is {name!r} in the results, but {dataset.categories[id]!r} in the dataset; "
                    "name the classes in 'labels' and leave the dataset out"
                )
        coco = replace(coco, categories=dataset.categories, headings=dataset.headings, borrowed=True)
    if results.images or not dataset.images:
        return coco
    boxes: dict[Id, list[Box]] = {}
    for id, own in zip(_dataset_ids(results, dataset), results.boxes.values(), strict=True):
        boxes.setdefault(id, []).extend(own)
    return replace(coco, boxes=boxes, images=dataset.images)


def _dataset_ids(results: CocoFile, dataset: CocoFile) -> Iterable[Id]:
    files = _Files(dataset.images)
    # One reading holds for the whole file: a stem such as 7 must not be taken for another image's id.
    by_id = not (results.files and any(dataset.images.values())) and results.boxes.keys() <= dataset.images.keys()
    for id in results.boxes:
        found = id if by_id else files.find(results.files.get(id, id))
        if found is None:
            stranger = results.files.get(id) or next((i for i in results.boxes if i not in dataset.images), id)
            raise InputError(
                f"the results' image {stranger!r} matches no id or file name in the dataset, "
                f"which has {some(f'{id}: {file}' for id, file in dataset.images.items())}"
            )
        yield found


@lru_cache(maxsize=4)
def _files_of(coco: CocoFile) -> _Files:
    return _Files(coco.images or coco.files)


def boxes_of_image(coco: CocoFile, image: Id | None, allow_empty: bool) -> list[Box]:
    known = coco.images or coco.boxes
    found: Id | None
    if image is None:
        if len(known) > 1:
            raise InputError(f"there are {len(known):,} images ({some(known)}); choose one with the option 'image'")
        found = next(iter(known), None)
    elif (found := as_key(image)) not in known:
        # A number is an id, even where files are named by numbers.
        found = None if coco.images and isinstance(found, int) else _files_of(coco).find(image)
        if found is None and not coco.images and not coco.files:
            found = next((key for spelled in _SPELLINGS if (key := spelled(str(image))) in known), None)
    if found is not None:
        return coco.boxes.get(found, [])
    if coco.images:
        raise InputError(f"there is no image {image!r}; the ids are {some(known)}")
    if image is not None and known and not _is_comparable(image, coco):
        raise InputError(f"the image {image!r} is not named as the results' are ({some(known)}); give a 'dataset'")
    names = (coco.files.get(id, id) for id in known)
    if image is not None and (alike := [name for name in names if _loose_stem(name) == _loose_stem(image)]):
        raise InputError(f"there is no image {image!r}, but {some(alike)}; name it as the results do")
    if allow_empty:
        return []
    raise InputError(
        f"there is no box{'' if image is None else f' for the image {image!r}'}. If the detector "
        "found nothing, say so with the option 'allow_empty', or list the image in a 'dataset'"
    )


def _loose_stem(name: Id) -> str:
    """Without the case and the ending, which tools change on the way."""
    return os.path.splitext(str(name))[0].casefold()


def _is_comparable(image: Id, coco: CocoFile) -> bool:
    """Whether the results could have named this image: a file name is never found among numbers."""
    key = as_key(image)
    if isinstance(key, str) and coco.files:
        return True
    kind = type(_SPELLINGS[-1](key) if isinstance(key, str) else key)
    return any(isinstance(id, kind) for id in coco.boxes)
