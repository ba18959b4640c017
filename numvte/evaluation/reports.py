"""Corpus scores of generated reports, with their intervals and the errors by kind."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from numvte.checker import Checker, default_checker
from numvte.comparison.results import KINDS, Comparison
from numvte.errors import InputError
from numvte.evaluation.bootstrap import Bootstrap
from numvte.evaluation.tables import RESAMPLES, Cell, Evaluation, Provenance, Table

_LIMITS = "These scores cover lesions only, and have not been validated against radiologists' ratings."


class ReportScore(NamedTuple):
    """All that the corpus scores need of one comparison, so that a long run need not keep its texts."""

    reference: str
    """A digest. The candidates of one reference are resampled together."""
    credit: float
    reference_findings: int
    candidate_findings: int
    f1: float
    decided: bool
    kinds: tuple[str, ...]

    @classmethod
    def of(cls, result: Comparison) -> ReportScore:
        digest = hashlib.sha256(result.reference.encode(errors="surrogatepass")).hexdigest()[:16]
        counts = result.reference_findings, result.candidate_findings
        return cls(digest, result.credit, *counts, result.f1, result.decided, tuple(e.kind for e in result.errors))


def evaluate_reports(
    comparisons: Iterable[Comparison], *, checker: Checker | None = None, resamples: int = RESAMPLES, seed: int = 0
) -> Evaluation:
    """The corpus scores of what `compare` or `compare_many` gave. `checker` is the one that they used."""
    scores = []
    for number, result in enumerate(comparisons, 1):
        if not isinstance(result, Comparison):
            raise InputError(f"item {number} is no Comparison, but {result!r:.80}")
        scores.append(ReportScore.of(result))
    if not scores:
        raise InputError("there is no pair of reports to score")
    return corpus_scores(scores, checker or default_checker(), {}, resamples, seed)


def corpus_scores(
    scores: Sequence[ReportScore], checker: Checker, data: Mapping[str, str], resamples: int, seed: int, bad: int = 0
) -> Evaluation:
    bootstrap = Bootstrap([score.reference for score in scores], resamples=resamples, seed=seed)
    notes = [_LIMITS, *[f"Rows that could not be read, and are left out: {bad:,}."] * bool(bad)]
    provenance = Provenance(checker.grammar.digest, data, {"pairs": str(len(scores))}, "reference", resamples, seed)
    tables = [_scores(scores, bootstrap), _errors(scores, bootstrap)] if scores else []
    return Evaluation("Generated reports", provenance, tables, notes)


def _scores(scores: Sequence[ReportScore], bootstrap: Bootstrap) -> Table:
    credit, wanted, given = np.array([(s.credit, s.reference_findings, s.candidate_findings) for s in scores]).T
    has_lesions = wanted + given > 0
    rows: list[list[Cell]] = [
        ["precision", bootstrap.ratio(credit, given)],
        ["recall", bootstrap.ratio(credit, wanted)],
        ["F1", bootstrap.ratio(2 * credit, wanted + given)],
        ["mean F1 of a pair", bootstrap.mean([score.f1 for score in scores])],
        ["pairs without an error", bootstrap.mean([not score.kinds for score in scores])],
        ["pairs that are decided", bootstrap.mean([score.decided for score in scores])],
    ]
    note = (
        f"The first three pool the findings of all pairs. Pairs without any lesion ({int((~has_lesions).sum()):,} of "
        f"{len(scores):,}) add nothing to them, and 100 each to the mean."
    )
    return Table("scores", "Scores", ("score", "percent"), rows, note)


def _errors(scores: Sequence[ReportScore], bootstrap: Bootstrap) -> Table:
    counts = Counter(kind for score in scores for kind in score.kinds)
    rows = [(kind, counts[kind], bootstrap.mean([kind in score.kinds for score in scores])) for kind in KINDS]
    return Table("errors", "Errors by kind", ("kind", "errors", "percent of pairs"), rows)
