"""Puts the page together. Rows travel as data, and the script draws one page of them at a time."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Iterable, Sequence
from typing import Any

from markupsafe import Markup

from numvte import __version__
from numvte.engine.logic import Relation
from numvte.evaluation.tables import Estimate, Evaluation, Table, cell_text
from numvte.report.records import gold_notes, label_order, record
from numvte.report.rows import ReportRow
from numvte.report.templates import asset, macros, writable


def render_report(
    rows: Iterable[ReportRow], scores: Evaluation | Sequence[Table] = (), *, title: str | None = None
) -> str:
    """One self-contained HTML page. An `Evaluation` also brings its title, notes and provenance."""
    records = [record(row) for row in rows]
    evaluation = scores if isinstance(scores, Evaluation) else None
    script = asset("search.js") + asset("page.js")
    page = macros("page.html.j2").page(
        title=title or (evaluation.title if evaluation else "Results"),
        notes=[*(evaluation.notes if evaluation else ()), *gold_notes(records)],
        tables=[_drawn(table) for table in (scores.tables if isinstance(scores, Evaluation) else scores)],
        provenance=evaluation.provenance.lines() if evaluation else [f"numvte {__version__}"],
        data=_embedded({"rows": records, "relations": list(Relation), **label_order(records)}),
        styles=asset("card.css") + asset("page.css"),
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return writable(page)


def _drawn(table: Table) -> dict[str, Any]:
    """Each cell as its value and, for an estimate, its interval."""
    rows = [[str(c).split(" ", 1) if isinstance(c, Estimate) else [cell_text(c), ""] for c in r] for r in table.rows]
    numeric = [not any(isinstance(row[place], str) for row in table.rows) for place in range(len(table.columns))]
    title, columns = table.title, table.columns
    if table.key == "by-relation":  # the rows below show the engine's relations too
        title, columns = "Accuracy by gold relation", ["gold relation", *columns[1:]]
    return {"title": title, "note": table.note, "columns": columns, "rows": rows, "numeric": numeric}


def _embedded(data: object) -> Markup:
    """JSON that can neither end its script element nor open a comment in it."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("</", r"<\/").replace("<!--", r"\u003c!--"))
