"""The HTML report of a run. Unlike the other outputs, it holds every result in memory."""

from __future__ import annotations

import os
from typing import IO, Any

from numvte.cascade import Answer
from numvte.cli.bulk.progress import RunSummary
from numvte.cli.bulk.tasks import Outcome
from numvte.evaluation.tables import Evaluation
from numvte.files.cells import as_text
from numvte.files.rows import Row
from numvte.report import ReportRow, render_report
from numvte.results import Verdict


class RunReport:
    def __init__(self, stream: IO[str], source: str) -> None:
        self._stream = stream
        self._name = os.path.basename(source)
        self._rows: list[ReportRow] = []

    def add(self, id: Any, row: Row, outcome: Outcome, answer: Answer | None) -> None:
        """Labels in the input's `loose` and `strict` columns are taken as the right ones."""
        name = as_text(id) or f"line {row.line}"
        if outcome.error:
            entry = ReportRow(name, error=f"line {row.line}: {outcome.error}")
        elif isinstance(outcome.result, Verdict):
            loose, strict = _label(row, "loose"), _label(row, "strict")
            details = _of_the_model(answer) if answer else {}
            entry = ReportRow(
                name, outcome.result, loose, gold_strict=strict, details=details, thumbnail=outcome.thumbnail
            )
        else:
            entry = ReportRow(name, outcome.result)
        self._rows.append(entry)

    def finish(self, summary: RunSummary, scores: Evaluation | None = None) -> None:
        """`scores` are those of `numvte compare`."""
        title = f"numvte {'compare' if scores else 'run'}: {self._name}"
        self._stream.write(render_report(self._rows, scores or [summary.table()], title=title))
        self._stream.flush()


def _of_the_model(answer: Answer) -> dict[str, str]:
    if answer.model_label is None:
        return {}
    details = {"model's label": answer.model_label.value}
    if answer.label is not answer.model_label:
        details |= {"audit": "disputed"} if answer.disputed else {"held to": answer.label.value}
    return details


def _label(row: Row, column: str) -> str | None:
    values = (as_text(value).strip().lower() for name, value in row.values.items() if name.strip().lower() == column)
    return next(filter(None, values), None)
