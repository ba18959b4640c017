"""The options that load a neural model: one for NLI, or a detector."""

import argparse
import os
import sys
from typing import TYPE_CHECKING

from numvte.cli.figure_options import figure_options_from

if TYPE_CHECKING:
    from numvte.integrations.detectors import ImageModel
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
    return NLIModel(arguments.model, device=arguments.device, labels=arguments.model_labels)


def detector_from(arguments: argparse.Namespace) -> "ImageModel":
    from numvte.figure.images import kinds_of
    from numvte.integrations.detectors import ImageModel

    options = figure_options_from(arguments)
    _hide_unwanted_bars(arguments)
    detector = ImageModel(arguments.detector, device=arguments.device, threshold=options.doubtful)
    kinds_of(detector, options)  # a wrong label is refused once, and not for each image
    return detector


def _hide_unwanted_bars(arguments: argparse.Namespace) -> None:
    if getattr(arguments, "quiet", False) or not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
