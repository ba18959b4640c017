"""`numvte eval nlvr`: accuracy and consistency on a labelled NLVR split."""

import argparse
from functools import partial

from numvte.cli.commands.nlvr import add_scene_grammar_options, add_source, add_trace_options
from numvte.cli.evaluation.options import add_table_options, bootstrap_from, provenance_from, write_tables
from numvte.errors import InputError
from numvte.evaluation.tables import Evaluation
from numvte.files import atomic_output
from numvte.files.clashes import refuse_clashes
from numvte.files.row_output import row_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser, "identifier, sentence, structured_rep and label")
    parser.add_argument("--by", choices=("directory",), help="also score each of NLVR's leak-free folds")
    add_trace_options(parser)
    add_table_options(parser)
    add_scene_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.nlvr import Solver, scoring
    from numvte.nlvr.report import report_row
    from numvte.nlvr.rows import source_path
    from numvte.report import render_report

    path = source_path(arguments.file)
    if not path.is_file():
        raise InputError(f"{path}: an evaluation records its input's SHA-256, so it needs a file and not a pipe")
    refuse_clashes([path], [arguments.output, arguments.rows, arguments.report])
    solver = Solver(arguments.grammar, arguments.disable)
    by_directory = bool(arguments.by) or "directory" in arguments.table
    rows = scoring.score_rows(path, solver, by_directory=by_directory)
    setting = {"input": "structured_rep"}
    provenance = provenance_from(arguments, grammar=solver.digest, files=[path], setting=setting, resampled_by="group")
    split = scoring.split_name(*provenance.data.values())
    bootstrap_of = partial(bootstrap_from, arguments)
    tables = [scoring.scores_table(rows, bootstrap_of), *scoring.published_tables(split)]
    if by_directory:
        tables.append(scoring.directory_table(rows, bootstrap_of))
    notes = ["The grammar was tuned on this split, so these scores flatter it."] if split == "nlvr-dev" else []
    evaluation = Evaluation(f"NLVR: {path.name}", provenance, tables, notes)
    write_tables(arguments, evaluation)
    if arguments.rows:
        with row_output(arguments.rows, "identifier") as write:
            for row in rows:
                write(row.answer.to_dict(gold=row.gold))
    if arguments.report:
        shown = [report_row(row.answer.identifier, row.answer.prediction, row.gold) for row in rows]
        with atomic_output(arguments.report) as file:
            file.write(render_report(shown, evaluation))
    return 0
