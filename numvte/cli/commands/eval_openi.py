"""`numvte eval openi`: diagnosis labels against the codes that people gave Open-i's chest X-ray reports."""

import argparse
from pathlib import Path

from numvte.cli.commands.mesh import add_vocabulary_option
from numvte.cli.evaluation.options import add_table_options, check_outputs, write_tables
from numvte.cli.options import add_grammar_options, checker_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="reports with Problems, findings and impression")
    add_vocabulary_option(parser)
    add_table_options(parser)
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.mesh.evaluation import evaluate_openi
    from numvte.mesh.nlm import vocabulary_files

    vocabulary = arguments.vocabulary
    check_outputs(arguments, [arguments.file, *(vocabulary_files(Path(vocabulary)) if vocabulary else ())])
    evaluation = evaluate_openi(
        arguments.file,
        vocabulary=vocabulary,
        checker=checker_from(arguments),
        seed=arguments.seed,
        resamples=arguments.resamples,
    )
    write_tables(arguments, evaluation)
    return 0
