"""`numvte run`: check or count every row of a file."""

import argparse
import sys
from collections.abc import Callable

from numvte.cli.figure_options import add_figure_options
from numvte.cli.options import add_grammar_options, add_policy_option
from numvte.errors import InputError

_FORMATS = ("jsonl", "json", "csv", "tsv", "parquet")
_SOME_ROWS_BAD = 1
# The options that mean nothing to each other task. Ignoring one would hide a mistake.
_PAIRS_ONLY = ("premise_column", "figure_column", "model")
_UNUSED = {"count": (*_PAIRS_ONLY, "hypothesis_column"), "blind": (*_PAIRS_ONLY, "text_column")}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s FILE [--count | --blind] [-o FILE] [options]"
    parser.epilog = "Exit status: 0 if every row was processed, 1 if some rows had errors, 2 if the run failed."
    parser.add_argument(
        "file", metavar="FILE", help="JSON Lines, JSON, CSV, TSV or Parquet, gzipped or not; - is stdin"
    )
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--count", action="store_true", help="count the lesions in each row's text")
    task.add_argument("--blind", action="store_true", help="label each hypothesis without a premise")
    add_policy_option(parser)
    parser.add_argument(
        "-j", "--jobs", type=_at_least(0), default=1, metavar="N", help="processes (default: 1; 0 is one for each core)"
    )
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress bar and no summary")

    group = parser.add_argument_group("input")
    for name, default in (
        ("id", "id, or else the row's number"),
        ("premise", "premise"),
        ("hypothesis", "hypothesis"),
        ("figure", "figure, in rows without a premise"),
        ("text", "text, caption or premise; for --count"),
    ):
        group.add_argument(f"--{name}-column", metavar="NAME", help=f"default: {default}")
    group.add_argument("--input-format", choices=_FORMATS, help="default: by the file's name and content")
    group.add_argument("--encoding", metavar="NAME", help="default: UTF-8, UTF-16 or Windows-1252, as found")
    group.add_argument("--delimiter", type=_delimiter, metavar="CHARACTER", help="default: , ; | or tab, as found")

    group = parser.add_argument_group("output", "Standard output gets the rows that no file takes.")
    group.add_argument("-o", "--output", metavar="FILE", help="write every row here")
    group.add_argument("--decided", metavar="FILE", help="write the rows that the rules vouch for here")
    group.add_argument("--undecided", metavar="FILE", help="write the other rows here, those with errors too")
    group.add_argument("--format", choices=_FORMATS, help="default: by each file's name, or else jsonl")
    group.add_argument("--no-trace", action="store_false", dest="trace", help="leave out the claims and mentions")
    group.add_argument("--bom", action="store_true", help="mark CSV as UTF-8, which Excel needs for accents")
    group.add_argument("--report", metavar="FILE.html", help="also write a page to browse the results")

    group = parser.add_argument_group("cascade")
    group.add_argument("--model", metavar="NAME", help="a Hugging Face NLI model, or its folder, for undecided pairs")
    group.add_argument("--batch-size", type=_at_least(1), default=32, metavar="N", help="pairs a call (default: 32)")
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

    tally = run_file(arguments)
    for line in tally.errors() + ([] if arguments.quiet else [*tally.notes, str(tally)]):
        print(f"numvte: {line}", file=sys.stderr)
    return _SOME_ROWS_BAD if tally.bad else 0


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


def _at_least(low: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and int(text) >= low):
            raise argparse.ArgumentTypeError(f"expected a whole number from {low}, not {text!r}")
        return int(text)

    return parse


def _delimiter(text: str) -> str:
    return "\t" if text.lower() in ("tab", r"\t") else text
