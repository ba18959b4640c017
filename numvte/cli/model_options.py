"""The options that load a neural model: one for NLI, or a detector."""

import argparse
import os
import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from numvte.cli.figure_options import figure_options_from

if TYPE_CHECKING:
    from numvte.figure import Figure
    from numvte.integrations.huggingface import NLIModel


def add_device_option(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--device", metavar="NAME", help="default: cuda if there is one, or else cpu")


def add_detector_option(group: argparse._ArgumentGroup) -> None:
    group.add_argument(
        "--detector", metavar="MODEL", help="read figures as images, with this Hugging Face detector or segmenter"
    )


def add_model_details(group: argparse._ArgumentGroup) -> None:
    add_device_option(group)
    group.add_argument(
        "--model-labels",
        type=lambda text: [name.strip() for name in text.split(",")],
        metavar="A,B,C",
        help="the label of each of the model's outputs, if its config does not name them",
    )


def model_from(arguments: argparse.Namespace) -> "NLIModel":
    from numvte.integrations.huggingface import NLIModel

    _hide_unwanted_bars(arguments)
    model = NLIModel(arguments.model, device=arguments.device, labels=arguments.model_labels)
    model.require_policy(arguments.policy)
    return model


def image_reader_from(arguments: argparse.Namespace) -> Callable[[str | os.PathLike[str]], "Figure"]:
    from numvte.figure.images import kinds_of, read_image
    from numvte.integrations.detectors import ImageModel

    options = figure_options_from(arguments)
    _hide_unwanted_bars(arguments)
    detector = ImageModel(arguments.detector, device=arguments.device, threshold=options.doubtful)
    kinds_of(detector, options)  # a wrong label is refused once, and not for each image
    return partial(read_image, detector=detector, options=options)


def _hide_unwanted_bars(arguments: argparse.Namespace) -> None:
    if getattr(arguments, "quiet", False) or not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")


def at_least(low: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and int(text) >= low):
            raise argparse.ArgumentTypeError(f"expected a whole number from {low}, not {text!r}")
        return int(text)

    return parse
