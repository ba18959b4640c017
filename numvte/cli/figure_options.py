"""The options that say how a mask or a file of boxes is read."""

from __future__ import annotations

import argparse
from dataclasses import fields
from typing import TYPE_CHECKING, Any

from numvte.errors import InputError
from numvte.figure.model import DIAMETERS, DOUBTFUL, OVERLAP, SURE

if TYPE_CHECKING:
    from numvte.figure import Figure, FigureOptions
    from numvte.figure.model import FilePath, JsonSource, Labels

_PREFIX = "figure_"
"""Keeps these options apart from a command's own."""


def add_figure_options(parser: argparse.ArgumentParser) -> None:
    def add(group: Any, flag: str, **settings: Any) -> None:
        settings.setdefault("dest", _PREFIX + flag[2:].replace("-", "_"))
        group.add_argument(flag, default=None, **settings)

    both = parser.add_argument_group("masks and boxes")
    add(
        both,
        "--labels",
        action="append",
        metavar="KEY=TYPE,...",
        help="what mask values or box categories mark: 2=tumor,3=cyst; KEY= is no lesion; a TYPE alone is for all; "
        "or the path of nnU-Net's dataset.json",
    )
    add(both, "--dataset", metavar="FILE", help="nnU-Net's dataset.json, or the COCO annotations that results refer to")
    add(both, "--site", metavar="SITE", help="where the lesions lie, such as kidney")
    add(both, "--spacing", type=_numbers, metavar="MM[,MM...]", help="the size of a pixel or voxel, x first")
    add(
        both,
        "--allow-empty",
        action="store_true",
        help="read a mask without labelled values, or results without the image, as no lesions",
    )

    masks = parser.add_argument_group("masks")
    add(masks, "--instances", action="store_true", help="each value is one lesion, whether or not its voxels touch")
    add(
        masks,
        "--connectivity",
        type=int,
        metavar="N",
        help="neighbours of a voxel: 6, 18 or 26, in 2D 4 or 8 (default: all)",
    )
    add(masks, "--min-voxels", type=int, metavar="N", help="leave out lesions with fewer voxels")
    add(masks, "--min-size-mm", type=float, metavar="MM", help="leave out lesions with a shorter longest diameter")
    add(masks, "--diameter", choices=DIAMETERS, help="in any direction (the default), or within a slice as in RECIST")

    boxes = parser.add_argument_group("COCO boxes")
    add(boxes, "--image", metavar="ID", help="the image's id or file name; FILE#ID says the same")
    add(boxes, "--sure", type=float, metavar="SCORE", help=f"a box with this score is a lesion (default: {SURE})")
    add(
        boxes, "--doubtful", type=float, metavar="SCORE", help=f"a box with this score may be one (default: {DOUBTFUL})"
    )
    add(
        boxes,
        "--overlap",
        type=float,
        metavar="IOU",
        help=f"boxes that overlap this much count once (default: {OVERLAP})",
    )


def figure_options_from(arguments: argparse.Namespace) -> FigureOptions:
    """The options as `load_figure` takes them. They pickle, and bad ones are refused here, before any file is read."""
    from numvte.figure import FigureOptions

    given = {field.name: getattr(arguments, _PREFIX + field.name, None) for field in fields(FigureOptions)}
    if given["labels"]:
        given["labels"] = _labels(given["labels"])
    return FigureOptions(**{name: value for name, value in given.items() if value is not None})


def figure_from(arguments: argparse.Namespace, source: JsonSource, folder: FilePath | None = None) -> Figure:
    """The figure at a path or in an object. A relative path starts from `folder`."""
    from numvte.figure import load_figure

    return load_figure(source, figure_options_from(arguments), folder=folder)


def _numbers(text: str) -> list[float]:
    try:
        return [float(part) for part in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected numbers such as 0.8 or 0.8,0.8,5, not {text!r}") from None


def _labels(texts: list[str]) -> Labels:
    if len(texts) == 1 and texts[0].lower().endswith(".json"):
        return texts[0]
    items = [item.strip() for text in texts for item in text.split(",") if item.strip()]
    if len(items) == 1 and "=" not in items[0]:
        return items[0]
    labels: dict[str, str | None] = {}
    for item in items:
        key, equals, type = (part.strip() for part in item.partition("="))
        if not (key and equals):
            raise InputError(f"--labels takes KEY=TYPE pairs such as 2=tumor,3=cyst, not {item!r}")
        if labels.setdefault(key, type or None) != (type or None):
            raise InputError(f"--labels gives {key} two meanings")
    return labels
