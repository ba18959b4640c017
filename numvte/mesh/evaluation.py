"""The tables of `numvte eval openi` and `numvte eval negex`."""

import os
from pathlib import Path

from numvte.batch.defaults import or_default
from numvte.checker import Checker
from numvte.evaluation.bootstrap import Bootstrap
from numvte.evaluation.sources import require_file
from numvte.evaluation.tables import RESAMPLES, Evaluation, Provenance, Table, file_digests
from numvte.mesh import scoring
from numvte.mesh.nlm import load_vocabulary, vocabulary_files
from numvte.mesh.scoring import DIAGNOSES, SCORE_COLUMNS, score_row
from numvte.mesh.synonyms import rules_digest
from numvte.mesh.tagger import Tagger


def evaluate_openi(
    file: str | os.PathLike[str],
    *,
    vocabulary: str | os.PathLike[str] | None = None,
    checker: Checker | None = None,
    seed: int = 0,
    resamples: int = RESAMPLES,
) -> Evaluation:
    """Diagnosis labels against the codes that people gave Open-i's chest X-ray reports."""
    reports, checker = scoring.read_reports(Path(file)), or_default(checker)
    require_file(Path(file))
    tagger = Tagger(None if vocabulary is None else load_vocabulary(vocabulary), checker=checker)
    predicted = scoring.diagnose(tagger, reports)
    gold = [[name.casefold() in report.problems for name in DIAGNOSES.values()] for report in reports]
    bootstrap = Bootstrap([report.id for report in reports], resamples=resamples, seed=seed)

    overall = score_row("micro average", gold, predicted, bootstrap)
    each = [
        score_row(name, [row[column] for row in gold], [row[column] for row in predicted], bootstrap)
        for column, name in enumerate(DIAGNOSES.values())
    ]
    tables = [
        Table("overall", f"All {len(DIAGNOSES)} descriptors", ["descriptor", *SCORE_COLUMNS], [overall]),
        Table("descriptors", "By descriptor", ["descriptor", *SCORE_COLUMNS], each),
    ]
    digests = file_digests(Path(file), *(vocabulary_files(Path(vocabulary)) if vocabulary else ()))
    setting = {"reports": str(len(reports)), "vocabulary": "given" if vocabulary else "the grammars' own"}
    provenance = Provenance(rules_digest(checker.grammar), digests, setting, "report", resamples, seed)
    notes = [
        "A report has a label when its findings or impression name the descriptor, or a narrower one, as present or "
        "uncertain. The gold labels are its Problems codes. The rules were tuned on reports with even uids."
    ]
    return Evaluation("MeSH labels on Open-i", provenance, tables, notes)


def evaluate_negex(
    file: str | os.PathLike[str], *, checker: Checker | None = None, seed: int = 0, resamples: int = RESAMPLES
) -> Evaluation:
    """The negation rules on clinical sentences that people marked affirmed or negated."""
    path = scoring.negex_file(Path(file))
    sentences, checker = scoring.read_sentences(path), or_default(checker)
    bootstrap = Bootstrap([sentence.text.casefold() for sentence in sentences], resamples=resamples, seed=seed)
    gold = [sentence.negated for sentence in sentences]
    row = score_row("numvte", gold, scoring.find_negated(sentences, checker), bootstrap)
    setting = {"rows": str(len(sentences))}
    provenance = Provenance(rules_digest(checker.grammar), file_digests(path), setting, "sentence", resamples, seed)
    lost = sum(sentence.span is None for sentence in sentences)
    notes = [
        "Only the status absent counts as negated. The rules were tuned on NegEx's sentences. "
        f"Rows whose concept is not in their sentence count as answered affirmed; there are {lost}."
    ]
    table = Table("negation", "Negated concepts", ["system", *SCORE_COLUMNS], [row])
    return Evaluation("Negation on the NegEx sentences", provenance, [table], notes)
