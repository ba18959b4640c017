"""`numvte compare`: score the generated report in each row of a file against its reference."""

import argparse
import os

from numvte.cli.bad_rows import EXIT_STATUS
from numvte.cli.figure_options import add_figure_options, figure_options_from
from numvte.cli.file_options import COLUMN_DEFAULTS, add_input_options, add_output_options, at_least
from numvte.cli.options import add_grammar_options, checker_from
from numvte.evaluation.tables import RESAMPLES

_COLUMNS = {
    "id": COLUMN_DEFAULTS["id"],
    "reference": "reference",
    "candidate": "candidate",
    "figure": "figure, in rows without a reference",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s FILE [-o FILE] [--scores FILE] [--report FILE.html] [options]"
    parser.epilog = EXIT_STATUS
    parser.add_argument(
        "file", metavar="FILE", help="JSON Lines, JSON, CSV, TSV or Parquet, gzipped or not; - is stdin"
    )
    add_input_options(parser, _COLUMNS)
    add_output_options(parser, trace="the aligned findings")
    group = parser.add_argument_group("corpus scores", "They are printed on standard error.")
    group.add_argument("--scores", metavar="FILE", help="also write them here: .json, .md, .tex or .txt")
    group.add_argument("--resamples", type=at_least(1), default=RESAMPLES, metavar="N", help="default: %(default)s")
    group.add_argument("--seed", type=at_least(0), default=0, metavar="N", help="of the resamples (default: 0)")
    add_figure_options(parser)
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.cli.bulk.comparing import Compare, Corpus
    from numvte.cli.bulk.pipeline import run_file
    from numvte.files.columns import TextColumns

    checker = checker_from(arguments)
    reference, candidate = arguments.reference_column or "reference", arguments.candidate_column or "candidate"
    task = Compare(
        checker=checker,
        texts=TextColumns(reference, candidate, arguments.figure_column),
        trace=arguments.trace,
        keep_results=True,
        figure_options=figure_options_from(arguments),
        folder=os.path.dirname(arguments.file),
    )
    corpus = Corpus(checker, arguments.file, arguments.scores, arguments.resamples, arguments.seed)
    return run_file(arguments, task, corpus=corpus)
