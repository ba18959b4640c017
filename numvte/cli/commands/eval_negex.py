"""`numvte eval negex`: the negation rules on clinical sentences that people marked affirmed or negated."""

import argparse
from pathlib import Path

from numvte.cli.evaluation.options import add_table_options, bootstrap_from, provenance_from, write_tables
from numvte.cli.options import add_grammar_options, checker_from
from numvte.evaluation.tables import Evaluation, Table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="tab-separated rows of number, concept, sentence, Affirmed or Negated"
    )
    add_table_options(parser)
    add_grammar_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from numvte.mesh.scoring import SCORE_COLUMNS, find_negated, negex_file, read_sentences, score_row
    from numvte.mesh.synonyms import rules_digest

    path = negex_file(arguments.file)
    sentences = read_sentences(path)
    checker = checker_from(arguments)
    bootstrap = bootstrap_from(arguments, [sentence.text.casefold() for sentence in sentences])
    row = score_row("numvte", [sentence.negated for sentence in sentences], find_negated(sentences, checker), bootstrap)
    provenance = provenance_from(
        arguments,
        grammar=rules_digest(checker.grammar),
        files=[path],
        setting={"rows": str(len(sentences))},
        resampled_by="sentence",
    )
    lost = sum(sentence.span is None for sentence in sentences)
    notes = [
        "Only the status absent counts as negated. The rules were tuned on NegEx's sentences. "
        f"Rows whose concept is not in their sentence count as answered affirmed; there are {lost}."
    ]
    table = Table("negation", "Negated concepts", ["system", *SCORE_COLUMNS], [row])
    write_tables(arguments, Evaluation("Negation on the NegEx sentences", provenance, [table], notes))
    return 0
