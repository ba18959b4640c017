"""A figure from whatever a command line or a row of a file gives: a path or an object, in any format."""

from __future__ import annotations

import os
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any

from numvte.errors import InputError
from numvte.figure.boxes import figure_of_boxes
from numvte.figure.coco import CocoFile, is_coco, parse_coco
from numvte.figure.findings import parse_findings, unknown_name
from numvte.figure.mask_formats import class_files, is_mask, is_mask_object
from numvte.figure.model import Figure, FilePath, Finding, JsonSource, MaskSource
from numvte.figure.options import FigureOptions, lists_classes
from numvte.figure.sources import name_of, naming, parse_json, plain, read_json, shown, stamp


def load_figure(
    source: Figure | JsonSource | MaskSource, options: FigureOptions | None = None, *, folder: FilePath | None = None
) -> Figure:
    """Read a findings list, a mask or COCO boxes, and tell which from the content.

    `source` is a path; a mask in memory; a findings list or COCO data, as an object or as JSON text; or an object such
    as `{"path": "boxes.json", "image": 7}`, whose other fields override `options`. "boxes.json#7" is short for that.
    A relative path starts from `folder`. Recent files are remembered, as many rows tend to share one.
    """
    options = options or FigureOptions()
    if isinstance(source, Figure):
        return source
    if is_mask_object(source):
        from numvte.figure.masks import read_mask

        return read_mask(source, options)
    if isinstance(source, str) and source.lstrip().startswith(("{", "[")) and not os.path.exists(_in(folder, source)):
        document = parse_json(source)
    elif (path := name_of(source)) is not None:
        return _from_path(path, options, folder)
    else:
        document = plain(source)
    if isinstance(document, dict) and "path" in document:
        return _from_reference(document, options, folder)
    return _figure_of(_parse(document), options, None)


def _in(folder: FilePath | None, path: str) -> str:
    return os.path.join(folder or "", path)


def _from_reference(reference: dict[str, Any], options: FigureOptions, folder: FilePath | None) -> Figure:
    # Parquet fills in null for the fields that only other rows have.
    given = {name: value for name, value in reference.items() if value is not None}
    path = name_of(given.pop("path", None))
    if path is None:
        raise InputError(f"'path' must be text, not {shown(reference['path'])}")
    known = [field.name for field in fields(FigureOptions)]
    with naming(path):
        for name in given:
            if name not in known:
                raise InputError(unknown_name("option", name, known))
        if dataset := name_of(given.get("dataset")):
            given["dataset"] = _in(folder, dataset)
        if lists_classes(given.get("labels")) and (labels := name_of(given["labels"])):
            given["labels"] = _in(folder, labels)
        options = replace(options, **given)
    return _from_path(path, options, folder)


def _from_path(path: str, options: FigureOptions, folder: FilePath | None) -> Figure:
    if not path.strip():
        raise InputError("the figure's path is empty")
    path = _in(folder, path)
    file, _, image = path.rpartition("#")
    if not os.path.exists(path) and os.path.isfile(file):
        path, options = file, replace(options, image=image)
    with naming(path):
        version = stamp(path)
        content = None if is_mask(path) else _read(path, version)
        if content is None:
            version += tuple(map(stamp, _companions(path, options)))
    return _read_mask(path, version, _Same(options)) if content is None else _figure_of(content, options, path)


def _companions(mask: str, options: FigureOptions) -> list[str]:
    """The other files that a mask's figure depends on."""
    paths = [path for _, path in class_files(mask)] if os.path.isdir(mask) else [name_of(options.class_list())]
    return [path for path in paths if path and os.path.exists(path)]


def _parse(document: Any) -> CocoFile | tuple[Finding, ...]:
    return parse_coco(document) if is_coco(document) else parse_findings(document)


def _figure_of(content: CocoFile | tuple[Finding, ...], options: FigureOptions, name: str | None) -> Figure:
    return figure_of_boxes(content, options, name) if isinstance(content, CocoFile) else Figure(content, name)


@lru_cache(maxsize=4)
def _read(path: str, version: object) -> CocoFile | tuple[Finding, ...]:
    return _parse(read_json(path))


class _Same:
    """Options as a cache key. They hold dicts, which have no hash."""

    def __init__(self, options: FigureOptions) -> None:
        self.options, self._text = options, repr(options)

    def __hash__(self) -> int:
        return hash(self._text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and self._text == other._text


@lru_cache(maxsize=64)
def _read_mask(path: str, version: object, key: _Same) -> Figure:
    from numvte.figure.masks import read_mask

    return read_mask(path, key.options)
