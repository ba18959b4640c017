"""`numvte eval nlvr`: accuracy and consistency on a labelled NLVR split."""

import argparse

from numvte.cli.commands.nlvr import add_scene_grammar_options, add_source, add_trace_options
from numvte.cli.evaluation.options import add_table_options, check_outputs, write_rows, write_tables


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser, "identifier, sentence, structured_rep and label")
    parser.add_argument("--by", choices=("directory",), help="also score each of NLVR's leak-free folds")
    add_trace_options(parser)
    add_table_options(parser)
    add_scene_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.nlvr.evaluation import evaluate_nlvr
    from numvte.nlvr.report import report_row
    from numvte.nlvr.rows import source_path

    path = source_path(arguments.file)
    check_outputs(arguments, [path])
    evaluation = evaluate_nlvr(
        path,
        by_directory=bool(arguments.by) or "directory" in arguments.table,
        grammars=arguments.grammar,
        disable=arguments.disable,
        seed=arguments.seed,
        resamples=arguments.resamples,
    )
    write_tables(arguments, evaluation)
    shown = (report_row(row.answer.identifier, row.answer.prediction, row.gold) for row in evaluation.rows)
    write_rows(arguments, evaluation, shown, "identifier")
    return 0
