"""Writes an evaluation as text, JSON, Markdown or LaTeX."""

import json
import re
import textwrap
from collections.abc import Callable

from numvte.errors import InputError
from numvte.evaluation.tables import Evaluation, Table, cell_text
from numvte.terminal import visible

_TEXT_WIDTH = 100
_LATEX_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "≥": r"$\geq$", "≤": r"$\leq$"}
)


def as_json(evaluation: Evaluation) -> str:
    return json.dumps(evaluation.to_dict(), indent=2) + "\n"


def as_text(evaluation: Evaluation) -> str:
    parts = [evaluation.title, *(textwrap.fill(note, _TEXT_WIDTH) for note in evaluation.notes)]
    for table in evaluation.tables:
        header, *rows = ("  ".join(row).rstrip() for row in _aligned(table, str))
        rule = "-" * max(map(len, [header, *rows]))
        parts.append("\n".join([table.title, header, rule, *rows, *textwrap.wrap(table.note, _TEXT_WIDTH)]))
    return visible("\n\n".join([*parts, "\n".join(evaluation.provenance.lines())]) + "\n")


def as_markdown(evaluation: Evaluation) -> str:
    parts = [f"## {_markdown(evaluation.title)}", *map(_markdown, evaluation.notes)]
    for table in evaluation.tables:
        header, *rows = _aligned(table, _markdown)
        rule = [
            ("-" * max(len(name) - 1, 2)) + (":" if numeric else "-")
            for name, numeric in zip(header, _numeric_columns(table), strict=True)
        ]
        grid = "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))
        parts += [f"### {_markdown(table.title)}", grid, _markdown(table.note)]
    parts.append("\n".join(f"- {_markdown(line)}" for line in evaluation.provenance.lines()))
    return "\n\n".join(filter(None, parts)) + "\n"


def as_latex(evaluation: Evaluation) -> str:
    """Each table carries the notes and the provenance, so that it can be pasted alone."""
    record = evaluation.provenance.lines()
    parts = ["\n".join(f"% {cell_text(line)}" for line in [r"Needs \usepackage{booktabs}.", *record])]
    # Full hashes would overrun the line; they stand in the comment above.
    short_record = [re.sub(r"\b([0-9a-f]{12})[0-9a-f]{52}\b", r"\1", line) + "." for line in record]
    # One paper may hold the same table of several evaluations.
    slug = "-".join(re.findall("[a-z0-9]+", evaluation.title.lower()))
    for table in evaluation.tables:
        header, *rows = (f"    {' & '.join(row)} \\\\" for row in _aligned(table, _latex))
        alignment = "".join("r" if numeric else "l" for numeric in _numeric_columns(table))
        footnote = " ".join(filter(None, [table.note, *evaluation.notes, *short_record]))
        lines = [
            r"\begin{table}",
            r"  \centering\footnotesize\setlength{\tabcolsep}{4pt}",
            rf"  \caption{{{_latex(f'{evaluation.title}. {table.title}.')}}}",
            rf"  \label{{tab:{slug}:{table.key}}}",
            rf"  \begin{{tabular}}{{{alignment}}}",
            r"    \toprule",
            header,
            r"    \midrule",
            *rows,
            r"    \bottomrule",
            r"  \end{tabular}",
            rf"  \par\smallskip{{\scriptsize\raggedright {_latex(footnote)}\par}}",
            r"\end{table}",
        ]
        parts.append("\n".join(lines))
    return "\n\n".join(parts) + "\n"


FORMATS = {"text": as_text, "json": as_json, "markdown": as_markdown, "latex": as_latex}


def render(evaluation: Evaluation, format: str = "text") -> str:
    """The tables as "text", "json", "markdown" or "latex"."""
    if format not in FORMATS:
        raise InputError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")
    return FORMATS[format](evaluation)


def _aligned(table: Table, escape: Callable[[str], str]) -> list[list[str]]:
    """The header and the rows, each cell escaped and padded to its column's width."""
    grid = [[escape(cell) if isinstance(cell, str) else cell for cell in row] for row in (table.columns, *table.rows)]
    texts = [[cell_text(cell) for cell in row] for row in grid]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    pads = [str.rjust if numeric else str.ljust for numeric in _numeric_columns(table)]
    return [[pad(text, width) for text, width, pad in zip(row, widths, pads, strict=True)] for row in texts]


def _numeric_columns(table: Table) -> list[bool]:
    return [not any(isinstance(row[place], str) for row in table.rows) for place in range(len(table.columns))]


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*_|<>\[\]&$~]", r"\\\g<0>", cell_text(text))


def _latex(text: str) -> str:
    escaped = cell_text(text).translate(_LATEX_ESCAPES).replace("--", "-{}-")
    # After a row's closing \\, a bracket or a star would be read as that command's argument.
    return f"{{}}{escaped}" if escaped.startswith(("[", "*")) else escaped
