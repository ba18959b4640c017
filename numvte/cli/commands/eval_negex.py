"""`numvte eval negex`: the negation rules on clinical sentences that people marked affirmed or negated."""

import argparse
from pathlib import Path

from numvte.cli.evaluation.options import add_table_options, check_outputs, write_tables
from numvte.cli.options import add_grammar_options, checker_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="tab-separated rows of number, concept, sentence, Affirmed or Negated"
    )
    add_table_options(parser)
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.mesh.evaluation import evaluate_negex
    from numvte.mesh.scoring import negex_file

    check_outputs(arguments, [negex_file(arguments.file)])
    checker = checker_from(arguments)
    write_tables(
        arguments, evaluate_negex(arguments.file, checker=checker, seed=arguments.seed, resamples=arguments.resamples)
    )
    return 0
