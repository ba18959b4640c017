"""`numvte run`: check or count every row of a file."""

import argparse
import os
from functools import partial
from typing import TYPE_CHECKING

from numvte.cli.bad_rows import EXIT_STATUS
from numvte.cli.figure_options import add_figure_options, figure_options_from
from numvte.cli.file_options import COLUMN_DEFAULTS, add_input_options, add_output_options, at_least
from numvte.cli.model_options import add_detector_option, add_model_details, detector_from, model_from
from numvte.cli.options import add_grammar_options, add_policy_option, checker_from
from numvte.errors import InputError
from numvte.files.columns import TextColumns

if TYPE_CHECKING:
    from numvte.cli.bulk.pipeline import Answers, Outcomes
    from numvte.cli.bulk.tasks import Outcome, Task
    from numvte.files import Row

# The options that mean nothing to each other task. Ignoring one would hide a mistake.
_PAIRS_ONLY = ("premise_column", "figure_column", "model", "detector")
_UNUSED = {"count": (*_PAIRS_ONLY, "hypothesis_column"), "blind": (*_PAIRS_ONLY, "text_column")}
_NEEDS = {"text_column": "count", "model_labels": "model", "hold": "model", "audit": "model"}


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
    group.add_argument("--hold", action="store_true", help="let the model choose only among the possible labels")
    group.add_argument("--audit", action="store_true", help="ask it about decided pairs too, and list disagreements")
    add_model_details(group)
    add_detector_option(parser.add_argument_group("images"))
    add_figure_options(parser)
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    _refuse_unused_options(arguments)
    from numvte.cli.bulk.pipeline import run_file

    ask_model = partial(_ask_model, arguments) if arguments.model else None
    return run_file(arguments, _task(arguments), ask_model, audit=arguments.audit)


def _task(arguments: argparse.Namespace) -> "Task":
    from numvte.cli.bulk.tasks import Check, CheckBlind, Count

    figure_column = arguments.figure_column or ("figure" if arguments.detector else None)
    columns = (arguments.premise_column, arguments.hypothesis_column, figure_column, arguments.text_column)
    shared = {
        "checker": checker_from(arguments),
        "texts": TextColumns(*columns),
        "trace": arguments.trace,
        "keep_results": bool(arguments.report or arguments.model),
    }
    if arguments.count or arguments.blind:
        return Count(**shared) if arguments.count else CheckBlind(**shared)
    options, folder = figure_options_from(arguments), os.path.dirname(arguments.file)
    detector = detector_from(arguments) if arguments.detector else None
    return Check(policy=arguments.policy, figure_options=options, folder=folder, detector=detector, **shared)


def _ask_model(arguments: argparse.Namespace, outcomes: "Outcomes") -> "Answers":
    from numvte.cascade.asking import rankings, usable
    from numvte.cascade.routing import answer, question
    from numvte.results import Verdict

    def pair_of(item: "tuple[Row, Outcome]") -> tuple[str, str] | None:
        result = item[1].result
        return question(result, arguments.hold, arguments.audit) if isinstance(result, Verdict) else None

    model = usable(model_from(arguments), arguments.policy, arguments.hold)
    return (
        (
            (row, outcome),
            answer(outcome.result, ranking, arguments.hold) if isinstance(outcome.result, Verdict) else None,
        )
        for (row, outcome), ranking in rankings(outcomes, model, pair_of, arguments.batch_size)
    )


def _refuse_unused_options(arguments: argparse.Namespace) -> None:
    for task, options in _UNUSED.items():
        for option in options:
            if getattr(arguments, task) and getattr(arguments, option) is not None:
                raise InputError(f"{_flag(option)} has no use with --{task}")
    if arguments.device and not (arguments.model or arguments.detector):
        raise InputError("--device needs --model or --detector")
    if arguments.detector and arguments.jobs != 1:
        raise InputError("--jobs has no use with --detector, which takes every core by itself")
    for option, needed in _NEEDS.items():
        if getattr(arguments, option) and not getattr(arguments, needed):
            raise InputError(f"{_flag(option)} needs --{needed}")


def _flag(option: str) -> str:
    return f"--{option.replace('_', '-')}"
