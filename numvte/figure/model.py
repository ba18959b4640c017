"""A figure as a list of findings."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from numvte.engine.logic.interval import ONE, Interval

if TYPE_CHECKING:
    from numvte.figure.thumbnail import Thumbnail

FORMAT_VERSION = 1
SURE, DOUBTFUL, OVERLAP = 0.7, 0.3, 0.5
DIAMETERS = ("longest", "axial")

FilePath = str | os.PathLike[str]
JsonSource = FilePath | Mapping[str, Any] | Sequence[Any]
"""A JSON file, or what it would hold."""
MaskSource = Any
"""A file, a folder with a file for each class, an array, or an image of nibabel, SimpleITK or Pillow."""
Detector = Callable[[Any], Any]
"""Takes a Pillow image in RGB. Gives a mask, or a list of dicts with `box` or `mask`, `score` and `label`."""


@dataclass(frozen=True, slots=True)
class Finding:
    """A lesion, or with `count` a group of alike lesions. Any other field that is left out is unknown."""

    type: str = "lesion"
    count: Interval = ONE
    """A plain number is taken as exact."""
    site: str | None = None
    side: str | None = None
    panel: str | None = None
    size_mm: float | None = None
    descriptors: tuple[str, ...] = ()
    id: str | None = None
    """Findings with the same id are views of the same lesions."""
    size_range_mm: tuple[float, float] | None = None
    """The bounds within which the true longest diameter lies. Where they are given, `size_mm` is only an estimate."""
    volume_ml: float | None = None
    change: str | None = None
    """Since an earlier study: "new", "known", "stable", "grown" or "shrunk"."""
    values: Mapping[str, float] = field(default_factory=dict, hash=False)
    """Grades and scores, as in `{"grade": 2, "BI-RADS": 4}`."""

    def __post_init__(self) -> None:
        count: object = self.count
        if isinstance(count, int):
            object.__setattr__(self, "count", Interval.exactly(count))
        if self.size_range_mm is not None:
            object.__setattr__(self, "size_range_mm", tuple(self.size_range_mm))
        object.__setattr__(self, "values", dict(self.values or {}))

    def to_dict(self) -> dict[str, Any]:
        values = {
            "type": self.type,
            "count": self.count.min if self.count.is_exact else self.count.to_dict(),
            "site": self.site,
            "side": self.side,
            "panel": self.panel,
            "size_mm": self.size_mm,
            "descriptors": list(self.descriptors) or None,
            "id": self.id,
            "size_range_mm": self.size_range_mm and list(self.size_range_mm),
            "volume_ml": self.volume_ml,
            "change": self.change,
            "values": dict(self.values) or None,
        }
        return {name: value for name, value in values.items() if value is not None}


Labels = FilePath | Mapping[Any, Any]
"""What each mask value or box category marks: a lesion type, a finding's fields, or None for no lesion.

A single type stands for all of them. A mask also takes nnU-Net's `dataset.json`, as a path or as its content.
"""


@dataclass(frozen=True, slots=True)
class Figure:
    """What a figure shows. It can be the premise of any check."""

    findings: tuple[Finding, ...] = ()
    source: str | None = field(default=None, compare=False)
    """The file that the figure was read from. An error about one of its words starts with this name."""
    thumbnail: Thumbnail | None = field(default=None, compare=False, repr=False)
    """The image that a detector read, with the counted regions."""

    @staticmethod
    def from_findings(source: JsonSource) -> Figure:
        """Read a findings list: a JSON file, or the same as a dict or a list. `findings_schema()` describes it."""
        from numvte.figure.findings import read_findings

        return read_findings(source)

    @staticmethod
    def from_mask(
        path: MaskSource,
        labels: Labels | None = None,
        *,
        site: str | None = None,
        instances: bool = False,
        connectivity: int | None = None,
        min_voxels: int = 1,
        min_size_mm: float = 0,
        spacing: float | Sequence[float] | None = None,
        allow_empty: bool = False,
        diameter: str = "longest",
        dataset: JsonSource | None = None,
    ) -> Figure:
        """Find the lesions in a segmentation mask. Needs the extra `masks`.

        Args:
            path: a NIfTI, NRRD, MHA, NumPy or PNG file, a folder with one for each class, an array or an image.
            labels: what the values mark, as in `{2: "tumor", 3: "cyst"}`. Other values are background.
            site: where the lesions lie, unless their label says.
            instances: each value is one lesion, whether or not its voxels touch.
            connectivity: how many neighbours a voxel has: 6, 18 or 26, or in 2D 4 or 8. By default all of them.
            min_voxels, min_size_mm: leave out lesions with fewer voxels, or a shorter longest diameter.
            spacing: millimetres a voxel, as one number or one for each of x, y and z, or for each axis of an array.
            allow_empty: read a mask of zeros, or one without any labelled value, as "no lesions".
            diameter: "longest" in any direction, or the longest within an "axial" slice, as RECIST measures.
            dataset: nnU-Net's `dataset.json`, which names the values. `labels` can then speak of those names.
        """
        from numvte.figure.masks import read_mask
        from numvte.figure.options import FigureOptions

        options = FigureOptions(
            labels=labels,
            site=site,
            instances=instances,
            connectivity=connectivity,
            min_voxels=min_voxels,
            min_size_mm=min_size_mm,
            spacing=spacing,
            allow_empty=allow_empty,
            diameter=diameter,
            dataset=dataset,
        )
        return read_mask(path, options)

    @staticmethod
    def from_coco(
        source: JsonSource,
        image: int | str | None = None,
        *,
        labels: Labels | None = None,
        site: str | None = None,
        dataset: JsonSource | None = None,
        sure: float = SURE,
        doubtful: float = DOUBTFUL,
        overlap: float = OVERLAP,
        spacing: float | Sequence[float] | None = None,
        allow_empty: bool = False,
    ) -> Figure:
        """Read one image's boxes from COCO annotations or results: a JSON file, or the same as a dict or a list.

        Args:
            image: the image's id or file name, if there are several.
            labels: what the categories mark, by id or name, as in `{1: "nodule", "rib": None}`. By default their names.
            site: where the lesions lie, unless their label says.
            dataset: the annotation file that names the images and categories of a results file.
            sure: a box with this score or more, or with none, is a lesion.
            doubtful: a box with this score or more may be one.
            overlap: boxes with this intersection over union or more mark the same lesion.
            spacing: millimetres a pixel, as one number or one for each of x and y. Without it sizes are unknown.
            allow_empty: read an image that the results never mention as "no lesions" instead of refusing it.
        """
        from numvte.figure.boxes import read_boxes
        from numvte.figure.options import FigureOptions

        options = FigureOptions(
            image=image,
            labels=labels,
            site=site,
            dataset=dataset,
            sure=sure,
            doubtful=doubtful,
            overlap=overlap,
            spacing=spacing,
            allow_empty=allow_empty,
        )
        return read_boxes(source, options)

    @staticmethod
    def from_image(image: Any, detector: Detector, **options: Any) -> Figure:
        """What a detector finds in an image: a path, a Pillow image or an array. Needs the extra `masks`.

        The options are those of `from_coco` (`labels`, `site`, `sure`, `doubtful`, `overlap`, `spacing`) and of
        `from_mask` (`instances`, `connectivity`, `min_voxels`, `min_size_mm`).
        """
        from numvte.figure.images import read_image
        from numvte.figure.options import FigureOptions

        return read_image(image, detector, FigureOptions(**options))

    def to_dict(self) -> dict[str, Any]:
        """The figure as a findings list, which `from_findings` reads back."""
        return {"version": FORMAT_VERSION, "findings": [finding.to_dict() for finding in self.findings]}
