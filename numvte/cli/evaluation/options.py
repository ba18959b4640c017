"""The options that every `numvte eval` command shares. Importing this loads neither NumPy nor spaCy."""

import argparse
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from numvte.cli.options import add_grammar_options
from numvte.errors import InputError
from numvte.evaluation.formats import FORMATS, render
from numvte.evaluation.tables import RESAMPLES, Evaluation, Provenance, file_digests
from numvte.files import atomic_output
from numvte.files.clashes import refuse_clashes
from numvte.files.formats import ROW_FORMATS, output_format
from numvte.files.row_output import row_output

if TYPE_CHECKING:
    from numvte.evaluation.bootstrap import Bootstrap
    from numvte.report import ReportRow

_FORMAT_OF_SUFFIX = {"txt": "text", "json": "json", "md": "markdown", "tex": "latex"}


def add_table_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("tables")
    group.add_argument("--format", choices=FORMATS, help="default: by the suffix of --output, or else text")
    group.add_argument("--json", action="store_const", const="json", dest="format", help="short for --format json")
    group.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the tables here")
    group.add_argument("--table", action="append", default=[], metavar="KEY", help="give only this table; repeatable")
    group.add_argument("--seed", type=_whole(0, 2**32 - 1), default=0, help="the bootstrap's seed (default: 0)")
    group.add_argument(
        "--resamples",
        type=_whole(1, 1_000_000),
        default=RESAMPLES,
        metavar="N",
        help="bootstrap resamples (default: %(default)s)",
    )


def add_study_options(parser: argparse.ArgumentParser, has_labels: bool = True) -> None:
    """The options that `runner.run_study` reads."""
    group = parser.add_argument_group("analysis")
    group.add_argument(
        "--predictions",
        action="append",
        default=[],
        metavar="[NAME=]FILE",
        help="score a model's answers beside the rules'; repeatable",
    )
    if has_labels:
        group.add_argument(
            "--strict-predictions",
            action="append",
            default=[],
            metavar="[NAME=]FILE",
            help="the same, where a column `prediction` or `label` holds the strict label",
        )
        add_label_map_option(group)
    group.add_argument("--ablate", action="store_true", help="score again without each rule family")
    group.add_argument("--report", type=Path, metavar="FILE.html", help="write the scores and every row as one page")
    group.add_argument("--rows", type=Path, metavar="FILE", help="write each row's gold answer and result")
    add_table_options(parser)
    add_grammar_options(parser)


def add_label_map_option(group: argparse._ArgumentGroup) -> None:
    group.add_argument(
        "--label-map",
        type=_label_map,
        metavar="CODE=LABEL,...",
        help="what other labels mean: 0=entailment,1=neutral,2=contradiction, or just the three in order; "
        "CODE= leaves those rows out",
    )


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
    check_outputs(arguments, inputs)
    return Provenance(grammar, file_digests(*inputs), setting, resampled_by, arguments.resamples, arguments.seed)


def check_outputs(arguments: argparse.Namespace, inputs: Iterable[Path]) -> None:
    """Fail before the work, which can take minutes."""
    rows, report = getattr(arguments, "rows", None), getattr(arguments, "report", None)
    refuse_clashes(inputs, [arguments.output or "-", rows, report])
    _table_format(arguments)
    output_format(rows or "", ROW_FORMATS, "rows")
    output_format(report or "", ["html"], "the report")
    for output in filter(None, [arguments.output, rows, report]):
        if not output.parent.is_dir():
            raise InputError(f"cannot write {output}: its folder does not exist")


def write_tables(arguments: argparse.Namespace, evaluation: Evaluation) -> None:
    """Write the chosen tables in the chosen format, to `--output` or to standard output."""
    if arguments.table:
        evaluation = replace(evaluation, tables=[evaluation.table(key) for key in dict.fromkeys(arguments.table)])
    text = render(evaluation, _table_format(arguments))
    if arguments.output:
        with atomic_output(arguments.output) as file:
            file.write(text)
    else:
        sys.stdout.write(text)


def write_rows(
    arguments: argparse.Namespace, evaluation: Evaluation, shown: Iterable["ReportRow"], key: str = "id"
) -> None:
    """Write `--rows` and `--report`, if they were asked for."""
    if arguments.rows:
        with row_output(arguments.rows, key) as write:
            for row in evaluation.rows:
                write(row.to_dict())
    if arguments.report:
        from numvte.report import render_report

        with atomic_output(arguments.report) as file:
            file.write(render_report(list(shown), evaluation))


def _table_format(arguments: argparse.Namespace) -> str:
    return arguments.format or _FORMAT_OF_SUFFIX[output_format(arguments.output or "", [*_FORMAT_OF_SUFFIX], "tables")]


def _label_map(text: str) -> dict[str, str | None]:
    meanings: dict[str, str | None] = {}
    for place, item in enumerate(text.split(",")):
        code, equals, label = (part.strip() for part in item.rpartition("="))
        if meanings.setdefault(code if equals else str(place), label or None) != (label or None):
            raise argparse.ArgumentTypeError(f"{code or place} has two meanings")
    return meanings


def _whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"expected a whole number from {low} to {high}, not {text!r}")
        return int(text)

    return parse
