"""`numvte run`: check or count every row of a file."""

import argparse
import os
import sys
from functools import partial
from typing import TYPE_CHECKING

from numvte.cli.bad_rows import EXIT_STATUS
from numvte.cli.figure_options import add_figure_options, figure_options_from
from numvte.cli.file_options import COLUMN_DEFAULTS, add_input_options, add_output_options, at_least
from numvte.cli.options import add_grammar_options, add_policy_option, checker_from
from numvte.errors import InputError
from numvte.files.columns import TextColumns

if TYPE_CHECKING:
    from numvte.cli.bulk.pipeline import Answers, Outcomes
    from numvte.cli.bulk.tasks import Task

# The options that mean nothing to each other task. Ignoring one would hide a mistake.
_PAIRS_ONLY = ("premise_column", "figure_column", "model")
_UNUSED = {"count": (*_PAIRS_ONLY, "hypothesis_column"), "blind": (*_PAIRS_ONLY, "text_column")}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s FILE [--count | --blind] [-o FILE] [options]"
    parser.epilog = EXIT_STATUS
    parser.add_argument(
        "file", metavar="FILE", help="JSON Lines, JSON, CSV, TSV or Parquet, gzipped or not; - is stdin"
    )
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--count", action="store_true", help="count the lesions in each row's text")
    task.add_argument("--blind", action="store_true", help="label each hypothesis without a premise")
    add_policy_option(parser)
    add_input_options(parser, COLUMN_DEFAULTS | {"text": "text, caption or premise; for --count"})
    add_output_options(parser)

    group = parser.add_argument_group("cascade")
    group.add_argument("--model", metavar="NAME", help="a Hugging Face NLI model, or its folder, for undecided pairs")
    group.add_argument("--batch-size", type=at_least(1), default=32, metavar="N", help="pairs a call (default: 32)")
    group.add_argument("--device", metavar="NAME", help="default: cuda if there is one, or else cpu")
    group.add_argument(
        "--model-labels",
        type=lambda text: [name.strip() for name in text.split(",")],
        metavar="A,B,C",
        help="the label of each of the model's outputs, if its config does not name them",
    )
    add_figure_options(parser)
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    _refuse_unused_options(arguments)
    from numvte.cli.bulk.pipeline import run_file

    return run_file(arguments, _task(arguments), partial(_ask_model, arguments) if arguments.model else None)


def _task(arguments: argparse.Namespace) -> "Task":
    from numvte.cli.bulk.tasks import Check, CheckBlind, Count

    columns = (arguments.premise_column, arguments.hypothesis_column, arguments.figure_column, arguments.text_column)
    shared = {
        "checker": checker_from(arguments),
        "texts": TextColumns(*columns),
        "trace": arguments.trace,
        "keep_results": bool(arguments.report),
    }
    if arguments.count or arguments.blind:
        return Count(**shared) if arguments.count else CheckBlind(**shared)
    options, folder = figure_options_from(arguments), os.path.dirname(arguments.file)
    return Check(policy=arguments.policy, figure_options=options, folder=folder, **shared)


def _ask_model(arguments: argparse.Namespace, outcomes: "Outcomes") -> "Answers":
    from numvte.cascade.routing import consult
    from numvte.integrations.huggingface import NLIModel

    if arguments.quiet or not sys.stderr.isatty():
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    model = NLIModel(arguments.model, device=arguments.device, labels=arguments.model_labels)
    return consult(outcomes, model, lambda item: item[1].question, arguments.batch_size)


def _refuse_unused_options(arguments: argparse.Namespace) -> None:
    for task, options in _UNUSED.items():
        for option in options:
            if getattr(arguments, task) and getattr(arguments, option) is not None:
                raise InputError(f"{_flag(option)} has no use with --{task}")
    for option, needed in (("text_column", "count"), ("device", "model"), ("model_labels", "model")):
        if getattr(arguments, option) and not getattr(arguments, needed):
            raise InputError(f"{_flag(option)} needs --{needed}")


def _flag(option: str) -> str:
    return f"--{option.replace('_', '-')}"
