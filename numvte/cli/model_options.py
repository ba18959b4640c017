"""The options that load an NLI model."""

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from numvte.integrations.huggingface import NLIModel


def add_model_details(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--device", metavar="NAME", help="default: cuda if there is one, or else cpu")
    group.add_argument(
        "--model-labels",
        type=lambda text: [name.strip() for name in text.split(",")],
        metavar="A,B,C",
        help="the label of each of the model's outputs, if its config does not name them",
    )


def model_from(arguments: argparse.Namespace) -> "NLIModel":
    from numvte.integrations.huggingface import NLIModel

    model = NLIModel(arguments.model, device=arguments.device, labels=arguments.model_labels)
    model.require_policy(arguments.policy)
    return model


def at_least(low: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and int(text) >= low):
            raise argparse.ArgumentTypeError(f"expected a whole number from {low}, not {text!r}")
        return int(text)

    return parse
