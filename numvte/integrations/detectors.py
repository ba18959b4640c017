"""A Hugging Face object-detection or image-segmentation model as a detector. Needs the extra `neural`."""

from __future__ import annotations

import os
from typing import Any

from numvte.errors import InputError, import_extra
from numvte.figure.model import DOUBTFUL
from numvte.integrations.loading import Pipeline, is_pipeline, load, load_trained, move

__all__ = ["ImageModel"]

_BOXES, _MASKS = "object-detection", "image-segmentation"


class ImageModel:
    """A detector for `Figure.from_image`, given by its name on the Hub, its folder or its pipeline.

    A pipeline alone drops what it doubts, and this keeps it. `device` is as for `NLIModel`. An instance or panoptic
    segmenter reports only the objects that reach `threshold`, so keep that at `doubtful` or below.
    """

    def __init__(
        self, name: str | os.PathLike[str] | Pipeline, *, device: str | None = None, threshold: float = DOUBTFUL
    ) -> None:
        if isinstance(name, str | os.PathLike):
            name = _load_pipeline(os.fspath(name), device)
        elif not is_pipeline(name):
            raise TypeError(f"the detector must be a name, a folder or a pipeline, not {type(name).__name__}")
        elif device:
            raise InputError("a pipeline has its device already")
        self._pipeline, self._threshold = name, threshold
        self._task = _task_of(self._pipeline.model.name_or_path, type(self._pipeline.model).__name__)
        self.name: str = self._pipeline.model.name_or_path
        self.id2label: dict[int, str] = dict(self._pipeline.model.config.id2label)

    def __call__(self, image: Any) -> list[dict[str, Any]]:
        try:
            return self._detect(image)
        except (RuntimeError, ValueError) as error:
            raise InputError(f"the detector fails on this image of {image.width} x {image.height}: {error}") from error

    def _detect(self, image: Any) -> list[dict[str, Any]]:
        processor = self._pipeline.image_processor
        if self._task == _BOXES:
            return list(self._pipeline(image, threshold=0.0))
        for subtask in ("instance", "panoptic"):
            if hasattr(processor, f"post_process_{subtask}_segmentation"):
                # A mask is weighted by its score before it meets its own threshold, so 0.5 would drop a doubtful one.
                limits = {"threshold": self._threshold, "mask_threshold": self._threshold / 2}
                return list(self._pipeline(image, subtask=subtask, **limits))
        return self._probabilities(image)

    def _probabilities(self, image: Any) -> list[dict[str, Any]]:
        """The pipeline's last step would keep only each pixel's best class."""
        logits = self._pipeline.forward(self._pipeline.preprocess(image))["logits"][0].float()
        planes = logits.softmax(dim=0) if len(logits) > 1 else logits.sigmoid()
        return [{"label": self.id2label[index], "mask": plane.numpy()} for index, plane in enumerate(planes)]


def _load_pipeline(name: str, device: str | None) -> Pipeline:
    import_extra("torch", "neural")
    transformers = import_extra("transformers", "neural")
    architecture = (load(transformers.AutoConfig.from_pretrained, name).architectures or ["plain model"])[0]
    task = _task_of(name, architecture)
    if not hasattr(transformers, architecture):
        raise InputError(f"{name} is a {architecture}, which Transformers {transformers.__version__} does not have")
    model = load_trained(getattr(transformers, architecture), name, "detector")
    move(model, name, device)
    return load(
        lambda _, **options: transformers.pipeline(task, model, image_processor=name, device=model.device, **options),
        name,
    )


def _task_of(name: str, architecture: str) -> str:
    if architecture.endswith("ForObjectDetection"):
        return _BOXES
    if architecture.endswith("Segmentation"):
        return _MASKS
    raise InputError(f"{name} is a {architecture}, but a detector's task is {_BOXES} or {_MASKS}")
