"""What `numvte compare` does with one row, and with all of them."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import IO, ClassVar

from numvte.checker import Checker
from numvte.cli.bulk.tasks import Check, Outcome
from numvte.comparison import Comparison, compare
from numvte.evaluation.bootstrap import Bootstrap
from numvte.evaluation.formats import render
from numvte.evaluation.reports import ReportScore, corpus_scores
from numvte.evaluation.tables import Evaluation, file_digests
from numvte.files.formats import output_format
from numvte.files.rows import Row, find_column, is_blank

_FORMATS = {"txt": "text", "json": "json", "md": "markdown", "tex": "latex"}


@dataclass(frozen=True, kw_only=True)
class Compare(Check):
    """The reference is read as a premise is, and may be a figure."""

    policy: str = "closed"

    ANSWER: ClassVar[dict[str, type]] = dict.fromkeys(("precision", "recall", "f1"), float) | {
        "errors": list,
        "decided": bool,
        "doubts": list,
    }
    TRACE: ClassVar[dict[str, type]] = {"figure_text": str, "aligned": list}

    def _solve(self, row: Row) -> Outcome:
        candidate, source = self._candidate_in(row), self.texts.figure_in(row)
        if source is None:
            return self._outcome(compare(self.texts.caption_in(row), candidate, checker=self.checker))
        result = compare(self._figure(source), candidate, checker=self.checker)
        return self._outcome(result, figure_text=result.reference)

    def _candidate_in(self, row: Row) -> str:
        """A model that wrote nothing has omitted everything. Leaving its row out would raise its scores."""
        column = find_column(row.values, self.texts.hypotheses[0])
        return "" if column is not None and is_blank(row.values[column]) else self.texts.hypothesis_in(row)


class Corpus:
    """Gathers the rows' scores. `path` names a file for the tables."""

    def __init__(self, checker: Checker, source: str, path: str | None, resamples: int, seed: int) -> None:
        Bootstrap([], resamples=resamples, seed=seed)  # a bad seed is met before the work
        self.path = path
        self._format = _FORMATS[output_format(path or "", list(_FORMATS), "the scores")]
        self._checker, self._source, self._resamples, self._seed = checker, source, resamples, seed
        self._scores: list[ReportScore] = []
        self._bad = 0

    def add(self, outcome: Outcome) -> None:
        if isinstance(outcome.result, Comparison):
            self._scores.append(ReportScore.of(outcome.result))
        else:
            self._bad += 1

    def finish(self, stream: IO[str] | None) -> Evaluation:
        data = file_digests(Path(self._source)) if os.path.isfile(self._source) else {}
        evaluation = corpus_scores(self._scores, self._checker, data, self._resamples, self._seed, self._bad)
        if stream:
            stream.write(render(evaluation, self._format))
            stream.flush()
        return evaluation
