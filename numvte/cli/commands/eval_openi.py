"""`numvte eval openi`: diagnosis labels against the codes that people gave Open-i's chest X-ray reports."""

import argparse
from pathlib import Path

from numvte.cli.commands.mesh import add_vocabulary_option, vocabulary_from
from numvte.cli.evaluation.options import add_table_options, bootstrap_from, provenance_from, write_tables
from numvte.cli.options import add_grammar_options, checker_from
from numvte.evaluation.tables import Evaluation, Table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="reports with Problems, findings and impression")
    add_vocabulary_option(parser)
    add_table_options(parser)
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.mesh import Tagger
    from numvte.mesh.nlm import vocabulary_files
    from numvte.mesh.scoring import DIAGNOSES, SCORE_COLUMNS, diagnose, read_reports, score_row
    from numvte.mesh.synonyms import rules_digest

    reports = read_reports(arguments.file)
    checker = checker_from(arguments)
    predicted = diagnose(Tagger(vocabulary_from(arguments), checker=checker), reports)
    gold = [[name.casefold() in report.problems for name in DIAGNOSES.values()] for report in reports]
    bootstrap = bootstrap_from(arguments, [report.id for report in reports])

    overall = score_row("micro average", gold, predicted, bootstrap)
    each = [
        score_row(name, [row[column] for row in gold], [row[column] for row in predicted], bootstrap)
        for column, name in enumerate(DIAGNOSES.values())
    ]
    tables = [
        Table("overall", f"All {len(DIAGNOSES)} descriptors", ["descriptor", *SCORE_COLUMNS], [overall]),
        Table("descriptors", "By descriptor", ["descriptor", *SCORE_COLUMNS], each),
    ]
    provenance = provenance_from(
        arguments,
        grammar=rules_digest(checker.grammar),
        files=[arguments.file, *(vocabulary_files(Path(arguments.vocabulary)) if arguments.vocabulary else ())],
        setting={"reports": str(len(reports)), "vocabulary": "given" if arguments.vocabulary else "the grammars' own"},
        resampled_by="report",
    )
    notes = [
        "A report has a label when its findings or impression name the descriptor, or a narrower one, as present or "
        "uncertain. The gold labels are its Problems codes. The rules were tuned on reports with even uids."
    ]
    write_tables(arguments, Evaluation("MeSH labels on Open-i", provenance, tables, notes))
    return 0
