"""The options that every `numvte eval` command shares. Importing this loads neither NumPy nor spaCy."""

import argparse
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from numvte.cli.options import add_grammar_options
from numvte.errors import InputError
from numvte.evaluation.formats import FORMATS
from numvte.evaluation.tables import Evaluation, Provenance, file_digests
from numvte.files import atomic_output

if TYPE_CHECKING:
    from numvte.evaluation.bootstrap import Bootstrap

_FORMAT_OF_SUFFIX = {".json": "json", ".md": "markdown", ".tex": "latex"}


def add_table_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("tables")
    group.add_argument("--format", choices=FORMATS, help="default: by the suffix of --output, or else text")
    group.add_argument("--json", action="store_const", const="json", dest="format", help="short for --format json")
    group.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the tables here")
    group.add_argument("--table", action="append", default=[], metavar="KEY", help="give only this table; repeatable")
    group.add_argument("--seed", type=_whole(0, 2**32 - 1), default=0, help="the bootstrap's seed (default: 0)")
    group.add_argument(
        "--resamples", type=_whole(1, 1_000_000), default=2000, metavar="N", help="bootstrap resamples (default: 2000)"
    )


def add_study_options(parser: argparse.ArgumentParser) -> None:
    """The options that `runner.evaluate` reads."""
    group = parser.add_argument_group("analysis")
    group.add_argument(
        "--predictions",
        action="append",
        default=[],
        metavar="[NAME=]FILE",
        help="score a model's answers beside the rules'; repeatable",
    )
    group.add_argument("--ablate", action="store_true", help="score again without each rule family")
    group.add_argument("--report", type=Path, metavar="FILE.html", help="write the scores and every row as one page")
    group.add_argument("--rows", type=Path, metavar="FILE.jsonl", help="write each row's gold answer and result")
    add_table_options(parser)
    add_grammar_options(parser)


def add_caption_options(parser: argparse.ArgumentParser, columns: str) -> None:
    """The options that `caption_sets` reads."""
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=f"rows with {columns}")
    parser.add_argument(
        "--texts",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="look texts up here by id before downloading them; repeatable",
    )
    parser.add_argument("--skip-missing", action="store_true", help="leave out the rows whose text is not found")
    parser.add_argument(
        "--part",
        choices=("all", "set-aside", "rest"),
        default="all",
        help="score only the third of the captions that a hash of the id sets aside, or only the rest",
    )


def bootstrap_from(arguments: argparse.Namespace, groups: Sequence[str]) -> "Bootstrap":
    """A bootstrap over rows, where `groups` names each row's figure, sentence or report."""
    from numvte.evaluation.bootstrap import Bootstrap

    return Bootstrap(groups, resamples=arguments.resamples, seed=arguments.seed)


def provenance_from(
    arguments: argparse.Namespace,
    *,
    grammar: str,
    files: Iterable[Path],
    setting: Mapping[str, str],
    resampled_by: str = "figure",
) -> Provenance:
    """The record of a run. `grammar` is the rules' digest, and `files` are the inputs, which this hashes."""
    inputs = list(dict.fromkeys(files))
    refuse_overwriting(inputs, arguments.output)
    return Provenance(grammar, file_digests(*inputs), setting, resampled_by, arguments.resamples, arguments.seed)


def refuse_overwriting(inputs: Iterable[Path], *outputs: Path | None) -> None:
    existing = [output for output in outputs if output and output.exists()]
    for source in inputs:
        for output in existing:
            if source.exists() and output.samefile(source):
                raise InputError(f"{output}: this is an input of the evaluation; write to another file")


def write_tables(arguments: argparse.Namespace, evaluation: Evaluation) -> None:
    """Write the chosen tables in the chosen format, to `--output` or to standard output."""
    if arguments.table:
        tables = {table.key: table for table in evaluation.tables}
        for key in arguments.table:
            if key not in tables:
                raise InputError(f"this evaluation has no table {key!r}; it has {', '.join(tables)}")
        evaluation = replace(evaluation, tables=[tables[key] for key in dict.fromkeys(arguments.table)])
    suffix = arguments.output.suffix.lower() if arguments.output else ""
    text = FORMATS[arguments.format or _FORMAT_OF_SUFFIX.get(suffix, "text")](evaluation)
    if arguments.output:
        with atomic_output(arguments.output) as file:
            file.write(text)
    else:
        sys.stdout.write(text)


def _whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"expected a whole number from {low} to {high}, not {text!r}")
        return int(text)

    return parse
