"""Puts the page together."""

from collections.abc import Iterable, Sequence
from html import escape

from numvte.evaluation.tables import Evaluation, Table, cell_text
from numvte.report.rows import CustomResult, ReportRow
from numvte.results import LesionCount, Verdict


def render_report(
    rows: Iterable[ReportRow], scores: Evaluation | Sequence[Table] = (), *, title: str | None = None
) -> str:
    """One self-contained HTML page. An `Evaluation` also brings its title, notes and provenance."""
    tables = scores.tables if isinstance(scores, Evaluation) else scores
    title = title or (scores.title if isinstance(scores, Evaluation) else "numvte report")
    parts = [f'<!doctype html><meta charset="utf-8"><title>{escape(title)}</title>']
    for table in tables:
        lines = ("".join(f"<td>{escape(cell_text(c))}" for c in line) for line in (table.columns, *table.rows))
        parts.append(f"<table><caption>{escape(table.title)}</caption><tr>{'<tr>'.join(lines)}</table>")
    for row in rows:
        result = row.result
        body = result.html if isinstance(result, CustomResult) else escape(str(row.error or result))
        parts.append(f"<h2>{escape(str(row.id))}</h2>{body}")
    return "".join(parts)


def verdict_html(verdict: Verdict) -> str:
    return f"<pre>{escape(verdict.explain())}</pre>"


def count_html(count: LesionCount) -> str:
    return f"<pre>{escape(count.explain())}</pre>"
