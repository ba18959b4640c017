"""How masks and boxes are to be read."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from numvte.errors import InputError
from numvte.figure.labels import Legend, is_background
from numvte.figure.model import DIAMETERS, DOUBTFUL, OVERLAP, SURE, JsonSource, Labels
from numvte.figure.sources import is_number, name_of, plain, shown

AXES_CROSSED = {4: 1, 8: 2, 6: 1, 18: 2, 26: 3}
"""For each connectivity, along how many axes at once a step to a neighbour may go."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FigureOptions:
    """The arguments of `Figure.from_mask` and `Figure.from_coco`. Each format uses those that it knows."""

    labels: Labels | None = None
    site: str | None = None
    spacing: float | Sequence[float] | None = None
    allow_empty: bool = False
    instances: bool = False
    connectivity: int | None = None
    min_voxels: int = 1
    min_size_mm: float = 0
    diameter: str = "longest"
    image: int | str | None = None
    dataset: JsonSource | None = None
    sure: float = SURE
    doubtful: float = DOUBTFUL
    overlap: float = OVERLAP

    def __post_init__(self) -> None:
        for name in ("spacing", "connectivity", "min_voxels", "min_size_mm", "image", "sure", "doubtful", "overlap"):
            object.__setattr__(self, name, plain(getattr(self, name)))
        self._require("site", self.site is None or (isinstance(self.site, str) and self.site.strip() != ""), "a word")
        self._require("connectivity", self.connectivity in (None, *AXES_CROSSED), "6, 18 or 26, or in 2D 4 or 8")
        self._require("diameter", self.diameter in DIAMETERS, '"longest" or "axial"')
        self._require("image", isinstance(self.image, int | str | None), "an id or a file name")
        for name in ("allow_empty", "instances"):
            self._require(name, isinstance(getattr(self, name), bool), "true or false")
        for name in ("min_voxels", "min_size_mm", "sure", "doubtful"):
            self._require(name, is_number(getattr(self, name)) and getattr(self, name) >= 0, "a number, 0 or more")
        self._require("doubtful", self.doubtful <= self.sure, f"at most 'sure', which is {self.sure}")
        self._require("overlap", is_number(self.overlap) and 0 < self.overlap <= 1, "above 0 and at most 1")
        if self.spacing is not None:
            steps: list[Any] = self.spacing if isinstance(self.spacing, list) else [self.spacing]
            sound = 1 <= len(steps) <= 3 and all(is_number(step) and step > 0 for step in steps)
            self._require("spacing", sound, "one to three numbers above 0")
        self.mask_legend()

    def _require(self, name: str, sound: bool, wanted: str) -> None:
        if not sound:
            raise InputError(f"{name!r} must be {wanted}, not {shown(getattr(self, name))}")

    def legend(self) -> Legend:
        """For categories. A mapping is always their labels, though for a mask it might be nnU-Net's list of classes."""
        return Legend(self.labels, self.site) if isinstance(self.labels, Mapping) else self.mask_legend()

    def mask_legend(self) -> Legend:
        return Legend(None if lists_classes(self.labels) else self.labels, self.site)

    def class_list(self) -> JsonSource | None:
        """What names a mask's values, as nnU-Net's `dataset.json` does."""
        return self.labels if lists_classes(self.labels) else self.dataset

    def steps(self, axes: int) -> list[float] | None:
        """The spacing along each axis, x first."""
        if self.spacing is None:
            return None
        steps = list(self.spacing) if isinstance(self.spacing, Sequence) else [self.spacing]
        if len(steps) not in (1, axes):
            raise InputError(f"'spacing' has {len(steps)} numbers, but the image has {axes} axes")
        return steps * (axes // len(steps))


def lists_classes(labels: Labels | None) -> bool:
    """Whether labels are nnU-Net's `dataset.json`: its path, its content, or the `labels` in it."""
    if not isinstance(labels, Mapping):
        path = name_of(labels)
        return path is not None and (path.lower().endswith(".json") or not isinstance(labels, str))
    inner = labels.get("labels")
    return (
        (isinstance(inner, Mapping) and "type" not in inner)
        or (bool(labels) and all(isinstance(plain(entry), int | list) for entry in labels.values()))
        or any(is_background(key) and str(entry) == "0" for key, entry in labels.items())
        or any(str(key) == "0" and is_background(entry) for key, entry in labels.items())
    )
