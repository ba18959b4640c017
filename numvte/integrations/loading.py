"""Loads Hugging Face models, and turns what goes wrong into a clear error."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

from numvte.errors import InputError, import_extra

Pipeline = Any
"""What `transformers.pipeline` returns."""


def is_pipeline(model: object) -> bool:
    """Without importing Transformers: whoever has a pipeline has done that."""
    pipelines = sys.modules.get("transformers.pipelines")
    return pipelines is not None and isinstance(model, pipelines.Pipeline)


def load(loader: Callable[..., Any], name: str, **options: Any) -> Any:
    try:
        return loader(name, trust_remote_code=False, **options)
    except Exception as error:  # the readers of configs, vocabularies and weights each raise classes of their own
        raise InputError(f"cannot load the model {name}: {str(error).strip()}") from error


def load_trained(model_class: Any, name: str, role: str) -> Any:
    model, report = load(model_class.from_pretrained, name, output_loading_info=True)
    if report["missing_keys"]:
        # Transformers would fill them with random numbers, and the answers would be noise.
        raise InputError(f"{name} is no trained {role}: it lacks {min(report['missing_keys'])}")
    return model


def move(model: Any, name: str, device: str | None) -> None:
    """By default to the GPU, where there is one."""
    try:
        model.to(device or ("cuda" if import_extra("torch", "neural").cuda.is_available() else "cpu"))
    except (AssertionError, RuntimeError) as error:
        raise InputError(f"cannot put {name} on the device {device!r}: {error}") from error
