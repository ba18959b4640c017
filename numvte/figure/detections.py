"""What a detector returns, checked and brought into one form."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from numvte.errors import InputError, import_extra
from numvte.figure.labels import as_key
from numvte.figure.sources import naming
from numvte.figure.thumbnail import Corners

Chances = NDArray[np.float32]
"""For each pixel, the probability that it is marked."""

_CORNERS = ("xmin", "ymin", "xmax", "ymax")
_MAX_MASK_VALUES = 100


@dataclass(frozen=True, slots=True)
class Detection:
    """A box or a mask."""

    label: int | str | None = None
    score: float | None = None
    corners: Corners | None = None
    mask: Chances | None = None


def read_detections(reply: object) -> list[Detection]:
    if hasattr(reply, "__array__") or hasattr(reply, "__array_interface__"):
        return _split(_plane(reply))
    if not isinstance(reply, list | tuple):
        raise InputError(f"the detector must return a list of detections or a mask, not {reply!r:.80}")
    detections = []
    for number, item in enumerate(reply, 1):
        with naming(f"detection {number}"):
            detections.append(_detection(item))
    return detections


def resized(mask: Chances, size: tuple[int, int]) -> Chances:
    """Many models give a mask that is smaller than the image."""
    pil = import_extra("PIL.Image", "masks")
    return np.asarray(pil.fromarray(mask).resize(size, pil.Resampling.BILINEAR))


def _split(plane: NDArray[Any]) -> list[Detection]:
    """A mask of whole numbers has one value for each class or lesion."""
    if plane.dtype.kind == "f":
        return [Detection(mask=_chances(plane))]
    values = np.unique(plane[plane != 0])
    if len(values) > _MAX_MASK_VALUES:
        raise InputError(f"the detector's mask has {len(values):,} values; give probabilities as floats from 0 to 1")
    return [Detection(int(value), mask=_chances(plane == value)) for value in values]


def _detection(item: object) -> Detection:
    if not isinstance(item, Mapping) or (item.get("box") is None and item.get("mask") is None):
        raise InputError(f"expected a dict with 'box' or 'mask', and perhaps 'score' and 'label', not {item!r:.80}")
    label = None if item.get("label") is None else as_key(item["label"])
    score = None if item.get("score") is None else _number(item["score"], "'score'")
    if item.get("box") is not None:
        return Detection(label, score, corners=_corners(item["box"]))
    return Detection(label, score, mask=_chances(_plane(item["mask"])))


def _corners(box: Any) -> Corners:
    try:
        given = [box[name] for name in _CORNERS] if isinstance(box, Mapping) else box
        left, top, right, bottom = (_number(value, "a corner") for value in given)
        if left <= right and top <= bottom:
            return left, top, right, bottom
    except (KeyError, TypeError, ValueError):
        pass
    raise InputError(f"'box' must be {', '.join(_CORNERS)}, not {box!r:.80}")


def _number(value: Any, name: str) -> float:
    try:
        if math.isfinite(value):
            return float(value)
    except (TypeError, ValueError):
        pass
    raise InputError(f"{name} must be a number, not {value!r:.80}")


def _plane(mask: object) -> NDArray[Any]:
    plane = np.asarray(mask)
    if plane.ndim > 2:
        plane = plane.squeeze()
    if plane.ndim != 2 or not plane.size or plane.dtype.kind not in "biuf":
        raise InputError(f"a mask must be one plane of numbers, not {plane.dtype} of the shape {plane.shape}")
    return plane


def _chances(plane: NDArray[Any]) -> Chances:
    if plane.dtype.kind != "f":
        plane = plane != 0
    elif not ((plane >= 0) & (plane <= 1)).all():
        raise InputError("a mask of floats must hold probabilities from 0 to 1; apply a sigmoid to logits")
    return plane.astype(np.float32)
